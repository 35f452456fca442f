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

/**
 * Gives each waiter their team and their turn. A large team has more players than rivals, and if they
 * took equal turns its scorers would get a fraction of a small team's duels. So whoever has had no
 * duel goes first, then each team's scorers, and then the rest.
 */
export function inTeamOrder(
  waiting: readonly Waiter[],
  members: readonly TeamMember[],
  tallyOf: (id: number) => Tally,
): Waiter[] {
  const scorers = teamTable(members).flatMap((row) => row.scorers);
  return waiting.map((waiter) => ({
    ...waiter,
    team: members.find(({ id }) => id === waiter.id)?.team,
    turn: tallyOf(waiter.id).lastOpponent === null ? 0 : scorers.includes(waiter.id) ? 1 : 2,
  }));
}
