/** Simulated players, for the real engine. */

import type { Dice } from "../dice.js";
import { pick } from "../dice.js";
import {
  isSignature,
  type Move,
  mainSpell,
  moveRefusal,
  openMoves,
  stanceOf,
} from "../duel/moves.js";
import type { Setup } from "../duel/setup.js";
import { BEATS, counterTo, STANCES, type Stance } from "../duel/stances.js";
import { combatantAt, type DuelState } from "../duel/state.js";
import type { Seat } from "../fighter.js";
import { RELOAD_MS } from "../firearms.js";
import type { FixedPlay, Solution } from "./solver/solution.js";

/** One seat's view of a duel in which it must move. */
export interface Turn {
  setup: Setup;
  state: DuelState;
  seat: Seat;
  dice: Dice;
  /** Given to seat 0: what the foe has chosen, or for a monster what its habit calls for. */
  foeMove?: Move;
}

export type Strategy = (turn: Turn) => Move;

/** The moves that have a button on the duel's message. */
export function oneTap(setup: Setup, seat: Seat, moves: readonly Move[]): Move[] {
  const main = mainSpell(setup.duellists[seat]);
  return moves.filter((move) => move === main || isSignature(move) || stanceOf(move) === move);
}

/** Presses any button that would be taken, with an equal chance. */
export const randomPresses: Strategy = ({ setup, state, seat, dice }) =>
  pick(oneTap(setup, seat, openMoves(setup, state, seat)), dice);

/** `randomPresses`, in the form that the solver takes. */
export function randomPlay(setup: Setup): FixedPlay {
  return (_position, _posture, moves) => {
    const pressed = oneTap(setup, 1, moves);
    return moves.map((move) => (pressed.includes(move) ? 1 / pressed.length : 0));
  };
}

/** The solver leaves out potions and guns, so a rule of thumb puts them in place of a Feint. */
function withItems(move: Move, { setup, state, seat }: Turn): Move {
  if (move !== "feint") return move;
  const { fighter, condition } = combatantAt(setup, state, seat);
  if (3 * condition.hp <= fighter.maxHp && !moveRefusal(setup, state, seat, "potion"))
    return "potion";
  const empty = fighter.weapon.kind === "gun" && condition.gun.waitMs === RELOAD_MS;
  return empty && fighter.weapon.dice.sides >= 2 * fighter.sidearm.dice.sides ? "reload" : move;
}

const FINE_DIE = 1_000_000;

/** One of the moves, by their chances. */
export function drawn(moves: readonly Move[], chances: readonly number[], dice: Dice): Move {
  let left = (dice.roll(FINE_DIE) - 0.5) / FINE_DIE;
  const move = moves.find((_, place) => {
    left -= chances[place] ?? 0;
    return left < 0;
  });
  return move ?? (moves[0] as Move);
}

export function solved(solution: Solution): Strategy {
  return (turn) => {
    const { moves, chances } = solution.decisionIn(turn.state).mixes[turn.seat];
    return withItems(drawn(moves, chances, turn.dice), turn);
  };
}

/** Seat 0 sees the foe's move in one round of `oneIn`, and makes the best answer to it. */
export function foreseeing(solution: Solution, oneIn: number): Strategy {
  const usual = solved(solution);
  return (turn) => {
    const { mixes, payoffs } = solution.decisionIn(turn.state);
    const column = mixes[1].moves.indexOf(turn.foeMove ?? "missed");
    if (turn.dice.roll(oneIn) > 1 || column < 0) return usual(turn);
    const worth = payoffs.map((row) => row[column] ?? 0);
    return mixes[0].moves[worth.indexOf(Math.max(...worth))] as Move;
  };
}

/** A plain stance, or another at random while off balance. */
function inStance(stance: Stance, { state, seat, dice }: Turn): Move {
  const { offBalance } = state.seats[seat];
  return stance === offBalance
    ? pick(
        STANCES.filter((other) => other !== offBalance),
        dice,
      )
    : stance;
}

export function always(stance: Stance): Strategy {
  return (turn) => inStance(stance, turn);
}

export const evenStances: Strategy = (turn) => inStance(pick(STANCES, turn.dice), turn);

/** Tries to win the read in three rounds of five, to tie it in one, and to lose it in one. */
export const readsFoe: Strategy = (turn) => {
  const foes = stanceOf(turn.foeMove ?? "missed") ?? "strike";
  const wins = counterTo(foes);
  return inStance(pick([wins, wins, wins, foes, BEATS[foes]], turn.dice), turn);
};

/** Has learned a monster's habit, and plays what beats it: a spell or its signature move if it can. */
export const countersHabit: Strategy = (turn) => {
  const { setup, state, seat } = turn;
  const stance = counterTo(stanceOf(turn.foeMove ?? "missed") ?? "strike");
  const fitting = oneTap(setup, seat, openMoves(setup, state, seat)).filter(
    (move) => stanceOf(move) === stance,
  );
  return withItems(fitting.at(-1) ?? inStance(stance, turn), turn);
};
