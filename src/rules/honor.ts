export const GAP_LIMIT = 5;
/** How many absent victims pay one account within `kill-memory`. */
export const ABSENT_CAP = 5;

/** Why a kill pays nothing, whatever the levels. */
export type Unpaid =
  | "same-account"
  | "spawn-camping"
  | "absent"
  /** Only in old awards, from when the cap was on bystanders alone. */
  | "bystanders"
  | "bystander-killer"
  | "young-account"
  | "unwounded";

export interface KillFacts {
  killerLevel: number;
  victimLevel: number;
  priorKills: number;
  /**
   * The level that a ranked duel was fought at. The base award uses it in place of the victim's.
   */
  foughtLevel?: number;
  unpaid?: Unpaid;
}

export function levelGap({ killerLevel, victimLevel }: KillFacts): number {
  return Math.min(GAP_LIMIT, Math.max(0, killerLevel - victimLevel));
}

export function baseLevel({ foughtLevel, victimLevel }: KillFacts): number {
  return foughtLevel ?? victimLevel;
}

/**
 * `base × gap factor × 0.5^prior`, rounded down. Dividing last keeps it exact: with the factor in
 * floating point a gap of 4 would pay 9 honor, not 10.
 */
export function diminish(base: number, facts: KillFacts): number {
  if (facts.unpaid) return 0;
  return Math.floor((base * (GAP_LIMIT - levelGap(facts))) / (GAP_LIMIT * 2 ** facts.priorKills));
}

export const HONOR_PER_LEVEL = 50;

export function honorFor(facts: KillFacts): number {
  return diminish(HONOR_PER_LEVEL * baseLevel(facts), facts);
}
