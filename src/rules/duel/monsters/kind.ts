import type { Training } from "../../classes.js";
import type { DiceSpec } from "../../dice.js";
import type { Hide, Weapon } from "../../fighter.js";
import type { Habit } from "../habit.js";
import type { TechniqueName } from "../techniques.js";

export interface MonsterKind {
  level: number;
  training: Training;
  hp: number;
  hide: Hide;
  weapon: Omit<Weapon, "plus">;
  dex: number;
  movement: number;
  breath?: { dice: DiceSpec; speed: number };
  habit: Habit;
  /** Without one that swings when out-read, a monster could hardly hurt a player who knows its habit. */
  techniques?: TechniqueName[];
}
