/** Rated matches: a member's results in them, and what is needed to work the ratings out again. */
import {
  and,
  count,
  desc,
  eq,
  gte,
  inArray,
  isNotNull,
  lt,
  notExists,
  type SQL,
  sql,
} from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Pair } from "../../../rules/fighter.js";
import { matches, ratings, seats, servers } from "../schema/index.js";
import type { MatchPlace, RatingChange } from "../schema/json.js";
import { LIMIT_PARAM, numbersFrom, ONE_ROW, param, prepared, type Store } from "../store.js";
import { type Server, Servers } from "./servers.js";

const results = prepared((store) =>
  store
    .select({ wins: sql<number>`total(${seats.won})`, played: count() })
    .from(seats)
    .where(
      and(
        eq(seats.memberId, param("memberId")),
        eq(seats.rivalId, param("rivalId")),
        gte(seats.endedAtMs, param("sinceMs")),
      ),
    )
    .prepare(),
);

/** Two members' rated matches since a time, as the first of them would count them. */
export function ratedResults(
  store: Store,
  first: number,
  second: number,
  sinceMs: number,
): { wins: number; losses: number; played: number } {
  const own = results(store).get({ memberId: first, rivalId: second, sinceMs });
  const theirs = results(store).get({ memberId: second, rivalId: first, sinceMs });
  return { wins: own?.wins ?? 0, losses: theirs?.wins ?? 0, played: own?.played ?? 0 };
}

/** The keys of up to `limit` rated matches that a member won, lost or drew between two times. */
export const ratedMatchesBetween: (
  store: Store,
  span: { memberId: number; sinceMs: number; beforeMs: number; limit: number },
) => number[] = numbersFrom((store) =>
  store
    .select({ id: seats.matchId })
    .from(seats)
    .where(
      and(
        eq(seats.memberId, param("memberId")),
        isNotNull(seats.rivalId),
        gte(seats.endedAtMs, param("sinceMs")),
        lt(seats.endedAtMs, param("beforeMs")),
      ),
    )
    .limit(LIMIT_PARAM),
);

/** `rated = 1` is spelt out so that SQLite uses the partial index. */
const movedRatings = sql`${matches.rated} = 1 and json_type(${matches.settlement}, '$.ratings') = 'array'`;
const isLater = sql`(${matches.endedAtMs}, ${matches.id}) > (${param("endedAtMs")}, ${param("id")})`;

function oneOf(column: SQLiteColumn, ids: readonly (number | null)[]): SQL {
  return inArray(column, sql`(select value from json_each(${JSON.stringify(ids)}))`);
}

/** Takes the rating changes out of these matches' settlements. */
export function unrateMatches(store: Store, ids: readonly number[]): void {
  store
    .update(matches)
    .set({ settlement: sql`json_remove(${matches.settlement}, '$.ratings')` })
    .where(oneOf(matches.id, ids))
    .run();
}

/** Of these members, removes the rating of each who has no match left that moved it. */
export function removeUnfoundedRatings(store: Store, memberIds: readonly (number | null)[]): void {
  const played = store
    .select({ id: matches.id })
    .from(seats)
    .crossJoin(matches)
    .where(and(eq(seats.memberId, ratings.id), eq(matches.id, seats.matchId), movedRatings));
  store
    .delete(ratings)
    .where(and(oneOf(ratings.id, memberIds), notExists(played)))
    .run();
}

export interface RatedMatch extends MatchPlace {
  /** False only where the ending says that no loser was hurt. A damaged state says nothing. */
  wounded: boolean;
}

const endedWounded = sql`iif(json_valid(${matches.state}), ${matches.state} ->> '$.ending.wounded', 1) is not 0`;

const following = prepared((store) =>
  store
    .select({
      id: matches.id,
      endedAtMs: sql<number>`${matches.endedAtMs}`,
      wounded: endedWounded.mapWith(Boolean),
    })
    .from(matches)
    .where(and(eq(matches.serverId, param("serverId")), movedRatings, isLater))
    .orderBy(matches.endedAtMs, matches.id)
    .limit(LIMIT_PARAM)
    .prepare(),
);

/** A server's next few, in the order in which they ended. */
export function ratedMatchesAfter(
  store: Store,
  serverId: number,
  place: MatchPlace,
  limit: number,
): RatedMatch[] {
  return following(store).all({ serverId, limit, ...place });
}

const laterOf = numbersFrom((store) =>
  store
    .select({ id: matches.id })
    .from(seats)
    .crossJoin(matches)
    .where(
      and(
        eq(seats.memberId, param("memberId")),
        isNotNull(seats.rivalId),
        gte(seats.endedAtMs, param("endedAtMs")),
        eq(matches.id, seats.matchId),
        isLater,
        movedRatings,
      ),
    )
    .orderBy(desc(seats.endedAtMs))
    .limit(ONE_ROW),
);

export function wasRatedAfter(store: Store, memberId: number, place: MatchPlace): boolean {
  return laterOf(store, { memberId, ...place }).length > 0;
}

const rewrite = prepared((store) =>
  store
    .update(matches)
    .set({
      settlement: sql`json_set(${matches.settlement}, '$.ratings', json(${param("changes")}))`,
    })
    .where(eq(matches.id, param("id")))
    .prepare(),
);

export function saveRatingChanges(store: Store, id: number, changes: Pair<RatingChange>): void {
  rewrite(store).run({ id, changes: JSON.stringify(changes) });
}

const rerating = numbersFrom((store) =>
  store.select({ id: servers.id }).from(servers).where(isNotNull(servers.reratedTo)).limit(ONE_ROW),
);

/** A server whose ratings are being worked out again. */
export function serverToRerate(store: Store): Server | undefined {
  const [id] = rerating(store, {});
  return id === undefined ? undefined : Servers.get(store, id);
}
