/** What arenas and knockouts share: seeds, games and prizes. */

import { goldAtLevel } from "../career.js";
import type { Pair, Seat } from "../fighter.js";

/** One entrant's place in the draw. Games refer to its `id`. */
export interface Seeding {
  id: number;
  /** From 1. In a knockout it is a place in the bracket, and in an arena the last tie-break. */
  seed: number;
  /** False for one who has left, been removed or been paused. */
  playing: boolean;
}

/** A walkover with no winner is one where both were absent. A void game counts for nothing. */
const GAME_RESULTS = ["won", "drawn", "walkover", "void"] as const;
export type GameResult = (typeof GAME_RESULTS)[number];

/** One meeting of two entrants. It has no result while it is being awaited or fought. */
export interface Game {
  sides: Pair<number>;
  result: GameResult | null;
  winner: Seat | null;
  /** It was won or drawn by fighting, and not given away. */
  foughtOut: boolean;
  /** Who pressed Ready. */
  ready: Pair<boolean>;
}

export function winnerOf({ sides, winner }: Game): number | undefined {
  return winner === null ? undefined : sides[winner];
}

/** Each entrant's games that count or are under way, in order. */
export function gamesByEntrant(games: readonly Game[]): (id: number) => readonly Game[] {
  const found = new Map<number, Game[]>();
  for (const game of games) {
    if (game.result === "void") continue;
    for (const id of game.sides) {
      if (!found.has(id)) found.set(id, []);
      found.get(id)?.push(game);
    }
  }
  return (id) => found.get(id) ?? [];
}

export function opponentIn({ sides }: Game, id: number): number {
  return sides[0] === id ? sides[1] : sides[0];
}

/** A tournament has prizes if this many accounts each fought one of its duels to the end. */
export const PRIZE_FIELD = 4;

/** An account counts towards `PRIZE_FIELD` once in this many days: under 7, so a weekly series pays. */
export const PRIZE_REST_DAYS = 6;

/** What first, second and third place pay, as multiples of a win's gold. */
const PRIZE_WINS: readonly number[] = [4, 2, 1];

export const PODIUM_PLACES = PRIZE_WINS.length;

export function prizeGold(place: number, level: number): number {
  return (PRIZE_WINS[place - 1] ?? 0) * goldAtLevel(level);
}
