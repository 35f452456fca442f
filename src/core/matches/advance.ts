/** How every match goes on and ends: a round is fought, stored and shown, and the last is paid for. */

import type { Move } from "../../rules/duel/moves.js";
import type { StopCause } from "../../rules/duel/state.js";
import { isPersonal } from "../../rules/rivals/policy.js";
import { matchSubject, redraw } from "../chat/live-messages/subjects.js";
import { awaitsPress } from "../chat/live-messages/tokens.js";
import type { ServerContext } from "../context.js";
import { record } from "../log/log.js";
import { settingsOf } from "../settings/table.js";
import {
  closeSeats,
  type Match,
  Matches,
  Rounds,
  type SeatRow,
  Seats,
  seatRows,
} from "../store/queries/matches.js";
import { Items } from "../store/queries/people.js";
import { LOG_KEPT_MS } from "../time.js";
import { awaitProof, openTurn, startChecking } from "./clock.js";
import type { Bout, Engine } from "./engine.js";
import { engineOf, formatOf } from "./format.js";
import {
  charactersIn,
  isLive,
  type MatchEnding,
  potionsOf,
  type ReadableMatch,
  shadeIn,
} from "./match.js";
import { repost } from "./start.js";

/** The one place where a match ends. It runs once, since only a live match gets here. */
function settle(
  ctx: ServerContext,
  match: ReadableMatch,
  seats: SeatRow[],
  ending: MatchEnding,
): void {
  const { store, nowMs } = ctx;
  const format = formatOf(ctx, match);
  const counts = ending.kind !== "void";
  // A winner who fell has won too, and one who dropped out has not.
  const dropped = "dropped" in ending ? ending.dropped : [];
  const winners = seats.filter(
    ({ team, seat }) => team === ending.winner && !dropped.includes(seat),
  );
  const paid = counts ? format.pay(ctx, { ...match, ending, seats, winners }) : {};

  for (const seat of winners) Seats.change(store, seat, { won: true });
  Matches.change(store, match, {
    status: ending.winner !== null ? "won" : counts ? "drawn" : "void",
    endedAtMs: nowMs,
    keptUntilMs: counts && format.keptForGood ? null : nowMs + LOG_KEPT_MS,
    clock: null,
    deadlineAtMs: null,
  });
  closeSeats(store, match.id);
  const settlement = format.engine.settlement(ctx, seats, paid);
  Matches.change(store, match, { settlement });
  format.onEnded?.(ctx, match.id, ending);
}

/** Writes a bout to the combat log, and takes the potions that were drunk in it out of their packs. */
function storeBout(ctx: ServerContext, match: Match, { seats, events }: Bout): void {
  const shade = shadeIn(ctx, seats[1])?.character;
  const source = { duel: match.number, monster: seats[1].monster, shade };
  if (!match.private && !isPersonal(match.setup))
    record(ctx, charactersIn(ctx, seats), events, source);
  for (const { kind, by } of events) {
    const potion = kind === "potion" && potionsOf(ctx, seats[by].characterId ?? 0)[0];
    if (potion) Items.remove(ctx.store, potion);
  }
}

/** Stores a round, and then opens the next or settles the match, by the settings that it began with. */
function advance(
  outer: ServerContext,
  before: ReadableMatch,
  seats: SeatRow[],
  { state, record: round }: ReturnType<Engine["step"]>,
): void {
  const match = { ...before, state };
  const ctx = { ...outer, settings: settingsOf(match.settings ?? {}) };
  const { store } = ctx;
  const engine = engineOf(ctx, match);
  Rounds.add(store, { serverId: match.serverId, matchId: match.id, record: round });
  for (const bout of engine.bouts(match, seats, round)) storeBout(ctx, match, bout);
  for (const seat of seats) if (seat.move !== null) Seats.change(store, seat, { move: null });

  const revision = redraw(ctx, matchSubject(match));
  const turn = state.ending ? {} : openTurn(ctx, match, revision);
  Matches.change(store, match, { ...turn, state, faulted: false, restarts: 0 });
  if (state.ending) settle(ctx, match, seats, state.ending);
  else engine.afterRound?.(ctx, match, seats, round);
}

/** Gives these seats a move. It fights the round if that completes it, and otherwise shows them ready. */
export function submitMove(
  ctx: ServerContext,
  match: ReadableMatch,
  movers: number[],
  move: Move,
): void {
  const engine = engineOf(ctx, match);
  const moves = ({ seat }: SeatRow): boolean => movers.includes(seat);
  const seats = seatRows(ctx.store, match.id).map((row) => (moves(row) ? { ...row, move } : row));
  if (engine.awaited(match, seats).length === 0) {
    advance(ctx, match, seats, engine.step(match, seats));
    const waiter = seats.find((seat) => !moves(seat) && seat.move !== null);
    if (waiter && formatOf(ctx, match).unattended) repost(ctx, match, waiter.seat);
    return;
  }
  for (const seat of seats.filter(moves)) Seats.change(ctx.store, seat, { move });
  redraw(ctx, matchSubject(match));
}

/** Ends a match, if it is live, at no cost to anyone. */
export function voidMatch(ctx: ServerContext, match: Match, cause: StopCause): void {
  if (!isLive(match)) return;
  const stopped = engineOf(ctx, match).stop(match.state, cause);
  advance(ctx, match, seatRows(ctx.store, match.id), stopped);
}

/** Whether one player's miss would end an unattended match whose message may have been deleted. */
function losesUnchecked(ctx: ServerContext, match: ReadableMatch, late: number[]): boolean {
  if (late.length !== 1 || !formatOf(ctx, match).unattended) return false;
  if (!awaitsPress(ctx, matchSubject(match))) return false;
  const seats = seatRows(ctx.store, match.id).map(
    (row): SeatRow => (late.includes(row.seat) ? { ...row, move: "missed" } : row),
  );
  return Boolean(engineOf(ctx, match).step(match, seats).state.ending);
}

/** Moves the clock to its next phase. After the last, whoever has not chosen misses the turn. */
export function passDeadline(ctx: ServerContext, match: Match): void {
  if (!isLive(match)) throw new Error(`Match ${match.id} has a deadline, and is not live`);
  if (match.clock === "unseen" || match.faulted) voidMatch(ctx, match, "host");
  else if (match.clock === "running" && !formatOf(ctx, match).unattended) startChecking(ctx, match);
  else {
    const late = engineOf(ctx, match).awaited(match, seatRows(ctx.store, match.id));
    if (losesUnchecked(ctx, match, late)) awaitProof(ctx, match);
    else submitMove(ctx, match, late, "missed");
  }
}
