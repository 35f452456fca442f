/** What a kill pays in honor, and the titles that honor earns. */
export const GAP_LIMIT = 5;
/** How many kills of absent victims pay honor to one account within `kill-memory`. */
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
  /** `honor-duels`, if the winner had already fought that many today. It withholds only honor. */
  duelLimit?: number;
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
  if (facts.duelLimit !== undefined) return 0;
  return diminish(HONOR_PER_LEVEL * baseLevel(facts), facts);
}

export interface Title {
  /** An id, which awards store. */
  name: "Unproven" | "Squire" | "Knight" | "Banneret" | "Baron" | "Warlord" | "Legend";
  badge: string;
  /** The lifetime honor that earns it. */
  honor: number;
}

const UNPROVEN: Title = { name: "Unproven", badge: "🔰", honor: 0 };

export const TITLES: readonly Title[] = [
  UNPROVEN,
  { name: "Squire", badge: "🗡️", honor: 50 },
  { name: "Knight", badge: "🐎", honor: 300 },
  { name: "Banneret", badge: "🚩", honor: 1500 },
  { name: "Baron", badge: "🏰", honor: 6000 },
  { name: "Warlord", badge: "🦁", honor: 20_000 },
  { name: "Legend", badge: "🐉", honor: 60_000 },
];

export function titleFor(honor: number): Title {
  return TITLES.findLast((title) => honor >= title.honor) ?? UNPROVEN;
}
