/**
 * Fits a shade's weights to its owner's choices. A stance's weight is the product of two factors:
 * a liking for that stance, and a liking for that shift after that outcome (or for that opening).
 * So a habit of either kind is learned from every round that shows it.
 */

import { sum } from "../dice.js";
import { isBeaten, type Read } from "../duel/read.js";
import type { Setup } from "../duel/setup.js";
import { STANCES, type Stance } from "../duel/stances.js";
import { foeOf, type Seat } from "../fighter.js";
import {
  byStance,
  calledFor,
  type Mix,
  OUTCOMES,
  openStances,
  type Pattern,
  type Previous,
  previousOf,
  SHIFTS,
  shifted,
  type Tell,
  type Weights,
} from "./mix.js";

/** A shade learns from only this many of the latest duels, so old habits fade. */
export const DUELS_LEARNED = 20;

/** Imagined choices that favour nothing, added to each factor's evidence. */
const PRIOR = 2;
const PASSES = 6;

/** With this many choices, about two duels' worth, a shade is halfway from an even mix to the fit. */
const HALF_TRUSTED = 12;

/** Each factor's name, and its value. One that is missing is 1. */
type Factors = Map<string, number>;
type FactorOf = (previous: Previous, stance: Stance) => string;

const stanceFactor: FactorOf = (_previous, stance) => stance;

const situationFactor: FactorOf = (previous, stance) =>
  previous
    ? `${previous.outcome} ${SHIFTS.find((shift) => shifted(previous.own, shift) === stance)}`
    : `opening ${stance}`;

function chancesOf(factors: Factors, previous: Previous, open: readonly Stance[]): Weights {
  const weights = byStance((stance) =>
    open.includes(stance)
      ? (factors.get(stance) ?? 1) * (factors.get(situationFactor(previous, stance)) ?? 1)
      : 0,
  );
  const total = sum(Object.values(weights));
  return byStance((stance) => weights[stance] / total);
}

/** Choices that were made in the same situation, counted. */
type Tally = Omit<Choice, "stance"> & { taken: Weights };

function tallied(choices: readonly Choice[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { previous, open, stance } of choices) {
    const key = `${previous?.own} ${previous?.outcome} ${open.length}`;
    const tally = tallies.get(key) ?? { previous, open, taken: byStance(() => 0) };
    tally.taken[stance]++;
    tallies.set(key, tally);
  }
  return [...tallies.values()];
}

/** One step of iterative scaling: each factor moves by how often it was seen over how often expected. */
function rescale(factors: Factors, tallies: readonly Tally[], factorOf: FactorOf): void {
  const evidence = new Map<string, { seen: number; expected: number }>();
  for (const { previous, open, taken } of tallies) {
    const chances = chancesOf(factors, previous, open);
    const count = sum(Object.values(taken));
    for (const stance of open) {
      const name = factorOf(previous, stance);
      const { seen, expected } = evidence.get(name) ?? { seen: 0, expected: 0 };
      evidence.set(name, {
        seen: seen + taken[stance],
        expected: expected + count * chances[stance],
      });
    }
  }
  for (const [name, { seen, expected }] of evidence) {
    factors.set(name, (seen + PRIOR) / (expected / (factors.get(name) ?? 1) + PRIOR));
  }
}

export function learnMix(choices: readonly Choice[]): Mix {
  const tallies = tallied(choices);
  const factors: Factors = new Map();
  for (let pass = 0; pass < PASSES; pass++) {
    rescale(factors, tallies, stanceFactor);
    rescale(factors, tallies, situationFactor);
  }
  const trust = choices.length ** 2 / (choices.length ** 2 + HALF_TRUSTED ** 2);
  const percents = (previous: Previous): Weights => {
    const chances = chancesOf(factors, previous, STANCES);
    const blended = (stance: Stance): number =>
      trust * chances[stance] + (1 - trust) / STANCES.length;
    return byStance((stance) => Math.max(1, Math.round(100 * blended(stance))));
  };
  const [tell] = tellsIn(choices);
  return {
    kind: "mix",
    opening: percents(null),
    after: byStance((own) => ({
      won: percents({ own, outcome: "won" }),
      tied: percents({ own, outcome: "tied" }),
      lost: percents({ own, outcome: "lost" }),
    })),
    ...(tell && { tell }),
  };
}

export interface Choice {
  previous: Previous;
  /** The stances allowed: two while off balance, so that a forced choice is not taken for a habit. */
  open: readonly Stance[];
  stance: Stance;
}

/** The stances that a seat chose in a duel. A missed turn is left out, as is the round after one. */
export function choicesIn(
  setup: Pick<Setup, "reads">,
  reads: readonly Read[],
  seat: Seat,
): Choice[] {
  return reads.flatMap(({ stances, barred }, index) => {
    const stance = stances[seat];
    const last = reads[index - 1];
    const previous = previousOf(last?.stances[seat], last?.stances[foeOf(seat)]);
    if (!stance || (last && !previous)) return [];
    const beaten = last && isBeaten(setup, last, seat) ? last.stances[seat] : undefined;
    return [{ previous, open: openStances(barred ? barred[seat] : beaten), stance }];
  });
}

/** Every possible tell. Keeping a stance after losing is not one, since the rules forbid it. */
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
  return [{ tell: { ...pattern, times, total }, chance: tailChance(chances, times) }];
}

/** The habits that a player with none would show less often than `falseRate`, the surest first. */
function habitsIn(choices: readonly Choice[], falseRate: number): Tell[] {
  return PATTERNS.flatMap((pattern) => tested(pattern, choices))
    .filter(({ chance }) => chance < falseRate / PATTERNS.length)
    .sort((one, other) => one.chance - other.chance)
    .map(({ tell }) => tell);
}

/** The habits that are too strong to be chance, the surest first. */
export function tellsIn(choices: readonly Choice[]): Tell[] {
  return habitsIn(choices, FALSE_TELLS);
}

/** Looser than the test of a tell, so that a player hears of a habit before their rivals do. */
const FALSE_WARNINGS = 0.2;

/** Best play takes the safe stance about two times in three, so only more than this is a flaw. */
const MOST_SAFE = 0.8;

/** While either fighter is off balance, the safe stance is the one that the barred stance beats. */
export function isSafeStance(pattern: Pattern): boolean {
  if ("stance" in pattern || pattern.when === "tied") return false;
  return pattern.shift === (pattern.when === "won" ? "up" : "down");
}

export interface Warning {
  habit: Tell;
  /** It is sure enough to be shown to rivals. */
  isTell: boolean;
  /** Best play looks the same, so there is nothing to change. */
  isSound: boolean;
}

function isSound(habit: Tell): boolean {
  return isSafeStance(habit) && habit.times <= MOST_SAFE * habit.total;
}

/** The surest habit that a player would gain by changing, or else a sound one that is a tell. */
export function warningIn(choices: readonly Choice[]): Warning | undefined {
  const tells = tellsIn(choices);
  const habit =
    [...tells, ...habitsIn(choices, FALSE_WARNINGS)].find((each) => !isSound(each)) ?? tells[0];
  return habit && { habit, isTell: tells.includes(habit), isSound: isSound(habit) };
}

/** Looser still, since the Master acts on a habit long before it is sure: 8 times in 10 is enough. */
const FALSE_LEANINGS = 1;

/** The surest habit that a foe could gain by answering. */
export function leaningIn(choices: readonly Choice[]): Tell | undefined {
  return habitsIn(choices, FALSE_LEANINGS).find((each) => !isSound(each));
}
