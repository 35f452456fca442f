import type { ArmorName } from "./armor.js";
import { type DiceSpec, d } from "./dice.js";

export interface WeaponKind {
  dice: DiceSpec;
  /** Added to count-up initiative: lower is quicker. */
  speed: number;
  gp: number;
  twoHanded?: boolean;
  goodAgainst?: ArmorName;
  /** Only a firearm has one. */
  lock?: "matchlock" | "snaplock or flintlock" | "wheellock";
}

const TABLE = {
  fists: { dice: d(2), speed: 1, gp: 0 },
  dagger: { dice: d(4), speed: 2, gp: 3 },
  "short sword": { dice: d(6), speed: 3, gp: 10 },
  quarterstaff: { dice: d(6), speed: 4, gp: 0, twoHanded: true },
  "long sword": { dice: d(8), speed: 5, gp: 10 },
  mace: { dice: d(6, 1), speed: 7, gp: 5, goodAgainst: "chain" },
  "battle axe": { dice: d(8), speed: 7, gp: 7, goodAgainst: "leather" },
  "military pick": { dice: d(6, 1), speed: 7, gp: 8, goodAgainst: "plate" },
  "morning star": { dice: d(4, 0, 2), speed: 7, gp: 10, goodAgainst: "chain" },
  halberd: { dice: d(10), speed: 9, gp: 10, twoHanded: true },
  "two-handed sword": { dice: d(10), speed: 10, gp: 15, twoHanded: true },
  "great axe": { dice: d(12), speed: 10, gp: 25, twoHanded: true, goodAgainst: "leather" },
  caliver: { dice: d(8), speed: 9, gp: 25, twoHanded: true, lock: "matchlock" },
  arquebus: { dice: d(10), speed: 10, gp: 40, twoHanded: true, lock: "matchlock" },
  "musket with rest": { dice: d(12), speed: 12, gp: 60, twoHanded: true, lock: "matchlock" },
  pistol: { dice: d(8), speed: 7, gp: 45, lock: "snaplock or flintlock" },
  musket: { dice: d(12), speed: 9, gp: 90, twoHanded: true, lock: "snaplock or flintlock" },
  "belt pistol": { dice: d(8), speed: 7, gp: 45, lock: "wheellock" },
  "horse pistol": { dice: d(10), speed: 8, gp: 80, lock: "wheellock" },
} satisfies Record<string, WeaponKind>;

export type WeaponName = keyof typeof TABLE;
export const WEAPONS: Readonly<Record<WeaponName, WeaponKind>> = TABLE;
