import type { Dice } from "../dice.js";
import { foeOf, type Pair, type Seat } from "../fighter.js";
import { tieWinner } from "../relics/cues.js";
import { hasRelics } from "../relics/index.js";
import { RULESETS } from "../rulesets.js";
import { isSignature, type Move, stanceOf } from "./moves.js";
import type { Setup } from "./setup.js";
import { BEATS, type Stance } from "./stances.js";
import { bySeat, type DuelState } from "./state.js";
import { TECHNIQUES } from "./techniques.js";

export interface Contest {
  d20: number;
  dex: number;
  /** The armor's check penalty, 0 or less. */
  armor: number;
  /** From the weapon and from techniques. Absent when it is 0. */
  poise?: number;
  total: number;
}

export interface Read {
  /** What each move counted as. A missed turn has no stance. */
  stances: Pair<Stance | null>;
  edge: Seat | null;
  /**
   * One stance beat the other, a signature move or a relic beat its own stance, a turn was missed,
   * or the stances were equal and dice decided.
   */
  why: "beats" | "signature" | "relic" | "missed" | "contest";
  contest?: Pair<Contest>;
  /** The stance that each was barred from. Only with relics, since otherwise the last read says. */
  barred?: Pair<Stance | null>;
}

export function dexBonus({ rules, duellists }: Setup, seat: Seat): number {
  return RULESETS[rules.ruleset].dexInitiative(duellists[seat].fighter.scores.dex);
}

/** What a seat adds to its d20 on equal stances. */
export function contestBonuses(
  setup: Setup,
  state: DuelState,
  seat: Seat,
): Omit<Contest, "d20" | "total"> {
  const { checkPenalty: armor, style, techniques = [] } = setup.duellists[seat];
  const isOff = (who: Seat): boolean => state.seats[who].offBalance !== undefined;
  const offBalance = { own: isOff(seat), foe: isOff(foeOf(seat)) };
  const trained = techniques.some((name) => TECHNIQUES[name].addsPoise?.(offBalance));
  const poise = (style?.poise ?? 0) + (trained ? (setup.reads?.poise ?? 0) : 0);
  return { dex: dexBonus(setup, seat), armor, ...(poise !== 0 && { poise }) };
}

/** The read, unless it takes dice to settle. */
export function plainRead(setup: Setup, moves: Pair<Move>): Read | undefined {
  const stances = bySeat((seat) => stanceOf(moves[seat]));
  const [first, second] = stances;
  if (!first) return { stances, edge: second ? 1 : null, why: "missed" };
  if (!second) return { stances, edge: 0, why: "missed" };
  if (first !== second) return { stances, edge: BEATS[first] === second ? 0 : 1, why: "beats" };
  const beatsOwn = bySeat(
    (seat) => isSignature(moves[seat]) && setup.duellists[seat].signature?.beatsOwn === true,
  );
  return beatsOwn[0] === beatsOwn[1]
    ? undefined
    : { stances, edge: beatsOwn[0] ? 0 : 1, why: "signature" };
}

function settledRead(setup: Setup, state: DuelState, moves: Pair<Move>, dice: Dice): Read {
  const settled = plainRead(setup, moves);
  if (settled) return settled;

  const stances = bySeat((seat) => stanceOf(moves[seat]));
  const claims = bySeat((seat) => tieWinner(setup, state, seat, stances[seat]) !== undefined);
  if (claims[0] !== claims[1]) return { stances, edge: claims[0] ? 0 : 1, why: "relic" };

  const contest = bySeat((seat): Contest => {
    const [d20, bonuses] = [dice.roll(20), contestBonuses(setup, state, seat)];
    return { d20, ...bonuses, total: d20 + bonuses.dex + bonuses.armor + (bonuses.poise ?? 0) };
  });
  const lead = contest[0].total - contest[1].total;
  return { stances, edge: lead === 0 ? null : lead > 0 ? 0 : 1, why: "contest", contest };
}

export function readOf(setup: Setup, state: DuelState, moves: Pair<Move>, dice: Dice): Read {
  const read = settledRead(setup, state, moves, dice);
  if (!hasRelics(setup)) return read;
  return { ...read, barred: bySeat((seat) => state.seats[seat].offBalance ?? null) };
}

/**
 * Whether the seat won the edge by its stance or the foe's missed turn, and not by a contest roll.
 */
export function outReads({ edge, why }: Read, seat: Seat): boolean {
  return edge === seat && why !== "contest";
}

/** Whether the seat's stance was beaten, under rules in which that costs its turn and its balance. */
export function isBeaten(
  { reads }: Pick<Setup, "reads">,
  { edge, why }: Read,
  seat: Seat,
): boolean {
  return reads !== undefined && edge === foeOf(seat) && why !== "contest" && why !== "missed";
}
