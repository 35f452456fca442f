/** An arena: whoever is free is paired again at once, and the most points win. */

import type { Pair } from "../fighter.js";
import type { Seeding } from "./games.js";
import type { Tally } from "./tally.js";

/** The longest that someone waits for a new opponent, before they meet their last one again. */
export const REMATCH_WAIT_MS = 90_000;

/** The same wait when no duel is under way, so that only a latecomer could be a new opponent. */
const LONE_REMATCH_WAIT_MS = 20_000;

export interface ArenaRow {
  id: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  /** The tie-break that ranks them above the next row, if that has as many points. */
  aheadBy?: "head to head" | "opponents" | "lot";
}

/** Best first. A tie goes to the games between those who are tied, then to their opponents' points. */
export function arenaTable(
  seedings: readonly Seeding[],
  tallyOf: (id: number) => Tally,
): ArenaRow[] {
  const pointsOf = new Map(seedings.map(({ id }) => [id, tallyOf(id).points]));
  const ranked = seedings
    .map(({ id, seed }) => {
      const {
        points,
        wins,
        draws,
        losses,
        opponents: met,
        gamesAgainst,
        pointsAgainst,
      } = tallyOf(id);
      let [direct, opponents] = [0, 0];
      met.forEach((opponent, index) => {
        const theirs = pointsOf.get(opponent);
        if (theirs === points) direct += pointsAgainst[index] ?? 0;
        opponents += (theirs ?? 0) * (gamesAgainst[index] ?? 0);
      });
      return { row: { id, points, wins, draws, losses }, direct, opponents, seed };
    })
    .sort(
      (a, b) =>
        b.row.points - a.row.points ||
        b.direct - a.direct ||
        b.opponents - a.opponents ||
        a.seed - b.seed,
    );
  return ranked.map(({ row, direct, opponents }, index): ArenaRow => {
    const next = ranked[index + 1];
    if (next?.row.points !== row.points) return row;
    if (direct !== next.direct) return { ...row, aheadBy: "head to head" };
    return { ...row, aheadBy: opponents !== next.opponents ? "opponents" : "lot" };
  });
}

export interface Waiter {
  id: number;
  waitedMs: number;
  /** Nobody meets their own team. */
  team?: number | undefined;
  /** A lower turn goes first, however long the others have waited. */
  turn?: number;
}

/**
 * Pairs those who are waiting: the one who has waited longest first, with the nearest in points.
 * `othersPlay` says that duels are under way, so that more players will come free.
 */
export function arenaPairs(
  waiting: readonly Waiter[],
  tallyOf: (id: number) => Tally,
  othersPlay: boolean,
): Pair<number>[] {
  const rematchWaitMs = othersPlay ? REMATCH_WAIT_MS : LONE_REMATCH_WAIT_MS;
  if (waiting.length < 2) return [];
  const queue = waiting
    .map(({ id, waitedMs, team, turn = 0 }) => {
      const { points, lastOpponent: lastId } = tallyOf(id);
      return { id, waitedMs, team, turn, points, lastId };
    })
    .sort((a, b) => a.turn - b.turn || b.waitedMs - a.waitedMs);

  const pairs: Pair<number>[] = [];
  for (let first = queue.shift(); first; first = queue.shift()) {
    const { id, waitedMs, team, points, lastId } = first;
    const rivals = queue.filter((other) => team === undefined || other.team !== team);
    const others = rivals.filter((other) => other.id !== lastId && other.lastId !== id);
    const [nearest] = (others.length === 0 && waitedMs >= rematchWaitMs ? rivals : others).toSorted(
      (a, b) => a.turn - b.turn || Math.abs(a.points - points) - Math.abs(b.points - points),
    );
    if (!nearest) continue;
    queue.splice(queue.indexOf(nearest), 1);
    pairs.push([id, nearest.id]);
  }
  return pairs;
}
