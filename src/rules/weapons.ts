import type { ArmorName } from "./armor.js";
import { type DiceSpec, d } from "./dice.js";
import type { Stance } from "./duel/stances.js";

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

/** What a weapon adds in a duel, beyond its dice and speed. */
export interface WeaponStyle {
  /** Added to the roll for the edge on equal stances. */
  poise?: number;
  /** Added to each swing's damage, with the edge in this stance. */
  favours?: { stance: Stance; damage: number };
  /** Armor's padding takes 1 less off its blows. */
  crushing?: boolean;
  /** Added to what a spell does, and to a burst. */
  focus?: number;
}

export const WEAPON_STYLES: Readonly<Partial<Record<WeaponName, WeaponStyle>>> = {
  dagger: { poise: 8, favours: { stance: "feint", damage: 2 } },
  "short sword": { poise: 3 },
  quarterstaff: { focus: 2 },
  "long sword": { favours: { stance: "parry", damage: 2 } },
  mace: { crushing: true },
  "battle axe": { favours: { stance: "strike", damage: 2 } },
  "military pick": { favours: { stance: "feint", damage: 2 } },
  "morning star": { poise: -2 },
  halberd: { poise: 4 },
  "two-handed sword": { favours: { stance: "parry", damage: 1 } },
  "great axe": { poise: -7 },
};

/** A rogue's backstab needs one of these. */
export const LIGHT_WEAPONS: readonly string[] = ["dagger", "short sword"];

/** A cleric's grace needs one of these. */
export const BLUNT_WEAPONS: readonly string[] = ["mace", "morning star", "quarterstaff"];
