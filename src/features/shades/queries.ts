import type { SQL, SQLWrapper } from "drizzle-orm";
import { and, desc, eq, inArray, isNotNull, isNull, ne, not, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { SeatRow } from "../../core/store/queries/matches.js";
import { type Match, Matches } from "../../core/store/queries/matches.js";
import {
  characters,
  matches,
  members,
  ratings,
  rounds,
  seats,
} from "../../core/store/schema/index.js";
import type { Store, Values } from "../../core/store/store.js";
import { LIMIT_PARAM, numbersFrom, param, prepared } from "../../core/store/store.js";
import type { Read } from "../../rules/duel/read.js";
import type { Setup } from "../../rules/duel/setup.js";
import type { Pair } from "../../rules/fighter.js";

const decided = prepared((store) =>
  store
    .select({ matchId: seats.matchId, seat: seats.seat, characterId: seats.characterId })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(
      and(
        eq(seats.memberId, param("memberId")),
        eq(matches.engine, "duel"),
        sql`${matches.format} in (select value from json_each(${param("formats")}))`,
        inArray(matches.status, ["won", "drawn"]),
      ),
    )
    .orderBy(desc(seats.matchId))
    .limit(LIMIT_PARAM)
    .prepare(),
);

/** A member's seats in matches of these formats that were won or drawn, newest first. */
export function decidedSeats(
  store: Store,
  memberId: number,
  formats: readonly string[],
  limit: number,
): Pick<SeatRow, "matchId" | "seat" | "characterId">[] {
  return decided(store).all({ memberId, formats: JSON.stringify(formats), limit });
}

const rivals = alias(seats, "rivals");

const meetings = prepared((store) =>
  store
    .select({
      own: { characterId: seats.characterId, won: seats.won },
      rival: { characterId: rivals.characterId, won: rivals.won },
    })
    .from(seats)
    .innerJoin(rivals, and(eq(rivals.matchId, seats.matchId), ne(rivals.seat, seats.seat)))
    .where(and(eq(seats.memberId, param("memberId")), eq(seats.rivalId, param("rivalId"))))
    .orderBy(desc(seats.endedAtMs))
    .limit(LIMIT_PARAM)
    .prepare(),
);

/** Two members' latest rated matches against each other, newest first. */
export function latestMeetings(
  store: Store,
  memberId: number,
  rivalId: number,
  limit: number,
): { characterIds: Pair<number | null>; won: Pair<boolean> }[] {
  return meetings(store)
    .all({ memberId, rivalId, limit })
    .map(({ own, rival }) => ({
      characterIds: [own.characterId, rival.characterId],
      won: [own.won, rival.won],
    }));
}

const revealed = prepared((store) =>
  store
    .select({
      rules: sql<string | null>`${matches.setup} ->> '$.reads'`,
      reads: sql<string>`(select json_group_array(record -> '$.read' order by rounds.id)
        from ${rounds} where match_id = matches.id and record ->> '$.read' is not null)`,
    })
    .from(matches)
    .where(eq(matches.id, param("matchId")))
    .prepare(),
);

/** The read of each round that a duel has fought, and the rules for it. Its events are not parsed. */
export function readsOf(
  store: Store,
  matchId: number,
): { setup: Pick<Setup, "reads">; reads: Read[] } {
  const { rules = null, reads = "[]" } = revealed(store).get({ matchId }) ?? {};
  return {
    setup: rules === null ? {} : { reads: JSON.parse(rules) as NonNullable<Setup["reads"]> },
    reads: JSON.parse(reads) as Read[],
  };
}

const waiting = numbersFrom((store) =>
  store
    .select({ id: seats.matchId })
    .from(characters)
    // A cross join fixes SQLite's order, so that it does not read every monster's seat.
    .crossJoin(seats)
    .where(
      and(
        eq(characters.memberId, param("memberId")),
        eq(seats.characterId, characters.id),
        isNull(seats.memberId),
        isNull(seats.endedAtMs),
      ),
    ),
);

/** The unfinished fights of others against a member's shade. */
export function liveShadeFights(store: Store, memberId: number): Match[] {
  return waiting(store, { memberId }).map((id) => Matches.get(store, id));
}

function nearestAmong(memberIds: SQL): (store: Store, values: Values) => number[] {
  return numbersFrom((store) =>
    store
      .select({ id: members.id })
      .from(members)
      .innerJoin(characters, eq(characters.id, members.characterId))
      .leftJoin(ratings, eq(ratings.id, members.id))
      .where(
        and(
          inArray(members.id, memberIds),
          isNotNull(members.seenAtMs),
          isNull(members.optOutAtMs),
          not(members.barred),
          not(members.hasLeft),
        ),
      )
      .orderBy(
        sql`abs(coalesce(${ratings.score}, ${param("unrated")}) - ${param("score")})`,
        sql`abs(${characters.level} - ${param("level")})`,
        desc(members.seenAtMs),
      )
      .limit(LIMIT_PARAM),
  );
}

/** Those this near in rating are tried first, so that a large server is seldom read through. */
const CLOSE_RATING = 10;

const isClose = sql`server_id = ${param("serverId")} and score between ${param("lowest")} and ${param("highest")}`;

// Each half has an index. One who erased and came back is unlisted until their next ranked duel.
const nearestOfClose = nearestAmong(sql`(select id from ratings where listed = 1 and ${isClose}
  union all select id from ratings where listed = 0 and ${isClose})`);
const nearestOfAll = nearestAmong(
  sql`(select id from members where server_id = ${param("serverId")})`,
);

/** The keys of members with a shade, by nearness in rating and then in level. */
export function shadeOwnersNear(
  store: Store,
  near: { serverId: number; score: number; unrated: number; level: number; limit: number },
): number[] {
  const [lowest, highest] = [near.score - CLOSE_RATING, near.score + CLOSE_RATING];
  const unratedAreClose = near.unrated >= lowest && near.unrated <= highest;
  const close = unratedAreClose ? [] : nearestOfClose(store, { ...near, lowest, highest });
  return close.length === near.limit ? close : nearestOfAll(store, near);
}

/** A subquery for the fights against the shades of these characters. */
export function fightsOfShades(characterIds: SQLWrapper | number[]): SQLWrapper {
  // Left to choose, SQLite takes the index by member, and reads every monster's seat in every server.
  return sql`(select match_id from seats indexed by seats_shade
    where ${inArray(seats.characterId, characterIds)} and member_id is null and character_id is not null)`;
}
