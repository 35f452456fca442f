import type { Dice } from "../dice.js";
import { foeOf, type Pair, type Seat } from "../fighter.js";
import { likeliest, type Mix, previousOf, weightsAfter } from "../shades/mix.js";
import { type Cue, type Reply, stanceFor } from "./replies.js";
import { BEATS, counterTo, STANCES, type Stance } from "./stances.js";

export type HabitMove = Stance | "breath";

/** A monster's way of choosing, as data, so that a transcript carries it. */
export type Habit = {
  /** On a 1 of this die it picks a stance at random instead. */
  whimDie: number;
} & (
  | { kind: "cycle"; moves: HabitMove[] }
  | { kind: "counter" | "copy" | "flit"; opening: Stance }
  | { kind: "temper"; calm: Stance; hurt: Stance }
  // One step a round, over and over. `opening` stands in for a reply with nothing to go by.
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
  /** Ended it at half their hit points or less. Absent in a state that an earlier release stored. */
  bloodied?: Pair<boolean>;
}

const CUES: Readonly<Record<Cue, (last: LastRound, seat: Seat) => boolean>> = {
  hurt: ({ hurt }, seat) => hurt[seat],
  "foe hurt": ({ hurt }, seat) => hurt[foeOf(seat)],
  edge: ({ edge }, seat) => edge === seat,
  bloodied: ({ bloodied }, seat) => bloodied?.[seat] === true,
  "foe bloodied": ({ bloodied }, seat) => bloodied?.[foeOf(seat)] === true,
};

/** The move that the habit calls for, unless `whim` replaces it with a random stance. */
export function habitualMove(
  habit: Habit | Mix,
  seat: Seat,
  round: number,
  last: LastRound | null,
): HabitMove {
  const own = last?.stances[seat];
  const foes = last?.stances[foeOf(seat)];
  switch (habit.kind) {
    case "mix":
      return likeliest(weightsAfter(habit, previousOf(own, foes)));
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

export function whim(habit: Habit | Mix, dice: Dice): Stance | undefined {
  if (habit.kind === "mix") return undefined;
  return dice.roll(habit.whimDie) === 1 ? STANCES[dice.roll(STANCES.length) - 1] : undefined;
}
