import type { ArmorScale } from "../armor.js";
import type { DiceSpec } from "../dice.js";
import type { Fighter, Weapon } from "../fighter.js";
import type { Switches } from "../switches.js";
import type { Term } from "../terms.js";

export interface Aim {
  switches: Switches;
  /** The target's armor and shield give no protection, though they still weigh on the wearer. */
  bare: boolean;
  missile: boolean;
}

/** A number on a sheet, such as THAC0 20 or AC 3. */
export interface Figure {
  name: "thac0" | "bonus" | "rank" | "level" | "ac" | "evasion";
  value: number;
  /** The same armor class counted upward, where a sheet shows both. */
  ascending?: number;
}

/** One way to decide a swing. The engine adds magic, firearms and stance bonuses to any of them. */
export interface Ruleset {
  /** The switches that it reads, beyond those that hold everywhere. */
  switches: readonly (keyof Switches)[];
  armorScale: ArmorScale;
  /** Whether a natural 20 always hits and a natural 1 always misses. */
  naturals: boolean;
  /** Whether armor takes its die off the damage. */
  soaks: boolean;
  /**
   * The addends of the number that the d20 must reach. The first is positive: traces omit its sign.
   */
  terms(attacker: Fighter, defender: Fighter, aim: Aim): Term[];
  meleeDice(weapon: Weapon): DiceSpec;
  strDamage(str: number): number;
  dexInitiative(dex: number): number;
  offence(fighter: Fighter, switches: Switches): Figure;
  defence(fighter: Fighter, switches: Switches): Figure;
}
