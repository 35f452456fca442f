/** What a member can do in any match: move, yield, or leave it. */

import type { Special } from "../../rules/duel/moves.js";
import type { Seat } from "../../rules/fighter.js";
import { matchSubject, redraw } from "../chat/live-messages/subjects.js";
import { awaitsPress } from "../chat/live-messages/tokens.js";
import type { MemberContext, ServerContext } from "../context.js";
import { isRefusal, type Refusal } from "../refusals.js";
import { type Match, Matches, type SeatRow, seatRows } from "../store/queries/matches.js";
import type { Member } from "../store/queries/people.js";
import { submitMove } from "./advance.js";
import { leaveTimeToSee, startClock } from "./clock.js";
import type { ChosenMove } from "./engine.js";
import { engineOf, formatOf } from "./format.js";
import { arrive, type Duel, isLive, matchOf, release } from "./match.js";
import { repost } from "./start.js";

/** The seats that a member of a live match chooses for. It notes that they are there. */
function seatsPlayed(ctx: ServerContext, member: Member, match: Match): SeatRow[] | Refusal {
  const engine = engineOf(ctx, match);
  const own = arrive(ctx, member, match);
  if (!own) return engine.refusals.notSeated;
  if (!isLive(match)) return engine.refusals.over;
  const seats = seatRows(ctx.store, match.id);
  const played = engine.playedFrom(match, seats, own.seat);
  return isRefusal(played) ? played : played.flatMap((seat) => seats[seat] ?? []);
}

/** The seat that was asked for, or else the first of the caller's that has no move yet. */
export function seatToMove(ctx: MemberContext, match: Match, asked?: number): SeatRow | Refusal {
  const played = seatsPlayed(ctx, ctx.member, match);
  if (isRefusal(played)) return played;
  const found = played.find(({ seat, move }) => move === null && seat === (asked ?? seat));
  return found ?? { refused: "already-chosen" };
}

/** Whether the rival can be shown this turn, and so its clock started, only by a new message. */
function needsNewMessage(ctx: MemberContext, match: Match): boolean {
  const { unattended = false } = formatOf(ctx, match);
  return unattended && match.clock === "unseen" && awaitsPress(ctx, matchSubject(match));
}

/** A move is for one round. One that comes late is stale: it is dropped, and the message redrawn. */
export function chooseMove(
  ctx: MemberContext,
  match: Match,
  round: number,
  move: ChosenMove,
  onItsMessage: boolean,
  forSeat?: number,
): "taken" | "stale" | Refusal {
  const engine = engineOf(ctx, match);
  if (!isLive(match) || match.state.round !== round) {
    if (!arrive(ctx, ctx.member, match)) return engine.refusals.notSeated;
    redraw(ctx, matchSubject(match));
    return "stale";
  }
  const seat = seatToMove(ctx, match, forSeat);
  if (isRefusal(seat)) return seat;
  const refusal = engine.moveRefusal(ctx, match, seat, move);
  if (refusal) return refusal;
  // This round's own button shows that it was drawn, whatever became of the report.
  if (onItsMessage) startClock(ctx, match);
  else {
    leaveTimeToSee(ctx, match);
    if (needsNewMessage(ctx, match)) repost(ctx, match);
  }
  submitMove(ctx, match, [seat.seat], move);
  return "taken";
}

export interface SpecialMoves {
  match: Duel;
  seat: Seat;
  specials: Special[];
}

/** For the question that comes before a yield. */
export function mayYield(ctx: MemberContext, match: Match): Match | Refusal {
  const played = seatsPlayed(ctx, ctx.member, match);
  return isRefusal(played) ? played : match;
}

/** Yields every fighter that the member plays. They are free at once, even if the match goes on. */
export function yieldMatch(ctx: ServerContext, member: Member, match: Match): Refusal | undefined {
  const played = seatsPlayed(ctx, member, match);
  if (isRefusal(played)) return played;
  release(ctx, match, member.id);
  const seats = played.map(({ seat }) => seat);
  if (isLive(match)) submitMove(ctx, match, seats, "yield");
  return undefined;
}

/** Notes that the bot failed a fighter's press. If the turn then runs out, the match is void. */
export function markFaulted(ctx: ServerContext, member: Member): void {
  const match = matchOf(ctx, member);
  if (match) Matches.change(ctx.store, match, { faulted: true });
}

/** For a press that was refused, and so stored nothing. It still shows that its player is there. */
export function noteArrival(ctx: ServerContext, member: Member): void {
  const match = matchOf(ctx, member);
  if (match) arrive(ctx, member, match);
}
