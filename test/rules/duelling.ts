import type { MonsterName } from "../../src/rules/duel/monsters.js";
import type { Move } from "../../src/rules/duel/moves.js";
import { duelSetup, type Setup, sparSetup } from "../../src/rules/duel/setup.js";
import { openDuel } from "../../src/rules/duel/state.js";
import { playRound } from "../../src/rules/duel/step.js";
import type { Condition } from "../../src/rules/fighter.js";
import type { Rules } from "../../src/rules/options.js";
import { trace } from "../../src/rules/trace.js";
import { rulesWith, sheetOf, type Who } from "./fighters.js";
import { type ScriptedRoll, scripted } from "./scripted.js";

export const NAMES = ["Bram", "Mira"] as const;

/** Count-up rolls that put one seat first, whatever the weapons. */
export const BRAM_FIRST: ScriptedRoll[] = [
  [10, 1],
  [10, 10],
];
export const MIRA_FIRST: ScriptedRoll[] = [
  [10, 10],
  [10, 1],
];
/** The two d20s that equal stances roll for the edge. */
export const BRAM_WINS_TIE: ScriptedRoll[] = [
  [20, 20],
  [20, 1],
];
export const MIRA_WINS_TIE: ScriptedRoll[] = [
  [20, 1],
  [20, 20],
];
export const MISS: ScriptedRoll = [20, 1];

/** A duel between Bram and Mira, fought with exactly the dice that each round is given. */
export class Bout {
  state;
  record;

  constructor(readonly setup: Setup) {
    this.state = openDuel(setup);
  }

  /** Returns the round's trace lines. */
  round(bram: Move | null, mira: Move | null, ...script: ScriptedRoll[]) {
    const dice = scripted(...script);
    const { state, record } = playRound(this.setup, this.state, dice, [bram, mira]);
    dice.finish();
    Object.assign(this, { state, record });
    return record.events.map((event) => trace(event, NAMES));
  }

  /** Bram's Parry beats Mira's Strike, and every swing misses. */
  idle(rounds = 1) {
    for (let round = 0; round < rounds; round++) {
      let first = 0;
      const dice = { roll: (sides: number) => (sides === 10 && first++ === 1 ? 10 : 1) };
      Object.assign(this, playRound(this.setup, this.state, dice, ["parry", "strike"]));
    }
    return this;
  }

  with(seat: 0 | 1, changes: Partial<Condition>) {
    Object.assign(this.state.seats[seat].condition, changes);
    return this;
  }

  condition(seat: 0 | 1) {
    return this.state.seats[seat].condition;
  }
}

type Duellist = Who & { potions?: number };

function entry({ potions, ...who }: Duellist) {
  return { sheet: sheetOf(who), potions, wear: who.wear };
}

export function duel(bram: Duellist = {}, mira: Duellist = {}, changes: Partial<Rules> = {}) {
  return new Bout(duelSetup([entry(bram), entry(mira)], rulesWith(changes)));
}

export function spar(bram: Duellist, monster: MonsterName, changes: Partial<Rules> = {}) {
  return new Bout(sparSetup(entry(bram), monster, rulesWith(changes)));
}

/** The same duel with no class traits, so that a test shows the rule and not today's tuning. */
export function plainDuel(...args: Parameters<typeof duel>) {
  const bout = duel(...args);
  for (const duellist of bout.setup.duellists) duellist.traits = {};
  return bout;
}
