import type { Training } from "./classes.js";

/** The attack bonus of ranks 1 to 6. */
const RANK_BONUSES: readonly number[] = [0, 2, 5, 7, 9, 12];

const LADDERS: Record<Training, { levelsPerRank: number; cap: number }> = {
  warrior: { levelsPerRank: 3, cap: 6 },
  cleric: { levelsPerRank: 4, cap: 4 },
  rogue: { levelsPerRank: 4, cap: 4 },
  mage: { levelsPerRank: 5, cap: 3 },
  normal: { levelsPerRank: Number.POSITIVE_INFINITY, cap: 1 },
};

interface Trained {
  training: Training;
  level: number;
}

export function attackRank({ training, level }: Trained, capped: boolean): number {
  const { levelsPerRank, cap } = LADDERS[training];
  return Math.min(capped ? cap : RANK_BONUSES.length, 1 + Math.floor((level - 1) / levelsPerRank));
}

export function attackBonus(fighter: Trained, capped: boolean): number {
  return RANK_BONUSES[attackRank(fighter, capped) - 1] ?? 0;
}
