/** A simulated player who knows every foe's habit, and finds what their relics do by looking one round ahead. */
import { type Dice, sum } from "../../dice.js";
import { habitualMove } from "../../duel/habit.js";
import { type Move, openMoves, stanceOf } from "../../duel/moves.js";
import type { Duellist, Setup } from "../../duel/setup.js";
import { BEATS, STANCES } from "../../duel/stances.js";
import type { DuelState } from "../../duel/state.js";
import { onBalance, playRound } from "../../duel/step.js";
import type { Pair, Seat } from "../../fighter.js";
import { rivalWeights } from "../../rivals/index.js";
import { byStance, drawMove, openStances } from "../../shades/mix.js";
import { type Mixes, solveGame, WIDTH } from "../solver/matrix-game.js";
import { drawn, oneTap, type Strategy, type Turn } from "../strategies.js";

/** How far up their range the dice of a look ahead fall, by turns. Equal dice would tie for ever. */
const LUCK = { fair: [0.5, 0.67], poor: [0.3, 0.5], good: [0.8, 0.6] } as const;

function steadyDice(shares: Pair<number>): Dice {
  let rolled = 0;
  return { roll: (sides) => Math.ceil(shares[rolled++ % 2 ? 1 : 0] * sides) };
}

/** What these are worth, as shares of a fighter's hit points. */
const COSTS = { offBalance: 0.04, signature: 0.03, idleRelic: 0.15, slot: 0.01, death: 0.3 };

/** Some relics act only while it is held back, which one round's look ahead would not show. */
function signatureWorth({ relics = [] }: Duellist): number {
  const waiting = relics.filter(({ clauses }) =>
    clauses.some(({ when }) => when.includes("signature unspent")),
  );
  return COSTS.signature + waiting.length * COSTS.idleRelic;
}

function standing({ duellists }: Setup, { seats }: DuelState, seat: Seat): number {
  const { condition, offBalance, signatureSpent } = seats[seat];
  if (condition.hp <= 0) return -COSTS.death;
  return (
    condition.hp / duellists[seat].fighter.maxHp -
    (offBalance ? COSTS.offBalance : 0) -
    (signatureSpent ? signatureWorth(duellists[seat]) : 0) -
    (condition.magic?.slotsSpent ?? 0) * COSTS.slot
  );
}

/** The player's lead after each of their moves (the rows) meets each of the foe's, from 0 to 1. */
function payoffsOf({ setup, state }: Turn, moves: Move[], foeMoves: Move[]): number[][] {
  const { habit: _, ...puppet } = setup.duellists[1];
  const staged: Setup = { ...setup, duellists: [setup.duellists[0], puppet] };
  const lead = (move: Move, foeMove: Move, luck: Pair<number>): number => {
    const after = playRound(staged, state, steadyDice(luck), [move, foeMove]).state;
    return standing(setup, after, 0) - standing(setup, after, 1);
  };
  return moves.map((move) =>
    foeMoves.map((foeMove) => {
      // Dice settle a tie, so it is tried both ways.
      const lucks = stanceOf(move) === stanceOf(foeMove) ? [LUCK.poor, LUCK.good] : [LUCK.fair];
      return 0.5 + sum(lucks.map((luck) => lead(move, foeMove, luck))) / lucks.length / 4;
    }),
  );
}

function bestAnswer(turn: Turn, moves: Move[], foeMoves: Move[], weights: number[]): Move {
  const worth = payoffsOf(turn, moves, foeMoves).map((row) =>
    sum(row.map((payoff, column) => payoff * (weights[column] ?? 0))),
  );
  return moves[worth.indexOf(Math.max(...worth))] as Move;
}

const game = new Float64Array(WIDTH * WIDTH);

function mixed(turn: Turn, moves: Move[], foeMoves: Move[]): Move {
  for (const [row, payoffs] of payoffsOf(turn, moves, foeMoves).entries()) {
    game.set(payoffs, row * WIDTH);
  }
  const mixes: Mixes = [[], []];
  solveGame(game, moves.length, foeMoves.length, mixes);
  return drawn(moves, mixes[0], turn.dice);
}

/**
 * Answers a monster's habit and a rival's rule. Against the Master it mixes, and does not look at
 * what the Master has learned. It has seat 0, and never sees a whim or a die that is still to come.
 */
export const knowsHabits: Strategy = (turn) => {
  const { setup, state } = turn;
  const { habit } = setup.duellists[1];
  if (!habit) throw new RangeError("The foe has no habit to know.");
  const moves = oneTap(setup, 0, openMoves(setup, state, 0));
  if (habit.kind !== "rival") {
    const foeMove = onBalance(habitualMove(habit, 1, state.round, state.last), state.seats[1]);
    const unbeaten = moves.filter((move) => stanceOf(move) !== BEATS[stanceOf(foeMove) ?? "feint"]);
    return bestAnswer(turn, unbeaten, [foeMove], [1]);
  }
  const weights = habit.study ? undefined : rivalWeights(habit, state, 1);
  const stances = weights
    ? STANCES.filter((stance) => weights[stance] > 0)
    : openStances(state.seats[1].offBalance);
  const foeMoves = stances.map((only) =>
    drawMove(
      byStance((stance) => Number(stance === only)),
      setup,
      state,
      1,
      turn.dice,
    ),
  );
  if (!weights) return mixed(turn, moves, foeMoves);
  return bestAnswer(
    turn,
    moves,
    foeMoves,
    stances.map((stance) => weights[stance]),
  );
};
