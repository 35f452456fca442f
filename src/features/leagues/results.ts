/** `/league export`: its table, and the standings and duels that the table comes from. */

import type { Outcome } from "../../core/chat/command.js";
import { type Cell, csvFile } from "../../core/chat/csv.js";
import type { MemberContext } from "../../core/context.js";
import { entrantsOf } from "../tournaments/queries/entrants.js";
import { Tournaments } from "../tournaments/queries/tournaments.js";
import {
  DUEL_COLUMNS,
  playerKeys,
  type Results,
  resultsOf,
  STANDING_COLUMNS,
  sendResults,
} from "../tournaments/results.js";
import { leagueFacts } from "./facts.js";
import { type League, Leagues } from "./queries.js";
import { leftOutOf } from "./table.js";
import { titleOf } from "./views.js";

export function exportLeague(ctx: MemberContext, found: League): Outcome {
  const { store } = ctx;
  return sendResults(
    ctx,
    (t) => titleOf(t, Leagues.get(store, found.id)),
    function* () {
      const { league, table } = leagueFacts(ctx, Leagues.get(store, found.id));
      const { number, weekIds, finalId } = league;
      const weeks = weekIds.map((_, index) => `week_${index + 1}`);
      const keyOf = playerKeys();
      const rows = table.map(
        ({ memberId, name, points, weekly }, index): Record<string, Cell> => ({
          ...{ place: index + 1, player: keyOf(memberId, name), name, points },
          ...Object.fromEntries(weeks.map((column, week) => [column, weekly[week]])),
        }),
      );
      const columns = ["place", "player", "name", "points", ...weeks];
      const played = weekIds.concat(finalId ?? []).map((id) => Tournaments.get(store, id));
      const listed = new Set<Cell>(rows.map(({ player }) => player ?? null));
      // Someone who came back after an erasure is listed, but not for the weeks before it.
      const { erased } = leftOutOf(ctx, league);
      const forgotten = played.flatMap((week) =>
        entrantsOf(store, week)
          .filter(({ characterId }) => erased.includes(characterId))
          .map(({ memberId }) => `${week.number} ${keyOf(memberId, null)}`),
      );
      const counts = ({ tournament, player }: Results["standings"][number]): boolean =>
        listed.has(player) && !forgotten.includes(`${tournament} ${player}`);
      const { standings, duels } = yield* resultsOf(ctx, played, keyOf);
      const marked = standings.map((row) => ({
        ...row,
        in_table: counts(row) ? "yes" : "no",
      }));
      return [
        yield* csvFile(`league-${number}-table.csv`, columns, rows),
        yield* csvFile(`league-${number}-standings.csv`, [...STANDING_COLUMNS, "in_table"], marked),
        yield* csvFile(`league-${number}-duels.csv`, DUEL_COLUMNS, duels),
      ];
    },
  );
}
