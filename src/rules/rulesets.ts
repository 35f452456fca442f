/** The ways to decide whether a swing hits. A new one is a record here, and its name in `TABLE`. */

import { ARMORS, type ArmorScale, descendingAc, toAscending } from "./armor.js";
import { TRAININGS, type Trained } from "./classes/index.js";
import { type DiceSpec, d, minus, plus, type Term, unlessZero } from "./dice.js";
import type { Fighter, Weapon } from "./fighter.js";
import type { Switches } from "./options.js";
import {
  bxInitiative,
  bxModifier,
  dexDefence,
  dexReaction,
  strDamage,
  strToHit,
} from "./scores.js";

export interface Aim {
  switches: Switches;
  /** The target's armor and shield give no protection, though they still weigh on the wearer. */
  bare: boolean;
  missile: boolean;
}

/** A number on a sheet, such as THAC0 20 or AC 3. */
export interface Figure {
  name: "thac0" | "bonus" | "rank" | "level" | "ac" | "evasion";
  value: number;
  /** The same armor class counted upward, where a sheet shows both. */
  ascending?: number;
}

/** One way to decide a swing. The engine adds magic, firearms and stance bonuses to any of them. */
export interface Ruleset {
  /** The switches that it reads, beyond those that hold everywhere. */
  switches: readonly (keyof Switches)[];
  armorScale: ArmorScale;
  /** Whether a natural 20 always hits and a natural 1 always misses. */
  naturals: boolean;
  /** Whether armor takes its die off the damage. */
  soaks: boolean;
  /**
   * The addends of the number that the d20 must reach. The first is positive: traces omit its sign.
   */
  terms(attacker: Fighter, defender: Fighter, aim: Aim): Term[];
  meleeDice(weapon: Weapon): DiceSpec;
  strDamage(str: number): number;
  dexInitiative(dex: number): number;
  offence(fighter: Fighter, switches: Switches): Figure;
  defence(fighter: Fighter, switches: Switches): Figure;
}

function armorClass(fighter: Fighter, bare: boolean): number {
  if (fighter.hide) return bare ? ARMORS.none.thac0 : fighter.hide.ac;
  const dex = dexDefence(fighter.scores.dex);
  const hampered = ARMORS[fighter.armor].weight > ARMORS.leather.weight;
  const worn = bare ? ARMORS.none.thac0 : descendingAc(fighter, "thac0");
  return worn + (hampered ? Math.max(0, dex) : dex);
}

const thac0: Ruleset = {
  switches: [],
  armorScale: "thac0",
  naturals: true,
  soaks: false,
  terms: (attacker, defender, { bare, missile }) => [
    plus("thac0", TRAININGS[attacker.training].thac0(attacker.level)),
    minus("ac", armorClass(defender, bare)),
    minus("str", missile ? 0 : strToHit(attacker.scores.str)),
    ...unlessZero(minus("dex", missile ? dexReaction(attacker.scores.dex) : 0)),
  ],
  meleeDice: (weapon) => weapon.dice,
  strDamage,
  dexInitiative: dexReaction,
  offence: ({ training, level }) => ({ name: "thac0", value: TRAININGS[training].thac0(level) }),
  defence: (fighter) => ({ name: "ac", value: armorClass(fighter, false) }),
};

/** The attack bonus of ranks 1 to 6. */
const RANK_BONUSES: readonly number[] = [0, 2, 5, 7, 9, 12];

export function attackRank({ training, level }: Trained, capped: boolean): number {
  const { levelsPerRank, cap } = TRAININGS[training].ranks;
  return Math.min(capped ? cap : RANK_BONUSES.length, 1 + Math.floor((level - 1) / levelsPerRank));
}

export function attackBonus(fighter: Trained, capped: boolean): number {
  return RANK_BONUSES[attackRank(fighter, capped) - 1] ?? 0;
}

const WORST_AC = ARMORS.none.odnd;
const BEST_AC = descendingAc({ armor: "plate", shield: true }, "odnd");

/** OD&D has only eight armor classes, so a monster's is clamped to their range. */
function odndAc(fighter: Fighter, bare = false): number {
  if (bare) return WORST_AC;
  if (!fighter.hide) return descendingAc(fighter, "odnd");
  return Math.min(WORST_AC, Math.max(BEST_AC, fighter.hide.ac));
}

/** What the original game's rulesets share: scores change nothing, and every weapon does d6. */
const ODND: Omit<Ruleset, "switches" | "terms" | "offence"> = {
  armorScale: "odnd",
  naturals: false,
  soaks: false,
  meleeDice: (weapon) => (weapon.kind === "natural" ? weapon.dice : d(6)),
  strDamage: () => 0,
  dexInitiative: bxInitiative,
  defence: (fighter) => ({
    name: "ac",
    value: odndAc(fighter),
    ascending: toAscending(odndAc(fighter)),
  }),
};

const matrix: Ruleset = {
  ...ODND,
  switches: ["rankCap"],
  terms: (attacker, defender, { switches, bare }) => {
    const bonus = attackBonus(attacker, switches.rankCap);
    return [plus("matrix", Math.max(1, 19 - odndAc(defender, bare) - bonus))];
  },
  offence: (fighter, { rankCap }) => ({ name: "rank", value: attackRank(fighter, rankCap) }),
};

const ascending: Ruleset = {
  ...ODND,
  switches: ["rankCap"],
  terms: (attacker, defender, { switches, bare }) => [
    plus("ac", toAscending(odndAc(defender, bare))),
    ...unlessZero(minus("bab", attackBonus(attacker, switches.rankCap))),
  ],
  offence: (fighter, { rankCap }) => ({ name: "bonus", value: attackBonus(fighter, rankCap) }),
};

const target20: Ruleset = {
  ...ODND,
  switches: [],
  terms: ({ training, level }, defender, { bare }) => [
    plus("target", 20),
    ...unlessZero(minus("level", TRAININGS[training].fightingLevel(level))),
    minus("ac", odndAc(defender, bare)),
  ],
  offence: ({ training, level }) => ({
    name: "level",
    value: TRAININGS[training].fightingLevel(level),
  }),
};

function evasionOf(fighter: Fighter, switches: Switches, bare: boolean): number {
  if (fighter.hide) return fighter.hide.evasion;
  const bulk = switches.bulkyArmor ? ARMORS[fighter.armor].weight : 0;
  return 10 + bxModifier(fighter.scores.dex) + Number(fighter.shield && !bare) - bulk;
}

const evasion: Ruleset = {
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

/** Each under the name that `/settings` takes. */
const TABLE = { ascending, evasion, matrix, target20, thac0 };

export type RulesetName = keyof typeof TABLE;
export const RULESETS: Readonly<Record<RulesetName, Ruleset>> = TABLE;
export const RULESET_NAMES = Object.keys(RULESETS) as readonly RulesetName[];
