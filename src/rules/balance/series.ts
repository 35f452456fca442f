import type { Dice } from "../dice.js";
import { habitualMove } from "../duel/habit.js";
import type { Setup } from "../duel/setup.js";
import { type DuelState, openDuel } from "../duel/state.js";
import { onBalance, playRound } from "../duel/step.js";
import type { Pair } from "../fighter.js";
import type { Strategy } from "./strategies.js";

/** Many duels, from seat 0's side. */
export interface Series {
  duels: number;
  wins: number;
  draws: number;
  /** How many duels lasted each number of rounds. */
  lengths: number[];
}

/** A share of duels won, a draw counting half, with its 95% confidence interval. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
  duels: number;
}

function afterRound(
  setup: Setup,
  state: DuelState,
  [first, second]: Pair<Strategy>,
  dice: Dice,
): DuelState {
  const { habit } = setup.duellists[1];
  const foeMove = habit
    ? onBalance(habitualMove(habit, 1, state.round, state.last), state.seats[1])
    : second({ setup, state, seat: 1, dice });
  const move = first({ setup, state, seat: 0, dice, foeMove });
  return playRound(setup, state, dice, [move, foeMove]).state;
}

function playOut(setup: Setup, strategies: Pair<Strategy>, dice: Dice): DuelState {
  let state = openDuel(setup);
  while (!state.ending) state = afterRound(setup, state, strategies, dice);
  return state;
}

/** The share of duels that their first round ends, when both play `strategy`. */
export function endedInRoundOne(
  setup: Setup,
  strategy: Strategy,
  duels: number,
  dice: Dice,
): number {
  let ended = 0;
  for (let played = 0; played < duels; played++) {
    if (afterRound(setup, openDuel(setup), [strategy, strategy], dice).ending) ended++;
  }
  return ended / duels;
}

export function playSeries(
  setup: Setup,
  strategies: Pair<Strategy>,
  duels: number,
  dice: Dice,
): Series {
  const lengths = new Array<number>(setup.limits.rounds + 1).fill(0);
  const series = { duels, wins: 0, draws: 0, lengths };
  for (let played = 0; played < duels; played++) {
    const { ending, round } = playOut(setup, strategies, dice);
    if (ending?.winner === 0) series.wins++;
    if (ending?.winner === null) series.draws++;
    lengths[round] = (lengths[round] ?? 0) + 1;
  }
  return series;
}

export function reversed(series: Series): Series {
  return { ...series, wins: series.duels - series.wins - series.draws };
}

export function pooled(all: readonly Series[]): Series {
  const total: Series = { duels: 0, wins: 0, draws: 0, lengths: [] };
  for (const { duels, wins, draws, lengths } of all) {
    total.duels += duels;
    total.wins += wins;
    total.draws += draws;
    for (const [rounds, count] of lengths.entries()) {
      total.lengths[rounds] = (total.lengths[rounds] ?? 0) + count;
    }
  }
  return total;
}

const Z_95 = 1.96;

/** The interval is Wilson's, which stays inside 0 to 1 at the extremes. */
export function winRate({ duels, wins, draws }: Series): Rate {
  const rate = (wins + draws / 2) / duels;
  const zSquaredOverN = Z_95 ** 2 / duels;
  const centre = (rate + zSquaredOverN / 2) / (1 + zSquaredOverN);
  const halfWidth =
    Math.sqrt(zSquaredOverN * (rate * (1 - rate) + zSquaredOverN / 4)) / (1 + zSquaredOverN);
  return {
    rate,
    low: Math.max(0, centre - halfWidth),
    high: Math.min(1, centre + halfWidth),
    duels,
  };
}

export function medianRounds({ duels, lengths }: Series): number {
  let seen = 0;
  return lengths.findIndex((count) => {
    seen += count;
    return 2 * seen >= duels;
  });
}
