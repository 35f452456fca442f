import { openBout, victor } from "../bout.js";
import { type Dice, seededDice } from "../dice.js";
import type { FightEvent } from "../events.js";
import { foeOf, type Pair, type Seat } from "../fighter.js";
import { INITIATIVES, type TurnOrder } from "../initiative.js";
import { ageSpells, burnAcid } from "../magic/lingering.js";
import { afterRelics, noteTieWon, raiseFallen, relicActs, turnOf } from "../relics/acts.js";
import { TURNS_REMEMBERED } from "../relics/cues.js";
import { hasRelics } from "../relics/index.js";
import { rivalWeights } from "../rivals/policy.js";
import { drawMove, shadeMove } from "../shades/mix.js";
import { type Round, spendsSignature } from "./blows.js";
import { habitualMove, isBloodied, whim } from "./habit.js";
import { type Move, moveRefusal, stanceOf } from "./moves.js";
import { dexBonus, isBeaten, type Read, readOf } from "./read.js";
import type { Setup } from "./setup.js";
import { counterTo } from "./stances.js";
import {
  bySeat,
  combatantAt,
  type DuelState,
  type Ending,
  type SeatState,
  type StopCause,
} from "./state.js";
import { speedOf, takeTurn } from "./turn.js";

/** A round that ends the duel before it is fought has no read, no initiative and no events. */
export interface RoundRecord {
  round: number;
  moves: Pair<Move | null>;
  read: Read | null;
  /** Only the order, in the later rounds of a system that is rolled once. */
  initiative: TurnOrder | null;
  events: FightEvent[];
  /** Both seats' hit points after the round. */
  hp: Pair<number>;
  ending: Ending | null;
}

export interface Step {
  state: DuelState;
  record: RoundRecord;
}

function unfought(state: DuelState, moves: Pair<Move | null>, ending: Ending): Step {
  const hp = bySeat((seat) => state.seats[seat].condition.hp);
  return {
    state: { ...state, ending },
    record: { round: state.round, moves, read: null, initiative: null, events: [], hp, ending },
  };
}

function quitting(state: DuelState, kind: "yield" | "forfeit", quit: Pair<boolean>): Ending {
  if (quit[0] && quit[1]) return { kind: "void", winner: null, wounded: false, cause: "both" };
  const loser = quit[0] ? 0 : 1;
  return { kind, winner: foeOf(loser), wounded: state.seats[loser].wounded };
}

function turnOrder(setup: Setup, state: DuelState, moves: Pair<Move>, dice: Dice): TurnOrder {
  const system = INITIATIVES[setup.rules.initiative];
  const { first } = state;
  if (first !== null && !system.everyRound) return { order: [first, foeOf(first)] };
  const inputs = bySeat((side) => {
    const { fighter, habit } = setup.duellists[side];
    const speed = speedOf(setup, state, side, moves[side]);
    const isMonster = habit !== undefined && "whimDie" in habit;
    return {
      side,
      dex: isMonster ? null : fighter.scores.dex,
      dexBonus: dexBonus(setup, side),
      speed,
    };
  });
  return system.roll(inputs, dice);
}

/** A seat's state after its turn. */
export function seatAfter(round: Round, seat: Seat, move: Move): SeatState {
  const { setup, state, read, bout } = round;
  const { potionsDrunk, misses, wounded, offBalance, signatureSpent } = state.seats[seat];
  const drank = bout.events.some(({ kind, by }) => kind === "potion" && by === seat);
  const next: SeatState = {
    condition: bout.sides[seat].condition,
    potionsDrunk: potionsDrunk + Number(drank),
    misses,
    wounded: wounded || bout.hurt[seat],
  };
  // A missed turn does not restore balance.
  const beaten = isBeaten(setup, read, seat) ? read.stances[seat] : move === "missed" && offBalance;
  if (beaten) next.offBalance = beaten;
  if (signatureSpent || spendsSignature(setup, read, seat, move)) next.signatureSpent = true;
  if (setup.duellists[seat].relics)
    next.recent = [...(state.seats[seat].recent ?? []), turnOf(round, seat)].slice(
      -TURNS_REMEMBERED,
    );
  return next;
}

/** Whether the round is one that both missed, and so has no swings. */
export function isIdleRound({ skipsIdleRounds }: Setup, moves: Pair<Move | null>): boolean {
  return skipsIdleRounds === true && moves.every((move) => move === "missed");
}

