import type { ClassName } from "../classes.js";
import { type DiceSpec, d } from "../dice.js";
import type { Fighter, Weapon } from "../fighter.js";
import { armorStopsCasting } from "../magic/refusal.js";
import type { Spell } from "../magic/spells.js";
import { WEAPONS, type WeaponName } from "../weapons.js";
import { byLevel } from "./by-level.js";
import { BLUNT_WEAPONS, LIGHT_WEAPONS } from "./styles.js";

/** What a class brings to a duel, as numbers. The engine reads these, and never the class. */
export interface Traits {
  /** On out-reading the foe: dealt after the swings, with no roll to hit. */
  bash?: DiceSpec;
  /** On out-reading the foe: added to the first swing's damage. */
  fury?: number;
  /** On out-reading the foe, at half hit points or less: added to the first swing's damage. */
  rage?: number;
  /** On out-reading the foe: healed, and dealt to the foe, who also takes whatever a cure heals. In version 1 the foe takes only what was healed. */
  grace?: number;
  /** Added to a first-level spell's damage or healing. */
  potency?: number;
  /** With the edge: swings once more. */
  offHand?: Weapon;
  /** With the edge: multiplies the weapon's dice, and passes mirror images. */
  backstab?: number;
  /** Only in version 1. With the edge: taken off the damage of each of the foe's swings and spells. */
  dodge?: number;
  /** Only in version 1. With the edge: added to the foe's need, unless mirror images stand. */
  blur?: number;
  /** The foe's spell is lost unless it out-reads. In version 1, only when this side has the edge. */
  counterspell?: boolean;
  /** On out-reading the foe: dealt after the swings, with no roll to hit. */
  spark?: DiceSpec;
  /** With the edge: added to the first swing's damage. */
  cunning?: number;
  /** Added to what the foe's swings need on equal stances. */
  slip?: number;
  /** Added to what the foe's swings need, whoever has the edge, unless mirror images draw them. */
  veil?: number;
}

export interface ClassTrait {
  atLevel(level: number): Traits;
  /** The gear that switches it off, if the fighter's does. */
  hindrance?(fighter: Fighter): Hindrance | undefined;
}

export type Hindrance =
  "no shield" | "no free hand" | "armor" | "no light weapon" | "no blunt weapon";

const bash = byLevel(d(2), { 5: d(4), 9: d(6), 13: d(8), 17: d(10) });
const secondBlade = byLevel(d(3), { 3: d(4), 5: d(6) });
/** A larger second blade would count for nothing in the rulesets where every weapon does d6. */
const rangerCunning = byLevel(0, { 5: 1, 7: 3, 13: 6, 17: 7 });
const fury = byLevel(0, { 5: 2, 9: 3 });
const rage = byLevel(2, { 5: 3 });
const grace = byLevel(2, { 3: 4, 5: 7, 7: 9, 13: 14 });
const cureBonus = (level: number): number => Math.floor(level / 2);
const backstab = byLevel(2, { 5: 3, 9: 4, 13: 5 });
/** It fills in between the backstab's steps, so the two together grow at every change. */
const cunning = byLevel(0, { 3: 1, 5: 0, 7: 1, 9: 0, 17: 2 });
const slip = byLevel(2, { 3: 3, 5: 4, 7: 5, 11: 8, 13: 11, 17: 14 });
const spellBonus = byLevel(1, { 3: 2, 13: 4, 17: 6 });
const spark = byLevel(d(2), { 5: d(4), 7: d(8), 9: d(10), 13: d(6, 0, 2), 17: d(6, 3, 2) });
const blur = byLevel(5, { 3: 6, 5: 7, 7: 10, 9: 11, 13: 16, 17: 19 });
const warriorSwings = byLevel(2, { 7: 3, 13: 4 });

export const SECOND_BLADE = "second blade";

export const CLASS_TRAITS: Readonly<Record<ClassName, ClassTrait>> = {
  fighter: {
    atLevel: (level) => ({ bash: bash(level) }),
    hindrance: ({ shield }) => (shield ? undefined : "no shield"),
  },
  ranger: {
    atLevel: (level) => ({
      offHand: { name: SECOND_BLADE, kind: "melee", dice: secondBlade(level), speed: 0, plus: 0 },
      cunning: rangerCunning(level),
    }),
    hindrance: ({ shield, weapon }) =>
      shield || WEAPONS[weapon.name as WeaponName].twoHanded ? "no free hand" : undefined,
  },
  barbarian: { atLevel: (level) => ({ fury: fury(level), rage: rage(level) }) },
  cleric: {
    atLevel: (level) => ({ grace: grace(level), potency: cureBonus(level) }),
    hindrance: ({ weapon }) =>
      BLUNT_WEAPONS.includes(weapon.name) ? undefined : "no blunt weapon",
  },
  rogue: {
    atLevel: (level) => ({ backstab: backstab(level), cunning: cunning(level), slip: slip(level) }),
    hindrance: ({ weapon }) =>
      LIGHT_WEAPONS.includes(weapon.name) ? undefined : "no light weapon",
  },
  mage: {
    atLevel: (level) => ({
      potency: spellBonus(level),
      spark: spark(level),
      veil: blur(level),
      counterspell: true,
    }),
    hindrance: (fighter) => (armorStopsCasting(fighter) ? "armor" : undefined),
  },
};

/** What a class brings to a duel at this fighter's level, in this fighter's gear. */
export function traitsOf(className: ClassName, fighter: Fighter): Traits {
  const { atLevel, hindrance } = CLASS_TRAITS[className];
  return hindrance?.(fighter) ? {} : atLevel(fighter.level);
}

export function potencyOf({ potency = 0 }: Traits, { circle }: Spell): number {
  return circle === 1 ? potency : 0;
}

/** Warriors swing three times in two rounds from level 7, and twice a round from 13. */
export function swingsInTwoRounds({ training, level }: Fighter): number {
  return training === "warrior" ? warriorSwings(level) : 2;
}
