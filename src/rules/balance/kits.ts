/** Measures the classes as most people play them: in the kit that the shop sells. */

import { CLASS_NAMES, type ClassName } from "../classes/index.js";
import { seededDice } from "../dice.js";
import { duelSetup, type Loadout } from "../duel/setup.js";
import { kitted } from "../kits.js";
import type { Rules } from "../options.js";
import {
  endedInRoundOne,
  playSeries,
  pooled,
  type Rate,
  reversed,
  type Series,
  winRate,
} from "./series.js";
import { POINTS, Solution } from "./solver/solution.js";
import { randomPresses, solved } from "./strategies.js";

export interface KitRequest {
  kits: true;
  rules: Rules;
  level: number;
  /** The duels in each pairing, for each way of playing. */
  duels: number;
  seed: string;
}

/** A figure for when both play their best, and one for when both press at random. */
export interface ByPlay<T> {
  best: T;
  random: T;
}

export interface KitTable extends Pick<KitRequest, "rules" | "level"> {
  /** Each class against the other five. */
  standings: ({ contender: Loadout } & ByPlay<Rate>)[];
  /** Only at level 1: the share of duels that end in round 1, in each pairing and each mirror. */
  roundOne: ({ classes: [ClassName, ClassName] } & ByPlay<number>)[];
}

/** A rare event needs more trials, so this many first rounds are played for each duel. */
const FIRST_ROUNDS_PER_DUEL = 5;

export function runKits({ rules, level, duels, seed }: KitRequest): KitTable {
  const dice = seededDice(`${seed}:kits:${rules.ruleset}:${level}`);
  const entrants = CLASS_NAMES.map((className) => ({
    contender: kitted(className, level, rules),
    best: [] as Series[],
    random: [] as Series[],
  }));
  const roundOne: KitTable["roundOne"] = [];
  for (const [place, one] of entrants.entries()) {
    for (const other of entrants.slice(level === 1 ? place : place + 1)) {
      const setup = duelSetup([one.contender, other.contender], rules);
      const plays = { best: solved(new Solution(setup, POINTS.fine)), random: randomPresses };
      for (const play of one === other ? [] : (["best", "random"] as const)) {
        const series = playSeries(setup, [plays[play], plays[play]], duels, dice);
        one[play].push(series);
        other[play].push(reversed(series));
      }
      if (level > 1) continue;
      const trials = FIRST_ROUNDS_PER_DUEL * duels;
      roundOne.push({
        classes: [one.contender.sheet.className, other.contender.sheet.className],
        best: endedInRoundOne(setup, plays.best, trials, dice),
        random: endedInRoundOne(setup, plays.random, trials, dice),
      });
    }
  }
  const standings = entrants.map(({ contender, best, random }) => ({
    contender,
    best: winRate(pooled(best)),
    random: winRate(pooled(random)),
  }));
  return { rules, level, standings, roundOne };
}
