/** How a monster chooses its moves. Transcripts store the names of replies and cues. */

import type { Dice } from "../dice.js";
import { pick } from "../dice.js";
import { type Condition, type Fighter, foeOf, type Pair, type Seat } from "../fighter.js";
import { type Policy, rivalWeights } from "../rivals/policy.js";
import { likeliest, type Mix, previousOf, weightsAfter } from "../shades/mix.js";
import { BEATS, counterTo, STANCES, type Stance } from "./stances.js";

export const REPLIES = [
  ...STANCES,
  "copy",
  "counter",
  "lose to foe",
  "repeat",
  "beat own",
  "lose to own",
  "unused",
] as const;

/** A stance, or a way to get one from the two stances of the last round. */
export type Reply = (typeof REPLIES)[number];

type Played = Stance | null | undefined;

/** The stance that a reply calls for, or none if it depends on a stance that was not played. */
function stanceFor(reply: Reply | undefined, own: Played, foes: Played): Played {
  switch (reply) {
    case "copy":
      return foes;
    case "counter":
      return foes && counterTo(foes);
    case "lose to foe":
      return foes && BEATS[foes];
    case "repeat":
      return own;
    case "beat own":
      return own && counterTo(own);
    case "lose to own":
      return own && BEATS[own];
    case "unused":
      return own && foes && own !== foes
        ? STANCES.find((stance) => stance !== own && stance !== foes)
        : own;
    default:
      return reply;
  }
}

export const CUE_NAMES = ["hurt", "foe hurt", "edge", "bloodied", "foe bloodied"] as const;

/** A fact about the last round that a `branch` habit tests. Both sides can see it. */
export type Cue = (typeof CUE_NAMES)[number];

export function isBloodied({ maxHp }: Fighter, { hp }: Condition): boolean {
  return 2 * hp <= maxHp;
}

export type HabitMove = Stance | "breath";

/** A monster's way of choosing, as data, so that a transcript carries it. */
export type Habit = {
  /** On a 1 of this die it picks a stance at random instead. */
  whimDie: number;
} & (
  | { kind: "cycle"; moves: HabitMove[] }
  | { kind: "counter" | "copy" | "flit"; opening: Stance }
  | { kind: "temper"; calm: Stance; hurt: Stance }
  // One step a round, over and over. `opening` is used when a reply gives no stance.
  | { kind: "routine"; steps: Reply[]; opening: Stance }
  | { kind: "branch"; cue: Cue; yes: Reply; no: Reply; opening: Stance }
  // An answer to each stance of the foe's. A grudge answers only one that took the edge from it.
  | { kind: "answer" | "grudge"; to: Record<Stance, Stance>; otherwise: Stance }
);

/** The only input to a habit, so that a monster cannot react to the move being chosen now. */
export interface LastRound {
  /** A missed turn has no stance. */
  stances: Pair<Stance | null>;
  edge: Seat | null;
  hurt: Pair<boolean>;
  /** Who ended it at half their hit points or less. Absent in a state from an earlier release. */
  bloodied?: Pair<boolean>;
}

const CUES: Readonly<Record<Cue, (last: LastRound, seat: Seat) => boolean>> = {
  hurt: ({ hurt }, seat) => hurt[seat],
  "foe hurt": ({ hurt }, seat) => hurt[foeOf(seat)],
  edge: ({ edge }, seat) => edge === seat,
  bloodied: ({ bloodied }, seat) => bloodied?.[seat] === true,
  "foe bloodied": ({ bloodied }, seat) => bloodied?.[foeOf(seat)] === true,
};

/** The stance that a seat lost with, as far as the last round's stances tell. */
function barred(last: LastRound | null, seat: Seat): { offBalance?: Stance } {
  const previous = previousOf(last?.stances[seat], last?.stances[foeOf(seat)]);
  return previous?.outcome === "lost" ? { offBalance: previous.own } : {};
}

/** The move that the habit calls for, unless `whim` replaces it with a random stance. */
export function habitualMove(
  habit: Habit | Mix | Policy,
  seat: Seat,
  round: number,
  last: LastRound | null,
): HabitMove {
  const own = last?.stances[seat];
  const foes = last?.stances[foeOf(seat)];
  switch (habit.kind) {
    case "mix":
      return likeliest(weightsAfter(habit, previousOf(own, foes)));
    case "rival":
      return likeliest(
        rivalWeights(habit, { last, seats: [barred(last, 0), barred(last, 1)] }, seat),
      );
    case "cycle":
      return habit.moves[(round - 1) % habit.moves.length] ?? "strike";
    case "counter":
      return foes ? counterTo(foes) : habit.opening;
    case "copy":
      return foes ?? habit.opening;
    case "flit":
      if (!own) return habit.opening;
      return last?.edge === seat ? own : BEATS[own];
    case "temper":
      return last?.hurt[seat] ? habit.hurt : habit.calm;
    case "routine":
      return stanceFor(habit.steps[(round - 1) % habit.steps.length], own, foes) ?? habit.opening;
    case "branch": {
      const reply = last && CUES[habit.cue](last, seat) ? habit.yes : habit.no;
      return stanceFor(reply, own, foes) ?? habit.opening;
    }
    case "answer":
      return foes ? habit.to[foes] : habit.otherwise;
    case "grudge":
      return foes && last?.edge === foeOf(seat) ? habit.to[foes] : habit.otherwise;
  }
}

/** A random stance if the habit's whim die shows 1. A shade or a rival has no whims. */
export function whim(habit: Habit | Mix | Policy, dice: Dice): Stance | undefined {
  if (!("whimDie" in habit)) return undefined;
  return dice.roll(habit.whimDie) === 1 ? pick(STANCES, dice) : undefined;
}
