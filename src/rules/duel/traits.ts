import { ARMORS } from "../armor.js";
import type { ClassName } from "../classes.js";
import { d } from "../dice.js";
import type { Fighter, Weapon } from "../fighter.js";
import { WEAPONS, type WeaponName } from "../weapons.js";

/** What a class brings to a duel, as numbers. The engine reads these, and never the class. */
export interface Traits {
  /** Taken off all damage suffered in a round with the edge. */
  guard?: number;
  /** Swings once more each round. */
  offHand?: Weapon;
  /** Added to damage at half hit points or less. */
  rage?: number;
  /** Added to a cure, after which the foe takes what it healed. */
  judgement?: number;
  /** Multiplies the weapon's dice with the edge. */
  backstab?: number;
  /** Added to a spell's damage. */
  potency?: number;
}

export interface ClassTrait {
  name: string;
  /** One line for players, with the numbers of that level. */
  summary(level: number): string;
  of(fighter: Fighter): Traits;
}

/** How many of these levels have been reached. */
function reached(level: number, ...levels: number[]): number {
  return levels.filter((from) => level >= from).length;
}

const guard = (level: number): number => reached(level, 1, 5, 10);
const rage = (level: number): number => reached(level, 1, 5, 10);
const judgement = (level: number): number => Math.floor(level / 2);
const backstab = (level: number): number => 1 + reached(level, 1, 5, 9, 13);
const potency = (_level: number): number => 3;

function hasHandFree({ armor, shield, weapon }: Fighter): boolean {
  const light = ARMORS[armor].weight <= ARMORS.leather.weight;
  return light && !shield && !WEAPONS[weapon.name as WeaponName].twoHanded;
}

export const CLASS_TRAITS: Readonly<Record<ClassName, ClassTrait>> = {
  fighter: {
    name: "Guard",
    summary: (level) => `With the edge, every blow and spell does ${guard(level)} less to you.`,
    of: ({ level }) => ({ guard: guard(level) }),
  },
  ranger: {
    name: "Twin blades",
    summary: () => "In leather or less, with a hand free, you also swing a dagger every round.",
    of: (fighter) =>
      hasHandFree(fighter)
        ? { offHand: { name: "off-hand dagger", kind: "natural", dice: d(4), speed: 2, plus: 0 } }
        : {},
  },
  barbarian: {
    name: "Rage",
    summary: (level) => `At half hit points or less, your blows do ${rage(level)} more.`,
    of: ({ level }) => ({ rage: rage(level) }),
  },
  cleric: {
    name: "Judgement",
    summary: (level) =>
      `Your cure heals ${judgement(level)} more, and your foe takes what it heals.`,
    of: ({ level }) => ({ judgement: judgement(level) }),
  },
  rogue: {
    name: "Backstab",
    summary: (level) => `With the edge, your weapon's dice count ×${backstab(level)}.`,
    of: ({ level }) => ({ backstab: backstab(level) }),
  },
  mage: {
    name: "Potency",
    summary: (level) => `Your spells do ${potency(level)} more damage.`,
    of: ({ level }) => ({ potency: potency(level) }),
  },
};

/** Warriors swing three times in two rounds from level 7, and twice a round from 13. */
export function swingsInTwoRounds({ training, level }: Fighter): number {
  return 2 + (training === "warrior" ? reached(level, 7, 13) : 0);
}
