/** The fighter, the ranger and the barbarian, who share one training. */
import { type DiceSpec, d } from "../dice.js";
import type { Weapon } from "../fighter.js";
import { WEAPONS, type WeaponName } from "../weapons.js";
import { byLevel, type Class, type Training } from "./class.js";

export const warrior: Training = {
  name: "warrior",
  thac0: (level) => 21 - level,
  ranks: { levelsPerRank: 3, cap: 6 },
  fightingLevel: (level) => level,
  saves: { levelsPerStep: 2, steps: [17, 16, 14, 13, 11, 10, 8, 7, 6] },
  armorCompetency: 3,
  mostConBonus: Number.POSITIVE_INFINITY,
  swingsInTwoRounds: byLevel(2, { 7: 3, 13: 4 }),
};

export interface FighterTraits {
  /** On out-reading the foe: dealt after the swings, with no roll to hit. */
  bash: DiceSpec;
}

const bash = byLevel(d(2), { 3: d(3), 5: d(6), 13: d(8), 17: d(10) });

export const fighter: Class<FighterTraits, "shield wall"> = {
  training: warrior,
  hitDie: 10,
  weapon: "long sword",
  build: "strong",
  kit: { weapon: "long sword", armor: "plate", soaking: { armor: "chain" } },
  signature: { name: "shield wall", stance: "parry", effect: () => ({ beatsOwn: true }) },
  traits: (level) => ({ bash: bash(level) }),
  hindrance: ({ shield }) => (shield ? undefined : "no shield"),
};

export interface RangerTraits {
  /** With the edge: swings once more, with this weapon. */
  offHand: Weapon;
  /** With the edge: added to the first swing's damage. */
  cunning: number;
}

const SECOND_BLADE = "second blade";

const secondBlade = byLevel(d(3), { 3: d(4), 5: d(6) });
/** Grows in place of the second blade, which cannot pass d6 in the OD&D rulesets. */
const cunning = byLevel(0, { 5: 1, 7: 3, 13: 6, 17: 7 });
const flurry = byLevel(1, { 7: 2 });

export const ranger: Class<RangerTraits, "flurry"> = {
  training: warrior,
  hitDie: 10,
  weapon: "short sword",
  build: "balanced",
  kit: { weapon: "mace", armor: "leather" },
  novicePadding: 2,
  signature: { name: "flurry", stance: "feint", effect: (level) => ({ swings: flurry(level) }) },
  traits: (level) => ({
    offHand: { name: SECOND_BLADE, kind: "melee", dice: secondBlade(level), speed: 0, plus: 0 },
    cunning: cunning(level),
  }),
  hindrance: ({ shield, weapon }) =>
    shield || WEAPONS[weapon.name as WeaponName].twoHanded ? "no free hand" : undefined,
};

export interface BarbarianTraits {
  /** On out-reading the foe: added to the first swing's damage. */
  fury: number;
  /** Added to `fury` at half hit points or less. */
  rage: number;
}

const fury = byLevel(0, { 5: 1 });
const rage = byLevel(2, { 5: 3 });

export const barbarian: Class<BarbarianTraits, "cleave"> = {
  training: warrior,
  hitDie: 12,
  weapon: "battle axe",
  build: "strong",
  kit: { weapon: "halberd", armor: "plate", soaking: { armor: "chain" } },
  signature: { name: "cleave", stance: "strike", effect: () => ({ beatsOwn: true }) },
  traits: (level) => ({ fury: fury(level), rage: rage(level) }),
};
