import type { Training } from "../classes.js";
import { type DiceSpec, d } from "../dice.js";
import type { Fighter, Hide, Weapon } from "../fighter.js";
import type { Habit } from "./habit.js";
import type { TechniqueName } from "./techniques.js";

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

const TABLE = {
  bandit: {
    level: 1,
    training: "normal",
    hp: 14,
    hide: { ac: 8, evasion: 10, soakStep: 1 },
    weapon: { name: "short sword", kind: "melee", dice: d(6), speed: 3 },
    dex: 10,
    movement: 90,
    habit: { kind: "counter", opening: "strike", whimDie: 6 },
  },
  goblin: {
    level: 1,
    training: "warrior",
    hp: 12,
    hide: { ac: 6, evasion: 12, soakStep: 0 },
    weapon: { name: "spear", kind: "melee", dice: d(6), speed: 6 },
    dex: 13,
    movement: 60,
    habit: { kind: "copy", opening: "feint", whimDie: 6 },
  },
  wolf: {
    level: 3,
    training: "warrior",
    hp: 22,
    hide: { ac: 7, evasion: 12, soakStep: 1 },
    weapon: { name: "bite", kind: "natural", dice: d(4, 1, 2), speed: 3 },
    dex: 15,
    movement: 180,
    habit: { kind: "cycle", moves: ["feint", "feint", "strike"], whimDie: 6 },
  },
  pixie: {
    level: 5,
    training: "rogue",
    hp: 18,
    hide: { ac: 0, evasion: 17, soakStep: 0 },
    weapon: { name: "thorn", kind: "natural", dice: d(4, 3, 2), speed: 1 },
    dex: 18,
    movement: 120,
    habit: { kind: "flit", opening: "feint", whimDie: 6 },
  },
  bear: {
    level: 8,
    training: "warrior",
    hp: 48,
    hide: { ac: 6, evasion: 10, soakStep: 2 },
    weapon: { name: "claws", kind: "natural", dice: d(8, 0, 2), speed: 6 },
    dex: 10,
    movement: 120,
    habit: { kind: "temper", calm: "parry", hurt: "strike", whimDie: 6 },
    techniques: ["follow-through"],
  },
  dragon: {
    level: 15,
    training: "warrior",
    hp: 80,
    hide: { ac: -1, evasion: 10, soakStep: 4 },
    weapon: { name: "jaws", kind: "natural", dice: d(10, 0, 2), speed: 9 },
    dex: 10,
    movement: 90,
    breath: { dice: d(6, 0, 6), speed: 5 },
    habit: { kind: "cycle", moves: ["strike", "parry", "breath", "feint"], whimDie: 6 },
    techniques: ["follow-through", "stand firm"],
  },
} satisfies Record<string, MonsterKind>;

export type MonsterName = keyof typeof TABLE;
export const MONSTERS: Readonly<Record<MonsterName, MonsterKind>> = TABLE;
export const MONSTER_NAMES = Object.keys(TABLE) as readonly MonsterName[];

export function monsterFighter(name: MonsterName): Fighter {
  const { level, training, hp, hide, dex } = MONSTERS[name];
  const weapon = { ...MONSTERS[name].weapon, plus: 0 };
  return {
    level,
    training,
    scores: { str: 10, dex, con: 10 },
    maxHp: hp,
    weapon,
    sidearm: weapon,
    armor: "none",
    shield: false,
    armorPlus: 0,
    shieldPlus: 0,
    hide,
  };
}
