import type { Dice } from "../dice.js";
import { INITIATIVE_NAMES } from "../initiative/index.js";
import { DEFAULT_RULES, type Rules } from "../options.js";
import { RULESET_NAMES } from "../rulesets/index.js";
import { fields, oneOf } from "./checks.js";

const ON_OR_OFF = [true, false];

const VALUES: { [Name in keyof Rules]: readonly Rules[Name][] } = {
  ruleset: RULESET_NAMES,
  initiative: INITIATIVE_NAMES,
  rankCap: ON_OR_OFF,
  critDamage: ON_OR_OFF,
  magicShield: ["book", "flat"],
  armorWear: ON_OR_OFF,
  weaponVsArmor: ON_OR_OFF,
  bulkyArmor: ON_OR_OFF,
  armorCompetency: ON_OR_OFF,
  soakDice: ["standard", "2dth"],
  firearmSoak: ["off", "ignore", "one-step", "two-steps"],
  firearms: ON_OR_OFF,
  fouling: ON_OR_OFF,
};

const NAMES = Object.keys(VALUES) as (keyof Rules)[];

/** A new server's rules, with any changes. */
export function rules(changes: Partial<Rules> = {}): Rules {
  const chosen = { ...DEFAULT_RULES, ...fields("The rules", changes, NAMES) };
  for (const name of NAMES) oneOf<unknown>(name, chosen[name], VALUES[name]);
  return chosen;
}

export function checkedDice(dice: Dice): Dice {
  if (typeof dice?.roll === "function") return dice;
  throw new TypeError('dice must be given: seededDice("any text"), or any { roll(sides) }.');
}
