import { ARMORS, type ArmorName } from "../armor.js";
import { CLASS_NAMES, MAX_LEVEL, maxHitPoints } from "../classes/index.js";
import { fighterOf, type GunState, newSheet, type Sheet, type Wear } from "../fighter.js";
import type { Rules } from "../options.js";
import type { Combatant } from "../plan.js";
import { BUILDS, type Build, type Scores } from "../scores.js";
import { WEAPONS, type WeaponName } from "../weapons.js";
import { fields, flag, oneOf, whole } from "./checks.js";

/** Plain data. A fight returns new characters, and leaves the ones it was given as they were. */
export interface Character extends Sheet {
  hp: number;
  wear: Wear;
  gun: GunState;
}

export interface CharacterChanges extends Partial<Omit<Character, "scores">> {
  /** A build's name, or the scores that differ from the class's own build. */
  scores?: Build | Partial<Scores>;
}

const MOST_MAGIC = 2;
const PLUSES = ["weaponPlus", "armorPlus", "shieldPlus"] as const;
const WEAPON_NAMES = Object.keys(WEAPONS) as WeaponName[];
const ARMOR_NAMES = Object.keys(ARMORS) as ArmorName[];
const FIELDS = [...Object.keys(newSheet()), "hp", "wear", "gun"] as (keyof Character)[];

function scoresOf(usual: Scores, given: Build | Partial<Scores> = {}): Scores {
  const chosen =
    typeof given === "string"
      ? BUILDS[oneOf("scores", given, Object.keys(BUILDS) as Build[])]
      : given;
  const scores = { ...usual, ...fields("The scores", chosen, ["str", "dex", "con"]) };
  for (const [name, score] of Object.entries(scores)) whole(name, score, 3, 18);
  return scores;
}

function counts<T extends object>(what: string, none: T, given: T = none): T {
  const counted = { ...none, ...fields(what, given, Object.keys(none) as (keyof T)[]) };
  for (const [name, count] of Object.entries(counted)) whole(name, count, 0);
  return counted;
}

/**
 * An unhurt level 1 character with its class's defaults, and any changes. By default, a fighter.
 */
export function character(changes: CharacterChanges = {}): Character {
  const { hp, wear, gun, scores, ...chosen } = fields("A character", changes, FIELDS);
  oneOf("className", chosen.className === undefined ? "fighter" : chosen.className, CLASS_NAMES);
  const sheet = newSheet(chosen);
  sheet.scores = scoresOf(sheet.scores, scores);
  whole("level", sheet.level, 1, MAX_LEVEL);
  oneOf("weapon", sheet.weapon, WEAPON_NAMES);
  oneOf("armor", sheet.armor, ARMOR_NAMES);
  flag("shield", sheet.shield);
  for (const plus of PLUSES) whole(plus, sheet[plus], 0, MOST_MAGIC);
  const maxHp = maxHitPoints(sheet.className, sheet.level, sheet.scores.con);
  return Object.assign(sheet, {
    hp: whole("hp", hp ?? maxHp, 0, maxHp),
    wear: counts("The wear", { marks: 0, stepsLost: 0 }, wear),
    gun: counts("The gun", { hangs: 0, shots: 0, waitMs: 0 }, gun),
  });
}

/** Validates the character again, since a caller can change it after `character()` returns. */
export function combatantOf(role: string, given: Character, rules: Rules): Combatant {
  if (given === undefined)
    throw new TypeError(`The ${role} is missing. Make one with character().`);
  const { hp, wear, gun, ...sheet } = character(given);
  if (hp === 0) throw new RangeError(`The ${role} has fallen, and cannot fight at 0 hp.`);
  return { fighter: fighterOf(sheet, rules), condition: { hp, wear, gun } };
}
