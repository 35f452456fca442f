import { pick } from "../balance/strategies.js";
import type { Dice } from "../dice.js";
import type { Habit } from "../duel/habit.js";
import { BEATS, STANCES } from "../duel/stances.js";

/**
 * A foe's habit for one day. Each can be worked out from the stances alone, which the fight lists,
 * and a cycle is short enough to be seen twice.
 */
export type DailyHabit = Habit & { kind: "cycle" | "counter" | "copy" | "answer" };

/** Rarer than a monster's usual whim, so that one try is enough to see the pattern. */
const WHIM_DIE = 10;

export function drawHabit(dice: Dice): DailyHabit {
  const first = pick(STANCES, dice);
  const kind = pick(["cycle", "cycle", "counter", "copy", "answer"] as const, dice);
  if (kind === "answer") return { kind, to: { ...BEATS }, otherwise: first, whimDie: WHIM_DIE };
  if (kind !== "cycle") return { kind, opening: first, whimDie: WHIM_DIE };
  const second = pick(
    STANCES.filter((stance) => stance !== first),
    dice,
  );
  const moves = dice.roll(3) === 1 ? [first, second] : [first, second, pick(STANCES, dice)];
  return { kind, moves, whimDie: WHIM_DIE };
}
