/** Teams, which score by their best few members so that size alone does not win. */

import { sum } from "../dice.js";
import type { Waiter } from "./arena.js";
import type { Tally } from "./tally.js";

export const TEAM_SCORERS = 5;

export interface TeamMember {
  id: number;
  team: number;
  points: number;
}

export interface TeamRow {
  team: number;
  /** Equal scores share a place. */
  place: number;
  points: number;
  size: number;
  /** The members whose points make the score, best first. */
  scorers: number[];
}

/** Best first. Of members with equal points, the earlier in the list is the scorer. */
export function teamTable(members: readonly TeamMember[]): TeamRow[] {
  const ranked = members.toSorted((a, b) => b.points - a.points);
  const rows = [...new Set(ranked.map(({ team }) => team))].map((team) => {
    const own = ranked.filter((member) => member.team === team);
    const best = own.slice(0, TEAM_SCORERS).filter(({ points }) => points > 0);
    const points = sum(best.map((member) => member.points));
    return { team, points, size: own.length, scorers: best.map(({ id }) => id) };
  });
  return withPlaces(rows);
}

/** Sorts by points. Equal ones share a place. */
export function withPlaces<Row extends { points: number }>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ points }) => points > row.points).length }))
    .sort((a, b) => a.place - b.place);
}

/** One who has waited this long for their first duel goes before the scorers. */
const FIRST_DUEL_WITHIN_MS = 12 * 60_000;

/** The rest for each doubling of a team's size over the smallest. It is tuned by simulation. */
const REST_MS = 60_000;

/**
 * How long a team's scorers rest after a duel. The luckiest five of a large team outscore any five of
 * a small one, unless they fight less. A team that is short of rivals does so already.
 */
export function restMsOf(table: readonly TeamRow[], { size }: TeamRow): number {
  const sizes = table.map((row) => row.size);
  const doublings = Math.log2(size / Math.max(TEAM_SCORERS, Math.min(...sizes)));
  const rivalsEach = Math.min(1, (sum(sizes) - size) / size);
  return REST_MS * Math.max(0, doublings) * rivalsEach ** 3;
}

/**
 * The waiters who are not resting, each with their team and their turn. If a team with too few rivals
 * took equal turns, its scorers would get a fraction of a small team's duels. So the scorers go first,
 * then whoever has had no duel, and then the others.
 */
export function inTeamOrder(
  waiting: readonly Waiter[],
  members: readonly TeamMember[],
  tallyOf: (id: number) => Tally,
): Waiter[] {
  const table = teamTable(members);
  return waiting.flatMap(({ id, waitedMs }) => {
    const team = members.find((member) => member.id === id)?.team;
    const scoresFor = table.find(({ scorers }) => scorers.includes(id));
    if (scoresFor && waitedMs < restMsOf(table, scoresFor)) return [];
    const isNew = tallyOf(id).lastOpponent === null;
    const overdue = isNew && waitedMs >= FIRST_DUEL_WITHIN_MS;
    return { id, waitedMs, team, turn: overdue ? 0 : scoresFor ? 1 : isNew ? 2 : 3 };
  });
}
