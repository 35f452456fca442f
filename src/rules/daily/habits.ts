import { pick } from "../balance/strategies.js";
import type { Dice } from "../dice.js";
import type { Habit } from "../duel/habit.js";
import { STANCES } from "../duel/stances.js";

/** A foe's habit for one day. A cycle is short enough to be seen twice in a fight. */
export type DailyHabit = Habit & { kind: "cycle" | "counter" | "copy" | "flit" | "temper" };

/** Rarer than a monster's usual whim, so that one try is enough to see the pattern. */
const WHIM_DIE = 10;

export function drawHabit(dice: Dice): DailyHabit {
  const first = pick(STANCES, dice);
  const second = pick(
    STANCES.filter((stance) => stance !== first),
    dice,
  );
  const kind = pick(["cycle", "cycle", "counter", "copy", "flit", "temper"] as const, dice);
  if (kind === "temper") return { kind, calm: first, hurt: second, whimDie: WHIM_DIE };
  if (kind !== "cycle") return { kind, opening: first, whimDie: WHIM_DIE };
  const moves = dice.roll(3) === 1 ? [first, second] : [first, second, pick(STANCES, dice)];
  return { kind, moves, whimDie: WHIM_DIE };
}
