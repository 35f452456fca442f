import { type Build, conHitPoints } from "./scores.js";
import type { WeaponName } from "./weapons.js";

/** Which attack tables a fighter reads. A normal man never improves. */
export type Training = "warrior" | "cleric" | "rogue" | "mage" | "normal";

export interface ClassKind {
  training: Training;
  hitDie: number;
  weapon: WeaponName;
  /** The build that a new character gets when none is chosen. */
  build: Build;
}

const TABLE = {
  fighter: { training: "warrior", hitDie: 10, weapon: "long sword", build: "strong" },
  ranger: { training: "warrior", hitDie: 10, weapon: "short sword", build: "balanced" },
  barbarian: { training: "warrior", hitDie: 12, weapon: "battle axe", build: "strong" },
  cleric: { training: "cleric", hitDie: 8, weapon: "mace", build: "strong" },
  rogue: { training: "rogue", hitDie: 6, weapon: "short sword", build: "quick" },
  mage: { training: "mage", hitDie: 4, weapon: "dagger", build: "quick" },
} satisfies Record<string, ClassKind>;

export type ClassName = keyof typeof TABLE;
export const CLASSES: Readonly<Record<ClassName, ClassKind>> = TABLE;
export const CLASS_NAMES = Object.keys(TABLE) as readonly ClassName[];

export const MAX_LEVEL = 20;

/**
 * Grows slowly, so that fights stay short at every level. With a fifth of the hit die a level, and
 * not a quarter, spells and backstabs ended half the duels at levels 5 and 10 within three rounds.
 */
export function maxHitPoints(className: ClassName, level: number, con: number): number {
  const { hitDie, training } = CLASSES[className];
  const bonus = conHitPoints(con);
  const step = hitDie + (training === "warrior" ? bonus : Math.min(2, bonus));
  return 8 + step + Math.floor(((level - 1) * step) / 4);
}
