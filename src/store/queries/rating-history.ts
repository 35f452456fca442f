import { and, desc, eq, inArray } from "drizzle-orm";
import { matches, seats } from "../schema/index.js";
import type { RatingChange } from "../schema/json.js";
import { LIMIT_PARAM, param, prepared } from "../statements.js";
import type { Store } from "../store.js";

const latest = prepared((store) =>
  store
    .select({ seat: seats.seat, settlement: matches.settlement })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(
      and(
        eq(seats.memberId, param("memberId")),
        matches.rated,
        inArray(matches.status, ["won", "drawn"]),
      ),
    )
    .orderBy(desc(seats.matchId))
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
