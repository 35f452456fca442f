import type { Dice } from "../dice.js";
import { DEFAULT_RULES, RULE_VALUES, type Rules } from "../options.js";

// The library is called from plain JavaScript too, where no compiler has checked a name.

function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

function notAmong(what: string, value: unknown, valid: readonly unknown[]): RangeError {
  return new RangeError(`${what} cannot be ${shown(value)}. Use ${valid.map(shown).join(", ")}.`);
}

export function oneOf<T>(what: string, value: unknown, valid: readonly T[]): T {
  if (valid.includes(value as T)) return value as T;
  throw notAmong(what, value, valid);
}

export function flag(what: string, value: unknown): boolean {
  return oneOf(what, value, [true, false]);
}

export function whole(what: string, value: unknown, least: number, most?: number): number {
  const number = Number.isSafeInteger(value) ? (value as number) : Number.NaN;
  if (number >= least && number <= (most ?? number)) return number;
  const range = most === undefined ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new RangeError(`${what} cannot be ${shown(value)}. Use a whole number ${range}.`);
}

/** The fields that are set. A misspelt one throws, as it would otherwise be silently ignored. */
export function fields<T extends object>(what: string, given: T, valid: readonly (keyof T)[]): T {
  if (typeof given !== "object" || given === null) {
    throw new TypeError(`${what} must be an object, not ${shown(given)}.`);
  }
  const set = {} as T;
  for (const key of Object.keys(given) as (keyof T)[]) {
    const value = given[key];
    if (value === undefined) continue;
    if (!valid.includes(key)) throw notAmong(`A field of ${what.toLowerCase()}`, key, valid);
    set[key] = value;
  }
  return set;
}

const NAMES = Object.keys(RULE_VALUES) as (keyof Rules)[];

/** A new server's rules, with any changes. */
export function rules(changes: Partial<Rules> = {}): Rules {
  const chosen = { ...DEFAULT_RULES, ...fields("The rules", changes, NAMES) };
  for (const name of NAMES) oneOf<unknown>(name, chosen[name], RULE_VALUES[name]);
  return chosen;
}

export function checkedDice(dice: Dice): Dice {
  if (typeof dice?.roll === "function") return dice;
  throw new TypeError('dice must be given: seededDice("any text"), or any { roll(sides) }.');
}
