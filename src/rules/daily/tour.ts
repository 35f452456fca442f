/** The rule systems that the daily fight goes through, one a day. */

import type { ClassName } from "../classes.js";
import { CLASS_NAMES } from "../classes.js";
import { INITIATIVE_NAMES } from "../initiative/index.js";
import type { Rules } from "../options.js";
import { DEFAULT_RULES } from "../options.js";

export interface Stop {
  rules: Partial<Rules>;
  /** The fighter is handed a gun. */
  gun?: true;
}

const GUNS = { firearms: true } as const;

/** Each ruleset and each optional rule comes twice a month. Their number shares no factor with the classes' or the initiative systems'. */
const STOPS: readonly Stop[] = [
  { rules: { ruleset: "thac0" } },
  { rules: { ruleset: "evasion" } },
  { rules: { ruleset: "matrix" } },
  { rules: { ruleset: "evasion", armorWear: true, weaponVsArmor: true } },
  { rules: { ruleset: "target20", ...GUNS }, gun: true },
  { rules: { ruleset: "ascending", rankCap: false } },
  { rules: { ruleset: "evasion", bulkyArmor: true, armorCompetency: true } },
  { rules: { ruleset: "thac0", critDamage: true } },
  { rules: { ruleset: "evasion", ...GUNS, firearmSoak: "one-step" }, gun: true },
  { rules: { ruleset: "target20" } },
  { rules: { ruleset: "evasion", soakDice: "2dth" } },
  { rules: { ruleset: "matrix", ...GUNS, fouling: true }, gun: true },
  { rules: { ruleset: "ascending" } },
];

function inTurn<T>(options: readonly T[], day: number): T {
  return options[day % options.length] as T;
}

export function stopOn(day: number): { rules: Rules; gun: boolean; className: ClassName } {
  const { rules, gun = false } = inTurn(STOPS, day);
  return {
    rules: { ...DEFAULT_RULES, ...rules, initiative: inTurn(INITIATIVE_NAMES, day) },
    gun,
    className: inTurn(CLASS_NAMES, day),
  };
}
