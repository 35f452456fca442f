/** Dice, and the named terms that are added to a roll. */
import seedrandom from "seedrandom";

/** A source of die rolls. The rules never make their own. */
export interface Dice {
  roll(sides: number): number;
}

/** Dice to be rolled, such as 2d4 or d6+1. */
export interface DiceSpec {
  count: number;
  sides: number;
  plus: number;
}

function diceFrom(random: () => number): Dice {
  return { roll: (sides: number): number => 1 + Math.floor(random() * sides) };
}

/** The same seed gives the same rolls in every release: transcripts depend on it. */
export function seededDice(seed: string): Dice {
  return diceFrom(seedrandom(seed));
}

/** Returns a function that makes fresh copies of `seededDice(seed)`. The slow seeding is done once. */
export function repeatableDice(seed: string): () => Dice {
  const [random, drawn] = [seedrandom(seed), [] as number[]];
  return () => {
    let next = 0;
    return diceFrom(() => {
      if (next === drawn.length) drawn.push(random());
      return drawn[next++] as number;
    });
  };
}

/**
 * Dice that are cheap to seed, for one attack: seeding `seededDice` would cost more than the fight.
 * The same secret gives the same rolls in every release, since `/why` shows it.
 */
export function quickDice(secret: string): Dice {
  return diceFrom(seedrandom.tychei(secret));
}

export function d(sides: number, plus = 0, count = 1): DiceSpec {
  return { count, sides, plus };
}

export function rollEach(dice: Dice, { count, sides }: DiceSpec): number[] {
  const faces: number[] = [];
  for (let rolled = 0; rolled < count; rolled++) faces.push(dice.roll(sides));
  return faces;
}

export function pick<T>(options: readonly T[], dice: Dice): T {
  return options[dice.roll(options.length) - 1] as T;
}

export function shuffled<T>(options: readonly T[], dice: Dice): T[] {
  const left = [...options];
  return options.flatMap(() => left.splice(dice.roll(left.length) - 1, 1));
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function notation({ count, sides, plus }: DiceSpec): string {
  return `${count === 1 ? "" : count}d${sides}${plus === 0 ? "" : signed(plus)}`;
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

/** One named addend of a roll, such as `thac0 20` or `-ac 3` in the sum that a d20 must reach. */
export interface Term {
  name: string;
  sign: 1 | -1;
  value: number;
}

export function plus(name: string, value: number): Term {
  return { name, sign: 1, value };
}

export function minus(name: string, value: number): Term {
  return { name, sign: -1, value };
}

export function unlessZero(term: Term): Term[] {
  return term.value === 0 ? [] : [term];
}

export function needOf(terms: readonly Term[]): number {
  let need = 0;
  for (const { sign, value } of terms) need += sign * value;
  return need;
}
