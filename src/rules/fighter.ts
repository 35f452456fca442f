import type { ArmorName, Harness } from "./armor.js";
import type { TrainingName } from "./classes/class.js";
import { CLASSES, type ClassName, MAX_LEVEL, maxHitPoints } from "./classes/index.js";
import type { DiceSpec } from "./dice.js";
import type { Slot } from "./items.js";
import type { PieceName } from "./loot/pieces.js";
import type { Switches } from "./options.js";
import type { RelicName } from "./relics/index.js";
import { BUILDS, type Scores } from "./scores.js";
import { WEAPONS, type WeaponName } from "./weapons.js";

/** Events name fighters by seat, never by name. In open combat the attacker has seat 0. */
export type Seat = 0 | 1;
export type Pair<T> = readonly [T, T];

export function foeOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A character's class, level, scores and gear. */
export interface Sheet extends Harness {
  className: ClassName;
  level: number;
  scores: Scores;
  weapon: WeaponName;
  weaponPlus: number;
  armorPlus: number;
  shieldPlus: number;
  /** Which of that gear is named. Only a loadout's `relics` bring its effects to a fight. */
  pieces?: Partial<Record<Slot, PieceName | undefined>>;
}

export interface Weapon {
  name: string;
  /** A natural weapon, such as fists or claws, keeps its dice in the rulesets where every other does d6. */
  kind: "melee" | "gun" | "natural";
  dice: DiceSpec;
  speed: number;
  plus: number;
  goodAgainst?: ArmorName;
}

/** A monster's defence, which stands in for armor in every ruleset. */
export interface Hide {
  ac: number;
  evasion: number;
  /** 0 to 4: none, d4, d6, d8, 2d6. */
  soakStep: number;
}

/** The numbers that a swing reads, worked out from a sheet or a monster. A setup stores them. */
export interface Fighter extends Harness {
  level: number;
  training: TrainingName;
  scores: Scores;
  maxHp: number;
  weapon: Weapon;
  /** Drawn while a gun is not ready. */
  sidearm: Weapon;
  armorPlus: number;
  shieldPlus: number;
  hide?: Hide;
}

export interface Wear {
  marks: number;
  stepsLost: number;
}

export interface GunState {
  /** Hang fires and shots since the last cleaning. */
  hangs: number;
  shots: number;
  /** Reloading or cleaning still to do. */
  waitMs: number;
}

/** Slots spent, and the spells in effect on a fighter. `rounds` is how many are still to come. */
export interface Magic {
  slotsSpent: number;
  shield?: { ac: number; evasion: number; rounds: number };
  images?: { count: number; rounds: number };
  acid?: { dice: DiceSpec; rounds: number };
}

/** What a fight changes about a fighter. */
export interface Condition {
  hp: number;
  wear: Wear;
  gun: GunState;
  /** Absent when no slot is spent and no spell lingers. */
  magic?: Magic;
  /** How often each relic with a limit has acted in this fight. */
  relicUses?: Partial<Record<RelicName, number>>;
}

export function freshCondition(fighter: Fighter): Condition {
  return {
    hp: fighter.maxHp,
    wear: { marks: 0, stepsLost: 0 },
    gun: { hangs: 0, shots: 0, waitMs: 0 },
  };
}

export function weaponOf(name: WeaponName, plus = 0): Weapon {
  const { dice, speed, lock, goodAgainst } = WEAPONS[name];
  const weapon: Weapon = {
    name,
    kind: lock ? "gun" : name === "fists" ? "natural" : "melee",
    dice,
    speed,
    plus,
  };
  if (goodAgainst) weapon.goodAgainst = goodAgainst;
  return weapon;
}

/** With firearms off, the class's weapon replaces a gun. A two-handed weapon cancels the shield. */
export function fighterOf(sheet: Sheet, { firearms }: Pick<Switches, "firearms">): Fighter {
  const { className, level, scores, armor } = sheet;
  if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
    throw new RangeError(`A level is a whole number from 1 to ${MAX_LEVEL}, not ${level}.`);
  }
  const { training, weapon: classWeapon } = CLASSES[className];
  const putAway = WEAPONS[sheet.weapon].lock !== undefined && !firearms;
  const shield = sheet.shield && !WEAPONS[putAway ? classWeapon : sheet.weapon].twoHanded;
  const sidearm = weaponOf(classWeapon);
  return {
    level,
    training: training.name,
    scores,
    maxHp: maxHitPoints(className, level, scores.con),
    weapon: putAway ? sidearm : weaponOf(sheet.weapon, sheet.weaponPlus),
    sidearm,
    armor,
    shield,
    armorPlus: armor === "none" ? 0 : sheet.armorPlus,
    shieldPlus: shield ? sheet.shieldPlus : 0,
  };
}

export const SEATS: Pair<Seat> = [0, 1];

/** A level 1 character with its class's defaults, and any changes. The default class is fighter. */
export function newSheet(changes: Partial<Sheet> = {}): Sheet {
  const className = changes.className ?? "fighter";
  const { build, weapon } = CLASSES[className];
  return {
    className,
    level: 1,
    scores: BUILDS[build],
    weapon,
    armor: "none",
    shield: false,
    weaponPlus: 0,
    armorPlus: 0,
    shieldPlus: 0,
    ...changes,
  };
}
