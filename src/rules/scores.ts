export interface Scores {
  str: number;
  dex: number;
  con: number;
}

export const BUILDS = {
  strong: { str: 17, dex: 12, con: 12 },
  quick: { str: 12, dex: 16, con: 12 },
  tough: { str: 12, dex: 12, con: 17 },
  balanced: { str: 16, dex: 15, con: 12 },
} as const satisfies Record<string, Scores>;

export type Build = keyof typeof BUILDS;

/** Turns a row of adjustments for the scores 3 to 18 into a look-up. */
function byScore(row: readonly number[]): (score: number) => number {
  return (score: number): number => {
    const adjustment = row[score - 3];
    if (adjustment === undefined) {
      throw new RangeError(`A score is a whole number from 3 to 18, not ${score}.`);
    }
    return adjustment;
  };
}

// AD&D second edition.
export const strToHit = byScore([-3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]);
export const strDamage = byScore([-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2]);
export const dexReaction = byScore([-3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2]);
export const dexDefence = byScore([4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4]);
export const conHitPoints = byScore([-2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4]);

// Basic and Expert D&D.
export const bxModifier = byScore([-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]);
export const bxInitiative = byScore([-2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2]);
