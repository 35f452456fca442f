/** A league's table, from the places in its weekly arenas. */

import { sum } from "../dice.js";

export const LEAGUE_WEEKS = { least: 2, usual: 4, most: 12 } as const;

export const FINALISTS = 8;

/** How many, from the top of the table, are pinged to check in for the final. */
export const INVITED = 2 * FINALISTS;

/** From first place down. Every lower place earns 1. */
export const PLACE_POINTS: readonly number[] = [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2];

/** A player's place in each week that has been played, or null where they had none. */
export type Places = readonly (number | null)[];

export interface Score {
  /** The points of each week. */
  weekly: number[];
  /** The index of the week that does not count. There is none until two have been played. */
  dropped: number | undefined;
  points: number;
}

function scoreOf(places: Places): Score {
  const weekly = places.map((place) => (place === null ? 0 : (PLACE_POINTS[place - 1] ?? 1)));
  const dropped = weekly.length > 1 ? weekly.indexOf(Math.min(...weekly)) : undefined;
  return { weekly, dropped, points: sum(weekly.filter((_, week) => week !== dropped)) };
}

function byLatestPlace(first: Places, second: Places): number {
  const week = first.findLastIndex((place, index) => place !== second[index]);
  return week < 0 ? 0 : (first[week] ?? Infinity) < (second[week] ?? Infinity) ? -1 : 1;
}

/**
 * Best first. A tie goes to the better dropped week, and then to the better place in the latest week
 * in which either had one. Those who never had a place stay in the order given.
 */
export function leagueTable<Player extends { places: Places }>(
  players: readonly Player[],
): (Player & Score)[] {
  return players
    .map((player) => ({ ...player, ...scoreOf(player.places) }))
    .sort(
      (a, b) =>
        b.points - a.points || sum(b.weekly) - sum(a.weekly) || byLatestPlace(a.places, b.places),
    );
}
