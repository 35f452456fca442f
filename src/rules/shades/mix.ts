/** A shade's habit, as a duel's setup stores it, and how it chooses moves from the past rounds. */

import { type Dice, sum } from "../dice.js";
import { type Move, mainSpell, moveRefusal, stanceOf } from "../duel/moves.js";
import type { Setup } from "../duel/setup.js";
import { BEATS, counterTo, STANCES, type Stance } from "../duel/stances.js";
import type { DuelState } from "../duel/state.js";
import { foeOf, type Seat } from "../fighter.js";

export type ByStance<T> = Record<Stance, T>;
export type Weights = ByStance<number>;

/** How a stance fared against the foe's. */
export const OUTCOMES = ["won", "tied", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** From one stance to the next: the same, the one that beats it, or the one that it beats. */
export const SHIFTS = ["keep", "up", "down"] as const;
export type Shift = (typeof SHIFTS)[number];

/** What a choice of stance followed. The first round follows nothing. */
export type Previous = { own: Stance; outcome: Outcome } | null;

export type Pattern =
  { when: "always" | "opening"; stance: Stance } | { when: Outcome; shift: Shift };

/** A pattern that was followed `times` out of `total`, which is too often for chance. */
export type Tell = Pattern & { times: number; total: number };

export interface Mix {
  kind: "mix";
  opening: Weights;
  /** By its own last stance, and then by how that fared. */
  after: ByStance<Record<Outcome, Weights>>;
  /** Its owner's clearest tell, shown when the duel ends. It plays no part in the fight. */
  tell?: Tell;
}

export function byStance<T>(of: (stance: Stance) => T): ByStance<T> {
  return { strike: of("strike"), parry: of("parry"), feint: of("feint") };
}

export function openStances(offBalance: Stance | null | undefined): Stance[] {
  return STANCES.filter((stance) => stance !== offBalance);
}

export function shifted(stance: Stance, shift: Shift): Stance {
  if (shift === "keep") return stance;
  return shift === "up" ? counterTo(stance) : BEATS[stance];
}

/** Null unless both took a stance. */
export function previousOf(own?: Stance | null, foes?: Stance | null): Previous {
  if (!own || !foes) return null;
  if (own === foes) return { own, outcome: "tied" };
  return { own, outcome: BEATS[own] === foes ? "won" : "lost" };
}

export function weightsAfter(mix: Mix, previous: Previous): Weights {
  return previous ? mix.after[previous.own][previous.outcome] : mix.opening;
}

export function likeliest(weights: Weights): Stance {
  return STANCES.reduce((best, stance) => (weights[stance] > weights[best] ? stance : best));
}

/** The stance that a pattern calls for, if it applies. */
export function calledFor(pattern: Pattern, previous: Previous): Stance | undefined {
  if ("stance" in pattern)
    return pattern.when === "always" || !previous ? pattern.stance : undefined;
  return previous?.outcome === pattern.when ? shifted(previous.own, pattern.shift) : undefined;
}

/**
 * Whether a fight's setup must be kept secret. A shade's habit reveals how its owner plays, so it is
 * hidden while the fight is unfinished, and if it was void or given up unhurt.
 */
export function hidesHabit(
  setup: { duellists?: readonly { habit?: { kind: string } }[] } | null,
  ending: { kind: string; wounded?: boolean } | null | undefined,
): boolean {
  const foughtOut = ending?.wounded || ending?.kind === "draw";
  return setup?.duellists?.[1]?.habit?.kind === "mix" && !foughtOut;
}

function drawStance(weights: Weights, { seats }: DuelState, seat: Seat, dice: Dice): Stance {
  const open = openStances(seats[seat].offBalance);
  let left = dice.roll(sum(open.map((stance) => weights[stance])));
  return open.find((stance) => {
    left -= weights[stance];
    return left <= 0;
  }) as Stance;
}

/**
 * Draws a stance, and plays its signature move or main spell instead if that counts as the stance. A cure
 * waits until half its hit points are gone.
 */
export function drawMove(
  weights: Weights,
  setup: Setup,
  state: DuelState,
  seat: Seat,
  dice: Dice,
): Move {
  const stance = drawStance(weights, state, seat, dice);
  const duellist = setup.duellists[seat];
  const spell = mainSpell(duellist);
  const wasted =
    spell === "cure light wounds" && 2 * state.seats[seat].condition.hp > duellist.fighter.maxHp;
  const better = [duellist.signature?.name, wasted ? undefined : spell].find(
    (move) => move && stanceOf(move) === stance && !moveRefusal(setup, state, seat, move),
  );
  return better ?? stance;
}

export function shadeMove(mix: Mix, setup: Setup, state: DuelState, seat: Seat, dice: Dice): Move {
  const previous = previousOf(state.last?.stances[seat], state.last?.stances[foeOf(seat)]);
  return drawMove(weightsAfter(mix, previous), setup, state, seat, dice);
}
