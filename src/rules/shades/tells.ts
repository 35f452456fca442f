/** Finds the habits that are too strong to be chance. */
import { sum } from "../dice.js";
import { STANCES } from "../duel/stances.js";
import type { Choice } from "./choices.js";
import { calledFor, OUTCOMES, type Pattern, SHIFTS, type Tell } from "./mix.js";

/** A beaten stance cannot be kept. */
const PATTERNS: readonly Pattern[] = [
  ...(["always", "opening"] as const).flatMap((when) =>
    STANCES.map((stance) => ({ when, stance })),
  ),
  ...OUTCOMES.flatMap((when) =>
    SHIFTS.filter((shift) => when !== "lost" || shift !== "keep").map((shift) => ({ when, shift })),
  ),
];

/** The chance that a player with no habit shows any tell. It is shared among all the patterns. */
const FALSE_TELLS = 0.01;

/** A tell must be worth using: this far along the way from what chance gives to every time. */
const LEAST_STRENGTH = 0.4;

/** The chance of `times` successes or more, in trials that each have their own chance. */
function tailChance(chances: readonly number[], times: number): number {
  const exactly = new Float64Array(chances.length + 1);
  exactly[0] = 1;
  for (const [trial, chance] of chances.entries()) {
    for (let count = trial + 1; count >= 0; count--) {
      const fewer = count > 0 ? (exactly[count - 1] ?? 0) : 0;
      exactly[count] = (exactly[count] ?? 0) * (1 - chance) + fewer * chance;
    }
  }
  return sum([...exactly.subarray(times)]);
}

function tested(pattern: Pattern, choices: readonly Choice[]): { tell: Tell; chance: number }[] {
  const chances: number[] = [];
  let times = 0;
  for (const { previous, open, stance } of choices) {
    const called = calledFor(pattern, previous);
    if (!called || !open.includes(called)) continue;
    chances.push(1 / open.length);
    if (stance === called) times++;
  }
  const [total, expected] = [chances.length, sum(chances)];
  if (times - expected <= LEAST_STRENGTH * (total - expected)) return [];
  const chance = tailChance(chances, times);
  return chance < FALSE_TELLS / PATTERNS.length
    ? [{ tell: { ...pattern, times, total }, chance }]
    : [];
}

/** The surest first. */
export function tellsIn(choices: readonly Choice[]): Tell[] {
  return PATTERNS.flatMap((pattern) => tested(pattern, choices))
    .sort((one, other) => one.chance - other.chance)
    .map(({ tell }) => tell);
}
