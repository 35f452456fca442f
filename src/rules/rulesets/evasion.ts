import { ARMORS } from "../armor.js";
import type { Fighter } from "../fighter.js";
import { attackBonus } from "../ranks.js";
import { bxInitiative, bxModifier } from "../scores.js";
import type { Switches } from "../switches.js";
import { minus, plus, unlessZero } from "../terms.js";
import type { Ruleset } from "./ruleset.js";

function evasionOf(fighter: Fighter, switches: Switches, bare: boolean): number {
  if (fighter.hide) return fighter.hide.evasion;
  const bulk = switches.bulkyArmor ? ARMORS[fighter.armor].weight : 0;
  return 10 + bxModifier(fighter.scores.dex) + Number(fighter.shield && !bare) - bulk;
}

export const evasion: Ruleset = {
  switches: [
    "rankCap",
    "armorWear",
    "weaponVsArmor",
    "bulkyArmor",
    "armorCompetency",
    "soakDice",
    "firearmSoak",
  ],
  armorScale: "odnd",
  naturals: true,
  soaks: true,
  terms: (attacker, defender, { switches, bare, missile }) => [
    plus("evasion", evasionOf(defender, switches, bare)),
    ...unlessZero(minus("bab", attackBonus(attacker, switches.rankCap))),
    ...unlessZero(minus("str", missile ? 0 : bxModifier(attacker.scores.str))),
  ],
  meleeDice: (weapon) => weapon.dice,
  strDamage: bxModifier,
  dexInitiative: bxInitiative,
  offence: (fighter, { rankCap }) => ({ name: "bonus", value: attackBonus(fighter, rankCap) }),
  defence: (fighter, switches) => ({ name: "evasion", value: evasionOf(fighter, switches, false) }),
};
