import { type Button, button } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { dateText, escaped, plain } from "../../../core/chat/views/text.js";
import {
  tournamentDetails,
  tournamentJoin,
  tournamentLeave,
  tournamentReady,
  tournamentShow,
} from "../controls.js";
import type { TournamentFacts } from "../facts.js";
import type { Tournament } from "../queries/tournaments.js";

function titleWith(
  t: Translator,
  { format, number, stage }: Tournament,
  name: string | null,
): string {
  if (!name) return t(`tournaments.title.${format}`, { number });
  if (!stage) return t("events.title", { name, number });
  return "week" in stage
    ? t("events.stage.week", { name, ...stage })
    : t("events.stage.final", { name });
}

/** For a message. It may start a line, so a name cannot begin as a list does. */
export function tournamentTitle(t: Translator, tournament: Tournament): string {
  const { name } = tournament;
  const escapedName = name && escaped(name).replace(/^(\d+(?=\.)|(?=[-+]))/, "$1\\");
  return titleWith(t, tournament, escapedName);
}

/** For a menu, a thread or a scheduled event, where markdown does nothing. */
export function plainTitle(t: Translator, tournament: Tournament): string {
  return titleWith(t, tournament, tournament.name && plain(tournament.name));
}

export function nextWeekText(t: Translator, { scheduledAtMs }: Tournament): string {
  return t("events.joinAgain", { date: dateText(scheduledAtMs ?? 0) });
}

/** A knockout's round, by the number of ties in it. */
export function roundName(t: Translator, ties: number): string {
  if (ties > 4) return t("tournaments.round.of", { players: 2 * ties });
  return t(`tournaments.round.${ties === 1 ? "final" : ties === 2 ? "semis" : "quarters"}`);
}

export function entrantName({ entrants }: TournamentFacts, id: number): string | null {
  return entrants.find((entrant) => entrant.id === id)?.name ?? null;
}

export function joinButton(t: Translator, { number }: Tournament): Button {
  return button(t("tournaments.join"), tournamentJoin({ number }), "Success");
}

export function leaveButton(t: Translator, { number }: Tournament): Button {
  return button(t("tournaments.leave"), tournamentLeave({ number }));
}

export function readyButton(t: Translator, pairingId: number): Button {
  return button(t("tournaments.ready"), tournamentReady({ pairingId }), "Success");
}

export function showButton(t: Translator, number: number): Button {
  return button(t("common.go.tournament"), tournamentShow({ number }));
}

/** Opens the whole list, table or bracket, as text. */
export function detailsButton(t: Translator, { tournament, progress }: TournamentFacts): Button {
  const sort = !progress ? "entrants" : "table" in progress ? "table" : "rounds";
  return button(
    t(`tournaments.details.${sort}`),
    tournamentDetails({ number: tournament.number, page: 1 }),
  );
}
