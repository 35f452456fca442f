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
