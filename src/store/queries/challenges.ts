import { and, desc, eq, gt, isNotNull, isNull, lte, or, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../rows.js";
import { challenges } from "../schema/index.js";
import { LIMIT_PARAM, numbersFrom, param, prepared } from "../statements.js";
import type { Store } from "../store.js";

export type Challenge = Readonly<typeof challenges.$inferSelect>;

export const Challenges: Rows<Challenge, typeof challenges.$inferInsert> = rowsOf(challenges);

const byNumber = Challenges.where(
  and(eq(challenges.serverId, param("serverId")), eq(challenges.number, param("number"))),
);

export function findChallenge(
  store: Store,
  serverId: number,
  number: number,
): Challenge | undefined {
  return byNumber(store, { serverId, number })[0];
}

// The plus signs keep SQLite on the few that are open, rather than on a veteran's month of them.
const offers = Challenges.where(
  and(
    sql`${challenges.expiresAtMs} > 0`,
    or(
      sql`+${challenges.challengerId} = ${param("id")}`,
      sql`+${challenges.rivalId} = ${param("id")}`,
    ),
  ),
  challenges.expiresAtMs,
);

/** The open challenges that a member has made or been sent. */
export function openChallengesOf(store: Store, memberId: number): Challenge[] {
  return offers(store, { id: memberId });
}

// As above, the plus signs keep SQLite on the few that are open.
const toAnyone = Challenges.where(
  and(
    gt(challenges.expiresAtMs, param("nowMs")),
    sql`+${challenges.serverId} = ${param("serverId")}`,
    isNull(sql`+${challenges.rivalId}`),
    eq(challenges.format, param("format")),
  ),
  challenges.expiresAtMs,
);

/** A server's challenges of one format that anyone may still accept, the oldest first. */
export function challengesToAnyone(
  store: Store,
  serverId: number,
  format: string,
  nowMs: number,
): Challenge[] {
  return toAnyone(store, { serverId, format, nowMs });
}

const latest = prepared((store) =>
  store
    .select({ status: challenges.status, offeredAtMs: challenges.offeredAtMs })
    .from(challenges)
    .where(and(eq(challenges.challengerId, param("from")), eq(challenges.rivalId, param("to"))))
    .orderBy(desc(challenges.id))
    .limit(LIMIT_PARAM)
    .prepare(),
);

export function latestChallenges(
  store: Store,
  from: number,
  to: number,
  limit: number,
): Pick<Challenge, "status" | "offeredAtMs">[] {
  return latest(store).all({ from, to, limit });
}

const expired = numbersFrom((store) =>
  store
    .select({ id: challenges.id })
    .from(challenges)
    .where(and(isNotNull(challenges.expiresAtMs), lte(challenges.expiresAtMs, param("nowMs"))))
    .limit(LIMIT_PARAM),
);

export function expiredChallenges(store: Store, nowMs: number, limit: number): Challenge[] {
  return expired(store, { nowMs, limit }).map((id) => Challenges.get(store, id));
}
