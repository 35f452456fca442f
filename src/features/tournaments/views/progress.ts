/** How a tournament stands: an arena's table or a knockout's bracket, as text and as a picture. */

import type { Block } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import type { Slot } from "../../../core/chat/messages.js";
import { bold, plainName } from "../../../core/chat/views/names.js";
import { bullets, dotted, type Line, lines, small, strong } from "../../../core/chat/views/text.js";
import type { Seat } from "../../../rules/fighter.js";
import type { ArenaRow } from "../../../rules/tournaments/arena.js";
import type { Tie, Ties } from "../../../rules/tournaments/knockout.js";
import type { TournamentFacts } from "../facts.js";
import { isCurrent } from "../field.js";
import { entrantName, roundName } from "./labels.js";
import { entrantTeamText } from "./teams.js";

const ROWS_PICTURED = 8;

function tableLine(t: Translator, facts: TournamentFacts, row: ArenaRow, index: number): string {
  const name = bold(t, entrantName(facts, row.id));
  return t("tournaments.tableLine", { place: index + 1, name, points: row.points });
}

/** The tie-break that puts a row above the next, if the two have equal points. */
function tieBreakText(t: Translator, { points, aheadBy }: ArenaRow): Line {
  return points > 0 && aheadBy && t(`tournaments.aheadBy.${aheadBy}`);
}

export function tableLines(
  t: Translator,
  facts: TournamentFacts,
  table: readonly ArenaRow[],
): string[] {
  return table.map((each, index) =>
    lines(tableLine(t, facts, each, index), small(tieBreakText(t, each))),
  );
}

/** Each with its record, and what settled any tie. */
export function fullTableLines(
  t: Translator,
  facts: TournamentFacts,
  table: readonly ArenaRow[],
): string[] {
  const paused = facts.entrants.filter(({ status }) => status === "away").map(({ id }) => id);
  return table.map((each, index) =>
    lines(
      tableLine(t, facts, each, index),
      small(
        dotted(
          entrantTeamText(facts, each.id),
          t("tournaments.record", each),
          tieBreakText(t, each),
          isCurrent(facts.tournament) && paused.includes(each.id) && t("tournaments.paused"),
        ),
      ),
    ),
  );
}

export function tablePicture(
  t: Translator,
  facts: TournamentFacts,
  table: readonly ArenaRow[],
): Block {
  const shown = table
    .slice(0, ROWS_PICTURED)
    .map((each) => ({ ...each, name: plainName(t, entrantName(facts, each.id)) }));
  const headings = (["place", "name", "points", "wins"] as const).map((id) =>
    t(`tournaments.heading.${id}`),
  );
  const leaders = t.list(shown.map((each) => t("tournaments.tableAltRow", each)));
  return (
    shown.length > 0 && {
      table: {
        headings,
        rows: shown.map(({ name, points, wins }, index) => [
          `${index + 1}`,
          name,
          `${points}`,
          `${wins}`,
        ]),
      },
      alt: t("tournaments.tableAlt", { leaders }),
    }
  );
}

/** Nothing for a tie that has nobody in it yet. */
function tieText(
  t: Translator,
  facts: TournamentFacts,
  { sides, wins, through, by }: Tie,
): string | undefined {
  const named = (id: number): string => bold(t, entrantName(facts, id));
  const [one, other] = sides.filter((side) => typeof side === "number");
  if (one === undefined) return undefined;
  if (other === undefined)
    return by
      ? t("tournaments.tie.bye", { winner: named(one) })
      : t("tournaments.tie.awaits", { name: named(one) });
  const both = { first: named(one), second: named(other), firstWins: wins[0], secondWins: wins[1] };
  if (!by)
    return t(wins[0] + wins[1] > 0 ? "tournaments.tie.score" : "tournaments.tie.against", both);
  if (typeof through !== "number") return t("tournaments.tie.bothOut", both);
  return t(`tournaments.tie.${by}`, {
    winner: named(through),
    loser: named(through === one ? other : one),
  });
}

function tieLines(t: Translator, facts: TournamentFacts, ties: readonly Tie[]): string[] {
  return ties.flatMap((tie) => tieText(t, facts, tie) ?? []).map((text) => bullets(text));
}

/** The earliest round that is still being fought, with its first few open ties. */
export function currentRoundText(
  t: Translator,
  facts: TournamentFacts,
  rounds: Ties,
  most: number,
): string {
  const isOpen = ({ through }: Tie): boolean => through === "undecided";
  const ties = rounds.find((round) => round.some(isOpen)) ?? [];
  const open = tieLines(t, facts, ties.filter(isOpen));
  const more = open.length > most && t("tournaments.andMore", { count: open.length - most });
  return lines(strong(roundName(t, ties.length)), ...open.slice(0, most), small(more));
}

/** Every tie, from the latest round back. Each round's name is kept with its first tie. */
export function bracketLines(t: Translator, facts: TournamentFacts, rounds: Ties): string[] {
  return rounds
    .toReversed()
    .flatMap((ties) =>
      tieLines(t, facts, ties).map((text, index) =>
        lines(index === 0 && strong(roundName(t, ties.length)), text),
      ),
    );
}

function slotOf(
  t: Translator,
  facts: TournamentFacts,
  { sides, wins, through, by }: Tie,
  seat: Seat,
): Slot {
  const side = sides[seat];
  if (side === "undecided") return { label: "", state: "open" };
  if (side === "nobody") return { label: t("tournaments.slot.bye"), state: "lost" };
  const state = through === "undecided" ? "open" : through === side ? "won" : "lost";
  const score = wins[0] + wins[1] > (by ? 1 : 0) ? `${wins[seat]}` : undefined;
  return {
    label: plainName(t, entrantName(facts, side)),
    seed: facts.entrants.find(({ id }) => id === side)?.seed,
    state,
    note: by === "walkover" && state === "won" ? t("tournaments.slot.walkover") : score,
  };
}

export function bracketPicture(t: Translator, facts: TournamentFacts, rounds: Ties): Block {
  const drawn = rounds.map((ties) => ({
    title: roundName(t, ties.length),
    ties: ties.map((tie): [Slot, Slot] => [slotOf(t, facts, tie, 0), slotOf(t, facts, tie, 1)]),
  }));
  return {
    bracket: { rounds: drawn },
    alt: t("tournaments.bracketAlt", { count: facts.entrants.length }),
  };
}
