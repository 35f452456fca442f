/** A member's slow duels: how many they may have, and which of them wait for a move. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { awaitsProof, earliestDeadlineMs } from "../../core/matches/clock.js";
import { formatOf, formatsThat } from "../../core/matches/format.js";
import type { Refusal } from "../../core/refusals.js";
import { liveMatchesOf, type Match, Matches, seatRows } from "../../core/store/queries/matches.js";
import { Characters, type Member } from "../../core/store/queries/people.js";
import { endedSince } from "./queries.js";

export const MOST_SLOW_DUELS = 5;

/** As one of its two players sees it. */
export interface SlowDuel {
  number: number;
  rivalId: number | null;
  rival: string | null;
  /** The member has yet to choose in this round. */
  toMove: boolean;
  /** The rival's time is up, and a press on the duel's message would end it. */
  toClaim: boolean;
  dueAtMs: number;
  result: "won" | "lost" | "undecided";
}

function seenBy(ctx: ServerContext, member: Member, match: Match): SlowDuel {
  const { store, nowMs } = ctx;
  const seats = seatRows(store, match.id);
  const own = seats.find(({ memberId }) => memberId === member.id);
  const theirs = seats.find((seat) => seat !== own);
  return {
    number: match.number,
    rivalId: theirs?.memberId ?? null,
    rival: Characters.find(store, theirs?.characterId ?? 0)?.name ?? null,
    toMove: match.status === "live" && own?.move === null,
    toClaim: own?.move !== null && awaitsProof(ctx, match),
    dueAtMs: earliestDeadlineMs(nowMs, match),
    result: own?.won ? "won" : theirs?.won ? "lost" : "undecided",
  };
}

/** Those that wait for the member come first, and then the soonest due. */
export function slowDuelsOf(ctx: ServerContext, member: Member): SlowDuel[] {
  return liveMatchesOf(ctx.store, member.id)
    .filter((match) => formatOf(ctx, match).unattended)
    .map((match) => seenBy(ctx, member, match))
    .sort(
      (a, b) =>
        Number(b.toMove || b.toClaim) - Number(a.toMove || a.toClaim) || a.dueAtMs - b.dueAtMs,
    );
}

/** The caller's that have ended since then, the latest first. */
export function slowDuelsEnded(ctx: MemberContext, sinceMs: number): SlowDuel[] {
  const { store, member } = ctx;
  return endedSince(store, member.id, sinceMs, formatsThat(ctx, "unattended")).map((id) =>
    seenBy(ctx, member, Matches.get(store, id)),
  );
}

/** Why the caller cannot begin another slow duel, with this rival or with anyone. */
export function whyNoSlowDuel(
  ctx: MemberContext,
  rival: Member | undefined,
  name: string | null,
): Refusal | undefined {
  const own = slowDuelsOf(ctx, ctx.member);
  const shared = own.find(({ rivalId }) => rivalId === rival?.id);
  if (shared) return { refused: "slow-duel-under-way", name: shared.rival, number: shared.number };
  if (own.length >= MOST_SLOW_DUELS) return { refused: "slow-duels-full", limit: MOST_SLOW_DUELS };
  return rival && slowDuelsOf(ctx, rival).length >= MOST_SLOW_DUELS
    ? { refused: "target-slow-duels-full", name, limit: MOST_SLOW_DUELS }
    : undefined;
}
