import { and, count, desc, eq, gt, inArray, isNotNull, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../rows.js";
import { matches, members, ratings, seats } from "../schema/index.js";
import type { RatingChange } from "../schema/json.js";
import { LIMIT_PARAM, param, prepared, type Store } from "../store.js";
import { MEMBER_NAME } from "./people.js";

export type Rating = Readonly<typeof ratings.$inferSelect>;
export const Ratings: Rows<Rating, typeof ratings.$inferInsert> = rowsOf(ratings);

export interface Rated {
  rating: Rating;
  name: string | null;
}

const listed = and(sql`listed = 1`, eq(ratings.serverId, param("serverId")));

const order = [desc(ratings.score), desc(ratings.id)];

// The rows before the page are skipped in the index, and only those on it are read.
const page = prepared((store) => {
  const onPage = store
    .select({ id: ratings.id })
    .from(ratings)
    .where(listed)
    .orderBy(...order)
    .limit(LIMIT_PARAM)
    .offset(param("offset"));
  return store
    .select({ rating: ratings, name: MEMBER_NAME })
    .from(ratings)
    .innerJoin(members, eq(members.id, ratings.id))
    .where(inArray(ratings.id, onPage))
    .orderBy(...order)
    .prepare();
});

export function ratingRows(store: Store, serverId: number, offset: number, limit: number): Rated[] {
  return page(store).all({ serverId, offset, limit });
}

const ahead = prepared((store) =>
  store
    .select({ ahead: count() })
    .from(ratings)
    .where(and(listed, gt(ratings.score, param("score"))))
    .prepare(),
);

/** How many have a higher rating. Equal ratings share a place. */
export function ratedAhead(store: Store, place: Pick<Rating, "serverId" | "score">): number {
  return ahead(store).get(place)?.ahead ?? 0;
}

const latest = prepared((store) =>
  store
    .select({ seat: seats.seat, settlement: matches.settlement })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(eq(seats.memberId, param("memberId")), isNotNull(seats.rivalId)))
    .orderBy(desc(seats.endedAtMs), desc(seats.id))
    .limit(LIMIT_PARAM)
    .prepare(),
);

/** How a member's latest rated matches moved their rating, oldest first. */
export function ratingChanges(store: Store, memberId: number, limit: number): RatingChange[] {
  return latest(store)
    .all({ memberId, limit })
    .flatMap(
      ({ seat, settlement }) =>
        (typeof settlement?.ratings === "object" && settlement.ratings[seat]) || [],
    )
    .reverse();
}
