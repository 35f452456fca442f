import { sum } from "../../rules/dice.js";
import type { Pair, Seat } from "../../rules/fighter.js";

export interface Candidate {
  rating: number;
  /** Null for one who will take either side. */
  side: Seat | null;
}

/**
 * The two equal sides whose ratings add up most nearly alike, with everyone who picked a side on it.
 * Each side has its strongest first, so that like faces like.
 */
export function evenTeams<T extends Candidate>(candidates: readonly T[]): Pair<T[]> {
  const strongestFirst = candidates.toSorted((one, other) => other.rating - one.rating);
  const strength = (team: T[]): number => sum(team.map(({ rating }) => rating));
  const gap = ([first, second]: Pair<T[]>): number => Math.abs(strength(first) - strength(second));
  const splits = Array.from({ length: 2 ** candidates.length }, (_, bits): Pair<T[]> => {
    const on = (side: Seat): T[] => strongestFirst.filter((_, n) => ((bits >> n) & 1) === side);
    return [on(0), on(1)];
  }).filter((teams) =>
    teams.every(
      (team, side) =>
        team.length * 2 === candidates.length && team.every((one) => (one.side ?? side) === side),
    ),
  );
  return splits.reduce((best, teams) => (gap(teams) < gap(best) ? teams : best));
}
