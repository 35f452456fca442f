import type { ClassName } from "../classes.js";
import { type DiceSpec, d, notation } from "../dice.js";
import type { Fighter, Weapon } from "../fighter.js";
import { armorStopsCasting } from "../magic/refusal.js";
import type { Spell } from "../magic/spells.js";
import { WEAPONS, type WeaponName } from "../weapons.js";

/** What a class brings to a duel, as numbers. The engine reads these, and never the class. */
export interface Traits {
  /** On out-reading the foe: dealt after the swings, with no roll to hit. */
  bash?: DiceSpec;
  /** On out-reading the foe, at half hit points or less: added to the first swing's damage. */
  rage?: number;
  /** On out-reading the foe: healed. The foe takes whatever this or a cure heals. */
  grace?: number;
  /** Added to a first-level spell's damage or healing. */
  potency?: number;
  /** With the edge: swings once more. */
  offHand?: Weapon;
  /** With the edge: multiplies the weapon's dice, and passes mirror images. */
  backstab?: number;
  /** With the edge: taken off the damage of each of the foe's swings and spells. */
  dodge?: number;
  /** With the edge: added to what the foe's swings need, unless mirror images draw them. */
  blur?: number;
  /** With the edge: the foe's spell is lost. */
  counterspell?: boolean;
}

export interface ClassTrait {
  name: string;
  /** One line for players, with the numbers of that level. */
  summary(level: number): string;
  of(fighter: Fighter): Traits;
}

/** A value for level 1, and the levels at which it changes. */
function byLevel<T>(first: T, later: Record<number, T>): (level: number) => T {
  const steps = Object.entries(later);
  return (level: number): T => steps.findLast(([from]) => level >= Number(from))?.[1] ?? first;
}

const bash = byLevel(d(4), { 3: d(6), 5: d(10), 9: d(6, 0, 2), 13: d(8, 0, 2), 17: d(8, 0, 3) });
const secondBlade = byLevel(d(4), { 3: d(6), 5: d(8), 9: d(10), 13: d(8, 0, 2) });
const rage = byLevel(4, { 3: 5 });
const grace = byLevel(2, { 3: 3, 5: 5, 7: 9, 9: 10, 13: 16 });
const cureBonus = (level: number): number => Math.floor(level / 2);
const backstab = byLevel(2, { 5: 3, 9: 4, 13: 5 });
const dodge = byLevel(0, { 3: 1, 7: 2, 13: 3 });
const spellBonus = byLevel(3, { 5: 4, 13: 11, 17: 13 });
const blur = byLevel(8, { 7: 10, 13: 12, 17: 16 });
const warriorSwings = byLevel(2, { 7: 3, 13: 4 });

export const SECOND_BLADE = "second blade";

function offHand({ level, shield, weapon }: Fighter): Traits {
  if (shield || WEAPONS[weapon.name as WeaponName].twoHanded) return {};
  const dice = secondBlade(level);
  return { offHand: { name: SECOND_BLADE, kind: "melee", dice, speed: 0, plus: 0 } };
}

export const CLASS_TRAITS: Readonly<Record<ClassName, ClassTrait>> = {
  fighter: {
    name: "Shield bash",
    summary: (level) =>
      `Out-read your foe with a shield on, and you also bash for ${notation(bash(level))}. It never misses.`,
    of: ({ level, shield }) => (shield ? { bash: bash(level) } : {}),
  },
  ranger: {
    name: "Twin blades",
    summary: (level) =>
      `With the edge and a hand free, you swing a second blade for ${notation(secondBlade(level))}.`,
    of: offHand,
  },
  barbarian: {
    name: "Rage",
    summary: (level) =>
      `Out-read your foe at half hit points or less, and your first swing does ${rage(level)} more.`,
    of: ({ level }) => ({ rage: rage(level) }),
  },
  cleric: {
    name: "Grace",
    summary: (level) => {
      const more = level === 1 ? "" : ` Your cure heals ${cureBonus(level)} more.`;
      return `Out-read your foe to heal ${grace(level)}. Your foe takes that, and any cure, as damage.${more}`;
    },
    of: ({ level }) => ({ grace: grace(level), potency: cureBonus(level) }),
  },
  rogue: {
    name: "Backstab",
    summary: (level) => {
      const less = dodge(level) ? `, and you take ${dodge(level)} less from swings and spells` : "";
      return `With the edge, your weapon's dice count ×${backstab(level)}${less}.`;
    },
    of: ({ level }) => ({ backstab: backstab(level), dodge: dodge(level) }),
  },
  mage: {
    name: "Spellcraft",
    summary: (level) =>
      `Without armor, spells known at level 1 do +${spellBonus(level)}, and with the edge you counter spells and your foe needs ${blur(level)} more to hit.`,
    of: (fighter) =>
      armorStopsCasting(fighter)
        ? {}
        : { potency: spellBonus(fighter.level), blur: blur(fighter.level), counterspell: true },
  },
};

export function potencyOf({ potency = 0 }: Traits, { circle }: Spell): number {
  return circle === 1 ? potency : 0;
}

/** Warriors swing three times in two rounds from level 7, and twice a round from 13. */
export function swingsInTwoRounds({ training, level }: Fighter): number {
  return training === "warrior" ? warriorSwings(level) : 2;
}
