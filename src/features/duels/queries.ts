import type { SQLWrapper } from "drizzle-orm";
import { and, desc, eq, gt, gte, inArray, isNull, ne, or, sql } from "drizzle-orm";
import type { AppContext, ServerContext } from "../../core/context.js";
import type { Section } from "../../core/store/export-sections.js";
import { rowsIn, shownAs } from "../../core/store/export-sections.js";
import { dueKeys, type Rows, rowsOf } from "../../core/store/rows.js";
import { matches, members, seats } from "../../core/store/schema/index.js";
import type { Store } from "../../core/store/store.js";
import { LIMIT_PARAM, numbersFrom, param, prepared } from "../../core/store/store.js";
import { challenges } from "./schema.js";

export type Challenge = Readonly<typeof challenges.$inferSelect>;

export const Challenges: Rows<Challenge, typeof challenges.$inferInsert> = rowsOf(challenges);

const byNumber = Challenges.where(
  and(eq(challenges.serverId, param("serverId")), eq(challenges.number, param("number"))),
);

export function challengeNumbered(
  { store, server }: ServerContext,
  number: number,
): Challenge | undefined {
  return byNumber(store, { serverId: server.id, number })[0];
}

// The plus signs keep SQLite on the few that are open in a server, rather than on a veteran's month of them.
const offers = Challenges.where(
  and(
    sql`${challenges.serverId} = (select ${members.serverId} from ${members} where ${members.id} = ${param("id")})`,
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

// As above, the plus sign keeps SQLite on the few that are open.
const toAnyone = Challenges.where(
  and(
    gt(challenges.expiresAtMs, param("nowMs")),
    eq(challenges.serverId, param("serverId")),
    isNull(sql`+${challenges.rivalId}`),
    eq(challenges.format, param("format")),
  ),
  challenges.expiresAtMs,
);

/** A server's challenges of one format that anyone may still accept, the oldest first. */
export function waitingOn(
  { store, nowMs }: AppContext,
  { serverId, format }: Pick<Challenge, "serverId" | "format">,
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

const expired = dueKeys(challenges, challenges.expiresAtMs);

export function expiredChallenges(store: Store, nowMs: number, limit: number): Challenge[] {
  return expired(store, nowMs, limit).map((id) => Challenges.get(store, id));
}

/** A challenge in the shape of an exported match. Its fields are listed, to keep the secret out. */
function exportedChallenge(store: Store, id: number): object {
  const { number, status, format, challengerId, rivalId, channelId, offeredAtMs, endedAtMs } =
    Challenges.get(store, id);
  const sides = { member0: challengerId, member1: rivalId, monster: null };
  const unplayed = { setup: null, rounds: [], settlement: null };
  return {
    number,
    status,
    terms: format,
    ...sides,
    channelId,
    offeredAtMs,
    endedAtMs,
    ...unplayed,
  };
}

/** Export rows for the challenges, by or to a member, that led to no match. */
export function challengeSection(store: Store, memberId: number): Section {
  const party = or(eq(challenges.challengerId, memberId), eq(challenges.rivalId, memberId));
  const unplayed = rowsIn(store, challenges, and(party, ne(challenges.status, "accepted")));
  return shownAs(unplayed, (id) => exportedChallenge(store, id));
}

/** A subquery for the challenges that name one of these characters of a member. */
export function challengesNaming(
  store: Store,
  memberId: number,
  characterIds: number[],
): SQLWrapper {
  const { challengerId, challengerCharacterId, rivalId, rivalCharacterId } = challenges;
  const made = and(eq(challengerId, memberId), inArray(challengerCharacterId, characterIds));
  const received = and(eq(rivalId, memberId), inArray(rivalCharacterId, characterIds));
  return store.select({ id: challenges.id }).from(challenges).where(or(made, received));
}

/** When the latest stored challenge to a member ended, or will at the latest. 0 if there is none. */
export function lastChallengedAtMs(store: Store, memberId: number): number {
  const atMs = sql<number | null>`max(coalesce(ended_at_ms, expires_at_ms))`;
  const query = store.select({ atMs }).from(challenges).where(eq(challenges.rivalId, memberId));
  return query.get()?.atMs ?? 0;
}

const seenSince = numbersFrom((store) =>
  store
    .select({ id: members.id })
    .from(members)
    .where(
      and(
        eq(members.serverId, param("serverId")),
        gte(members.awayUntilMs, param("sinceMs")),
        eq(members.barred, false),
        eq(members.hasLeft, false),
      ),
    )
    .limit(LIMIT_PARAM),
);

/** A few of the members who have come to the bot since then, and can still fight. */
export function membersSeenSince(
  store: Store,
  serverId: number,
  sinceMs: number,
  limit: number,
): number[] {
  return seenSince(store, { serverId, sinceMs, limit });
}

/** Of a member's matches, only this many of the latest are searched. */
const MATCHES_SEARCHED = 100;

const lately = prepared((store) => {
  const latest = store
    .select({ id: seats.matchId, endedAtMs: seats.endedAtMs })
    .from(seats)
    .where(eq(seats.memberId, param("memberId")))
    .orderBy(desc(seats.matchId))
    .limit(MATCHES_SEARCHED)
    .as("latest");
  return store
    .select({ id: matches.id, format: matches.format })
    .from(latest)
    .innerJoin(matches, eq(matches.id, latest.id))
    .where(gt(latest.endedAtMs, param("sinceMs")))
    .orderBy(desc(latest.endedAtMs))
    .prepare();
});

/** The keys of a member's matches of these formats that ended after a time, the latest first. */
export function endedSince(
  store: Store,
  memberId: number,
  sinceMs: number,
  formats: readonly string[],
): number[] {
  return lately(store)
    .all({ memberId, sinceMs })
    .flatMap(({ id, format }) => (formats.includes(format) ? id : []));
}