function fight(setup: Setup, state: DuelState, moves: Pair<Move>, dice: Dice): Step {
  const read = readOf(setup, state, moves, dice);
  const { stances } = read;
  const initiative = turnOrder(setup, state, moves, dice);
  const first = initiative.order[0] === 0 ? 0 : 1;
  const order = [first, foeOf(first)] as const;
  const sides = bySeat((seat) => combatantAt(setup, state, seat));
  const bout = openBout(sides, setup.rules, dice);

  const acting = isIdleRound(setup, moves) ? [] : order;
  const fought: Round = { setup, state, read, bout };
  noteTieWon(fought);
  burnAcid(bout, acting);
  raiseFallen(fought);
  for (const seat of acting) {
    if (victor(bout) === undefined) takeTurn(fought, seat, moves[seat]);
  }
  ageSpells(bout);

  const { events, hurt } = bout;
  const seats = bySeat((seat) => {
    const next = seatAfter(fought, seat, moves[seat]);
    if (!hasRelics(setup)) return next;
    return afterRelics(next, relicActs(events, seat), relicActs(events, foeOf(seat)));
  });
  const { round } = state;
  const winner = victor(bout);
  let ending: Ending | null = null;
  if (winner !== undefined) ending = { kind: "kill", winner, wounded: true };
  else if (round >= setup.limits.rounds) ending = { kind: "draw", winner: null, wounded: false };
  const bloodied = bySeat((seat) => isBloodied(sides[seat].fighter, seats[seat].condition));
  const last = { stances, edge: read.edge, hurt, bloodied };
  const hp = bySeat((seat) => seats[seat].condition.hp);
  return {
    state: { round: ending ? round : round + 1, seats, first, last, ending },
    record: { round, moves, read, initiative, events, hp, ending },
  };
}

/** A monster's move, or if it is off balance in that stance, the stance that has just beaten it. */
export function onBalance(move: Move, { offBalance }: SeatState): Move {
  return offBalance && stanceOf(move) === offBalance ? counterTo(offBalance) : move;
}

function checkedMove(
  setup: Setup,
  state: DuelState,
  seat: Seat,
  given: Move | null,
  dice: Dice,
): Move {
  const { habit } = setup.duellists[seat];
  if (habit?.kind === "mix") return shadeMove(habit, setup, state, seat, dice);
  if (habit?.kind === "rival")
    return drawMove(rivalWeights(habit, state, seat), setup, state, seat, dice);
  const move = habit
    ? onBalance(
        whim(habit, dice) ?? habitualMove(habit, seat, state.round, state.last),
        state.seats[seat],
      )
    : given;
  if (move === null) throw new RangeError(`Seat ${seat} has no move.`);
  const refusal = moveRefusal(setup, state, seat, move);
  if (refusal) throw new RangeError(`Seat ${seat} cannot play ${move}: ${refusal.reason}.`);
  return move;
}

function mustBeOpen({ ending }: DuelState): void {
  if (ending) throw new RangeError("The duel is over.");
}

/** `stepDuel` with given dice. It rolls a monster's whim, the read, initiative, then the turns. */
export function playRound(
  setup: Setup,
  before: DuelState,
  dice: Dice,
  given: Pair<Move | null>,
): Step {
  mustBeOpen(before);
  const yields = bySeat((seat) => given[seat] === "yield" && !setup.duellists[seat].habit);
  if (yields.includes(true)) {
    const moves = bySeat((seat) => (yields[seat] ? "yield" : null));
    return unfought(before, moves, quitting(before, "yield", yields));
  }
  const moves = bySeat((seat) => checkedMove(setup, before, seat, given[seat], dice));
  if (!moves.includes("missed")) return fight(setup, before, moves, dice);

  const seats = bySeat((seat) => ({
    ...before.seats[seat],
    misses: before.seats[seat].misses + Number(moves[seat] === "missed"),
  }));
  const state = { ...before, seats };
  const forfeits = bySeat((seat) => seats[seat].misses >= setup.limits.misses);
  if (!forfeits.includes(true)) return fight(setup, state, moves, dice);
  const quit = isIdleRound(setup, moves) ? ([true, true] as const) : forfeits;
  return unfought(state, moves, quitting(state, "forfeit", quit));
}

export function roundSeed(secret: string, round: number): string {
  return `${secret}:${round}`;
}

/**
 * Fights one round. A seat's move is null if it is a monster, or if the other seat yields.
 * A move that `moveRefusal` refuses throws.
 */
export function stepDuel(
  setup: Setup,
  state: DuelState,
  secret: string,
  moves: Pair<Move | null>,
): Step {
  return playRound(setup, state, seededDice(roundSeed(secret, state.round)), moves);
}

/** Voids a duel from outside, with a last record, so that its transcript verifies too. */
export function stopDuel(state: DuelState, cause: StopCause): Step {
  mustBeOpen(state);
  return unfought(state, [null, null], { kind: "void", winner: null, wounded: false, cause });
}
