/** The gauntlet's tuned numbers. `honorbound simulate --gauntlet` measures them. */
import type { ClassName } from "../classes/index.js";
import type { RivalName } from "../rivals/index.js";

export const TIER_NUMBERS = [1, 2, 3, 4, 5] as const;

export type TierNumber = (typeof TIER_NUMBERS)[number];

export function isTier(value: unknown): value is TierNumber {
  return TIER_NUMBERS.includes(value as TierNumber);
}

export interface Tier {
  tier: TierNumber;
  /** The level of the player and of every foe. */
  level: number;
  /** Its monsters are those whose own level, outside the gauntlet, is in this range. */
  monsterLevels: readonly [number, number];
  /** One of these is met halfway. */
  rivals: readonly RivalName[];
  /** A monster's hit points and average damage, before its place in the run scales them. */
  monster: { hp: number; damage: number };
  /** The hit points of the rival and of the Master, in percent of their class's own. */
  rivalHp: number;
  masterHp: number;
  /** Monsters' damage and rivals' hit points against each class, in percent, which keeps the classes level. */
  against: Readonly<Record<ClassName, number>>;
}

export const TIERS: readonly Tier[] = [
  {
    tier: 1,
    level: 3,
    monsterLevels: [1, 5],
    rivals: ["page"],
    monster: { hp: 54, damage: 14 },
    rivalHp: 160,
    masterHp: 270,
    against: { fighter: 119, ranger: 99, barbarian: 125, cleric: 100, rogue: 87, mage: 76 },
  },
  {
    tier: 2,
    level: 5,
    monsterLevels: [4, 9],
    rivals: ["squire"],
    monster: { hp: 68, damage: 14 },
    rivalHp: 150,
    masterHp: 280,
    against: { fighter: 123, ranger: 93, barbarian: 122, cleric: 103, rogue: 82, mage: 74 },
  },
  {
    tier: 3,
    level: 7,
    monsterLevels: [7, 13],
    rivals: ["knight"],
    monster: { hp: 80, damage: 19 },
    rivalHp: 190,
    masterHp: 320,
    against: { fighter: 122, ranger: 105, barbarian: 122, cleric: 96, rogue: 78, mage: 80 },
  },
  {
    tier: 4,
    level: 10,
    monsterLevels: [10, 17],
    rivals: ["squire", "knight"],
    monster: { hp: 100, damage: 25 },
    rivalHp: 240,
    masterHp: 410,
    against: { fighter: 115, ranger: 108, barbarian: 112, cleric: 104, rogue: 84, mage: 65 },
  },
  {
    tier: 5,
    level: 13,
    monsterLevels: [13, 20],
    rivals: ["page", "squire", "knight"],
    monster: { hp: 130, damage: 36 },
    rivalHp: 290,
    masterHp: 520,
    against: { fighter: 108, ranger: 102, barbarian: 111, cleric: 107, rogue: 88, mage: 82 },
  },
];

/** A monster's hit points and damage in each fight, in percent of its tier's. They keep pace with relics. */
export const RAMP: Readonly<Record<"hp" | "damage", readonly number[]>> = {
  hp: [70, 88, 112, 132, 154, 178],
  damage: [40, 52, 75, 100, 122, 142],
};

export function tierOf(tier: number): Tier {
  const found = TIERS[tier - 1];
  if (!found)
    throw new RangeError(`A tier is a whole number from 1 to ${TIERS.length}, not ${tier}.`);
  return found;
}
