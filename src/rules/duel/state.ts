import { type Condition, freshCondition, type Pair, type Seat } from "../fighter.js";
import type { Combatant } from "../plan.js";
import type { PastTurn } from "../relics/cues.js";
import type { LastRound } from "./habit.js";
import type { Duellist, Setup } from "./setup.js";
import type { Stance } from "./stances.js";

export interface SeatState {
  condition: Condition;
  potionsDrunk: number;
  misses: number;
  /** Has lost hit points in this duel, even if they were healed since. */
  wounded: boolean;
  /** The stance that is barred this round, because it was beaten in the last that they played. */
  offBalance?: Stance;
  signatureSpent?: true;
  /** Their last turns, oldest first. Only a holder of relics has them. */
  recent?: PastTurn[];
}

/** Why a duel is stopped from outside: a fault, a moderator, an absent challenger or a withdrawn shade. */
export const STOP_CAUSES = ["host", "moderator", "no-show", "withdrawn"] as const;

export type StopCause = (typeof STOP_CAUSES)[number];

/** `wounded` says whether the loser was ever hurt. A duel is void when both quit, or it is stopped. */
export type Ending =
  | { kind: "kill" | "yield" | "forfeit"; winner: Seat; wounded: boolean }
  | { kind: "draw"; winner: null; wounded: false }
  | { kind: "void"; winner: null; wounded: false; cause: "both" | StopCause };

/** A duel between two rounds, as plain JSON. It holds no secret and no unplayed move. */
export interface DuelState {
  /** The round being chosen, from 1. Once the duel has ended, the round that ended it. */
  round: number;
  seats: Pair<SeatState>;
  /** Who acted first in the last round. */
  first: Seat | null;
  last: LastRound | null;
  ending: Ending | null;
}

export function openSeat({ fighter, wear }: Duellist): SeatState {
  return {
    condition: { ...freshCondition(fighter), wear },
    potionsDrunk: 0,
    misses: 0,
    wounded: false,
  };
}

export function openDuel({ duellists }: Setup): DuelState {
  const seats = [openSeat(duellists[0]), openSeat(duellists[1])] as const;
  return { round: 1, seats, first: null, last: null, ending: null };
}

export function combatantAt(setup: Setup, state: DuelState, seat: Seat): Combatant {
  return { fighter: setup.duellists[seat].fighter, condition: state.seats[seat].condition };
}

/** A duel with a gun in it opens with one round at range. */
export function atRange({ duellists }: Setup, { round }: DuelState): boolean {
  return round === 1 && duellists.some(({ fighter }) => fighter.weapon.kind === "gun");
}

export function bySeat<T>(of: (seat: Seat) => T): Pair<T> {
  return [of(0), of(1)];
}
