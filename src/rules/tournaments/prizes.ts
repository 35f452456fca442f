import { goldAtLevel } from "../career.js";

/** A tournament has prizes if this many accounts each fought one of its duels to the end. */
export const PRIZE_FIELD = 4;

/** An account counts towards that in one tournament in so many days, which lets a weekly one always pay. */
export const PRIZE_REST_DAYS = 6;

/** What first, second and third place pay, in wins. */
const PRIZE_WINS: readonly number[] = [4, 2, 1];

export const PODIUM_PLACES = PRIZE_WINS.length;

export function prizeGold(place: number, level: number): number {
  return (PRIZE_WINS[place - 1] ?? 0) * goldAtLevel(level);
}
