/** An arena's table, as text and as a picture. */

import type { TournamentFacts } from "../../../game/tournaments/facts.js";
import { isCurrent } from "../../../game/tournaments/field.js";
import type { ArenaRow } from "../../../rules/tournaments/arena.js";
import type { Block } from "../../blocks.js";
import type { Translator } from "../../language.js";
import { bold, plainName } from "../names.js";
import { dotted, lines, small } from "../text.js";
import { entrantName } from "./names.js";

const ROWS_PICTURED = 8;

function tableLine(
  t: Translator,
  facts: TournamentFacts,
  { id, points }: ArenaRow,
  index: number,
): string {
  return t("tournaments.tableLine", {
    place: index + 1,
    name: bold(t, entrantName(facts, id)),
    points,
  });
}

export function tableLines(
  t: Translator,
  facts: TournamentFacts,
  table: readonly ArenaRow[],
): string[] {
  return table.map((each, index) => tableLine(t, facts, each, index));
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
          t("tournaments.record", each),
          each.points > 0 && each.aheadBy && t(`tournaments.aheadBy.${each.aheadBy}`),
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
