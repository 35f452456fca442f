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
  /** Every foe's hit points against each class, in percent, which keeps the classes level. */
  against: Readonly<Record<ClassName, number>>;
}

const EVEN = { fighter: 100, ranger: 100, barbarian: 100, cleric: 100, rogue: 100, mage: 100 };

export const TIERS: readonly Tier[] = [
  {
    tier: 1,
    level: 3,
    monsterLevels: [1, 5],
    rivals: ["page"],
    monster: { hp: 30, damage: 5 },
    rivalHp: 80,
    masterHp: 100,
    against: EVEN,
  },
  {
    tier: 2,
    level: 5,
    monsterLevels: [4, 9],
    rivals: ["squire"],
    monster: { hp: 38, damage: 7 },
    rivalHp: 90,
    masterHp: 110,
    against: EVEN,
  },
  {
    tier: 3,
    level: 7,
    monsterLevels: [7, 13],
    rivals: ["knight"],
    monster: { hp: 48, damage: 9 },
    rivalHp: 100,
    masterHp: 120,
    against: EVEN,
  },
  {
    tier: 4,
    level: 10,
    monsterLevels: [10, 17],
    rivals: ["squire", "knight"],
    monster: { hp: 60, damage: 11 },
    rivalHp: 100,
    masterHp: 130,
    against: EVEN,
  },
  {
    tier: 5,
    level: 13,
    monsterLevels: [13, 20],
    rivals: ["page", "squire", "knight"],
    monster: { hp: 75, damage: 14 },
    rivalHp: 110,
    masterHp: 140,
    against: EVEN,
  },
];

/** A monster's hit points and damage in each fight, in percent of its tier's. */
export const RAMP: readonly number[] = [75, 85, 95, 100, 110, 120];

export function tierOf(tier: number): Tier {
  const found = TIERS[tier - 1];
  if (!found)
    throw new RangeError(`A tier is a whole number from 1 to ${TIERS.length}, not ${tier}.`);
  return found;
}
