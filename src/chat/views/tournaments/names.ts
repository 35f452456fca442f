import type { TournamentFacts } from "../../../game/tournaments/facts.js";
import type { Tournament } from "../../../store/queries/tournaments.js";
import type { Translator } from "../../language.js";
import { lines, small } from "../text.js";

export function tournamentTitle(t: Translator, { format, number }: Tournament): string {
  return t(`tournaments.title.${format}`, { number });
}

/** A knockout's round, by the number of ties in it. */
export function roundName(t: Translator, ties: number): string {
  if (ties > 4) return t("tournaments.round.of", { players: 2 * ties });
  return t(`tournaments.round.${ties === 1 ? "final" : ties === 2 ? "semis" : "quarters"}`);
}

export function entrantName({ entrants }: TournamentFacts, id: number): string | null {
  return entrants.find((entrant) => entrant.id === id)?.name ?? null;
}

/** The first few lines, and how many more there are. */
export function firstLines(t: Translator, all: readonly string[], most: number): string {
  const rest = all.length - most;
  return lines(...all.slice(0, most), small(rest > 0 && t("tournaments.andMore", { count: rest })));
}
