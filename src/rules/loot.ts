import { CLASSES } from "./classes.js";
import type { Sheet } from "./fighter.js";
import type { ConsumableName, Item, Slot } from "./items.js";

export interface Drop {
  /** The highest d100 that gives it. */
  upTo: number;
  find: ConsumableName | Slot | "nothing";
  plus: number;
}

export const DROP_TABLE: readonly Drop[] = [
  { upTo: 60, find: "nothing", plus: 0 },
  { upTo: 82, find: "healing potion", plus: 0 },
  { upTo: 86, find: "elixir", plus: 0 },
  { upTo: 91, find: "weapon", plus: 1 },
  { upTo: 94, find: "armor", plus: 1 },
  { upTo: 96, find: "shield", plus: 1 },
  { upTo: 98, find: "weapon", plus: 2 },
  { upTo: 99, find: "armor", plus: 2 },
  { upTo: 100, find: "shield", plus: 2 },
];

/** A foe below this level drops a +1 in place of a +2. */
export const PLUS_TWO_FROM_LEVEL = 5;

/** A magic weapon or suit is of the kind that the winner uses, so that a find is worth having. */
export function lootFor(d100: number, foeLevel: number, winner: Sheet): Item | undefined {
  const drop = DROP_TABLE.find(({ upTo }) => d100 <= upTo);
  if (!drop || drop.find === "nothing") return undefined;
  const plus = Math.min(drop.plus, foeLevel < PLUS_TWO_FROM_LEVEL ? 1 : 2);
  const { weapon, armor, className } = winner;
  if (drop.find === "armor") return { name: armor === "none" ? "leather" : armor, plus };
  if (drop.find !== "weapon") return { name: drop.find, plus };
  return { name: weapon === "fists" ? CLASSES[className].weapon : weapon, plus };
}
