import type { Dice } from "../dice.js";
import { pick } from "../dice.js";
import { habitualMove, whim } from "../duel/habit.js";
import {
  type Move,
  type MoveRefusal,
  moveRefusal,
  openMoves,
  type Special,
  specialMoves,
} from "../duel/moves.js";
import { onBalance } from "../duel/step.js";
import { at, isMonster, type MeleeSetup, oppositeOf, type Place, teamOf } from "./setup.js";
import { asDuel, isStanding, type MeleeState, standing, targetsOf } from "./state.js";

/** A missed turn and a yield take the default target, whichever is given. */
export interface Order {
  move: Move;
  target: Place;
}

/** By place. A monster, a fallen fighter and one who has not chosen have null. */
export type Orders = readonly (Order | null)[];

export type OrderRefusal = MoveRefusal | { reason: "fallen" | "not a foe" | "target fallen" };

/** The fighters that need an order in this round: those standing, except monsters. */
export function awaitedPlaces(setup: MeleeSetup, state: MeleeState): Place[] {
  return state.ending ? [] : standing(setup, state).filter((place) => !isMonster(setup, place));
}

/** The place of the member who chooses for a fighter: its own, until that member drops out. */
export function controllerOf({ fighters }: MeleeState, place: Place): Place {
  return at(fighters, place).controller;
}

/** The foe opposite. If it has fallen, a foe whose own opposite has too, or else the first foe. */
export function defaultTarget(setup: MeleeSetup, state: MeleeState, place: Place): Place {
  const opposite = oppositeOf(setup, place);
  if (isStanding(state, opposite)) return opposite;
  const foes = targetsOf(setup, state, place);
  return foes.find((foe) => !isStanding(state, oppositeOf(setup, foe))) ?? foes[0] ?? opposite;
}

export function isIdle(move: Move): move is "missed" | "yield" {
  return move === "missed" || move === "yield";
}

/** Whether no member chose a move in this round, so that nobody swings, not even a monster. */
export function isIdleRound(setup: MeleeSetup, orders: Orders): boolean {
  const idle = orders.every(
    (order, place) => !order || isMonster(setup, place) || isIdle(order.move),
  );
  return setup.skipsIdleRounds === true && idle;
}

/** Why a fighter cannot be given this order now, if it cannot. */
export function orderRefusal(
  setup: MeleeSetup,
  state: MeleeState,
  place: Place,
  { move, target }: Order,
): OrderRefusal | undefined {
  if (state.ending) return { reason: "over" };
  if (!isStanding(state, place)) return { reason: "fallen" };
  if (isIdle(move)) return undefined;
  if (!targetsOf(setup, state, place).includes(target)) {
    const isFoe = target in setup.duellists && teamOf(setup, target) !== teamOf(setup, place);
    return { reason: isFoe ? "target fallen" : "not a foe" };
  }
  const duel = asDuel(setup, state, place, target);
  return moveRefusal(duel.setup, duel.state, 0, move);
}

/** The spells of the fighter's class, and the potion and the reload if it brought either. */
export function specialMovesOf(setup: MeleeSetup, state: MeleeState, place: Place): Special[] {
  const duel = asDuel(setup, state, place, oppositeOf(setup, place));
  return specialMoves(duel.setup, duel.state, 0);
}

/** Every move that a standing fighter can make now, except yielding. */
export function openMovesOf(setup: MeleeSetup, state: MeleeState, place: Place): Move[] {
  const duel = asDuel(setup, state, place, oppositeOf(setup, place));
  return openMoves(duel.setup, duel.state, 0);
}

/** A monster keeps to its habit and the default target. On a whim, both are random. */
export function monsterOrder(
  setup: MeleeSetup,
  state: MeleeState,
  place: Place,
  dice: Dice,
): Order | null {
  const { habit } = at(setup.duellists, place);
  if (!habit) return null;
  const fighter = at(state.fighters, place);
  const stance = whim(habit, dice);
  const move = onBalance(stance ?? habitualMove(habit, 0, state.round, fighter.last), fighter);
  if (!stance) return { move, target: defaultTarget(setup, state, place) };
  return { move, target: pick(targetsOf(setup, state, place), dice) };
}
