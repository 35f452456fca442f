import type { InitiativeName } from "./initiative/index.js";
import type { RulesetName } from "./rulesets/index.js";
import type { Switches } from "./switches.js";

/** The rules that a fight is fought by. */
export interface Rules extends Switches {
  ruleset: RulesetName;
  initiative: InitiativeName;
}

export const DEFAULT_RULES: Readonly<Rules> = {
  ruleset: "thac0",
  initiative: "count-up",
  rankCap: true,
  critDamage: false,
  magicShield: "book",
  armorWear: false,
  weaponVsArmor: false,
  bulkyArmor: false,
  armorCompetency: false,
  soakDice: "standard",
  firearmSoak: "off",
  firearms: false,
  fouling: false,
};
