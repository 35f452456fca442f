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
    monster: { hp: 40, damage: 10 },
    rivalHp: 100,
    masterHp: 160,
    against: { fighter: 105, ranger: 100, barbarian: 110, cleric: 100, rogue: 95, mage: 90 },
  },
  {
    tier: 2,
    level: 5,
    monsterLevels: [4, 9],
    rivals: ["squire"],
    monster: { hp: 52, damage: 12 },
    rivalHp: 110,
    masterHp: 170,
    against: { fighter: 105, ranger: 95, barbarian: 110, cleric: 100, rogue: 90, mage: 90 },
  },
  {
    tier: 3,
    level: 7,
    monsterLevels: [7, 13],
    rivals: ["knight"],
    monster: { hp: 64, damage: 15 },
    rivalHp: 130,
    masterHp: 190,
    against: { fighter: 110, ranger: 105, barbarian: 110, cleric: 100, rogue: 80, mage: 90 },
  },
  {
    tier: 4,
    level: 10,
    monsterLevels: [10, 17],
    rivals: ["squire", "knight"],
    monster: { hp: 78, damage: 17 },
    rivalHp: 130,
    masterHp: 200,
    against: { fighter: 110, ranger: 100, barbarian: 100, cleric: 110, rogue: 80, mage: 85 },
  },
  {
    tier: 5,
    level: 13,
    monsterLevels: [13, 20],
    rivals: ["page", "squire", "knight"],
    monster: { hp: 96, damage: 21 },
    rivalHp: 140,
    masterHp: 220,
    against: { fighter: 100, ranger: 105, barbarian: 100, cleric: 115, rogue: 85, mage: 90 },
  },
];

/** A monster's hit points and damage in each fight, in percent of its tier's. They keep pace with relics. */
export const RAMP: Readonly<Record<"hp" | "damage", readonly number[]>> = {
  hp: [70, 85, 105, 120, 140, 160],
  damage: [50, 60, 80, 100, 120, 140],
};

export function tierOf(tier: number): Tier {
  const found = TIERS[tier - 1];
  if (!found)
    throw new RangeError(`A tier is a whole number from 1 to ${TIERS.length}, not ${tier}.`);
  return found;
}
