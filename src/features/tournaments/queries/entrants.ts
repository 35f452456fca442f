import { and, count, desc, eq, gt, inArray, lte, or, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../../../core/store/rows.js";
import type { Store } from "../../../core/store/store.js";
import { numbersFrom, ONE_ROW, param } from "../../../core/store/store.js";
import { entrants, tallies, tournaments } from "../schema.js";
import { seriesKeyOf, type Tournament } from "./tournaments.js";

export type EntrantRow = Readonly<typeof entrants.$inferSelect>;

export const Entrants: Rows<EntrantRow, typeof entrants.$inferInsert> = rowsOf(entrants);
export const Tallies: Rows<typeof tallies.$inferSelect, typeof tallies.$inferInsert> =
  rowsOf(tallies);

const entrantsIn = Entrants.where(
  and(eq(entrants.tournamentId, param("id")), sql`${entrants.status} != 'reserve'`),
  entrants.id,
);

/** In the order in which they joined, and without the waiting list. */
export function entrantsOf(store: Store, { id }: Tournament): EntrantRow[] {
  return entrantsIn(store, { id });
}

const reservesIn = Entrants.where(
  and(eq(entrants.tournamentId, param("id")), eq(entrants.status, "reserve")),
  entrants.id,
);

/** Its waiting list, in order. */
export function reservesOf(store: Store, { id }: Tournament): EntrantRow[] {
  return reservesIn(store, { id });
}

const excluded = Entrants.where(
  and(
    eq(entrants.serverId, param("serverId")),
    sql`${entrants.excluded} = 1`,
    sql`(select coalesce(series_id, id) from tournaments where id = entrants.tournament_id) = ${param("key")}`,
  ),
);

/** The entries that an organiser removed, from this tournament or another of its series. */
export function exclusionsFrom(store: Store, tournament: Tournament): EntrantRow[] {
  return excluded(store, { serverId: tournament.serverId, key: seriesKeyOf(tournament) });
}

const byMember = Entrants.where(eq(entrants.memberId, param("memberId")), entrants.id);

/** A member's row in every tournament that they have entered. */
export function entrantRowsOf(store: Store, memberId: number): EntrantRow[] {
  return byMember(store, { memberId });
}

const withTrophy = Entrants.where(
  and(
    eq(entrants.memberId, param("memberId")),
    eq(entrants.characterId, param("id")),
    entrants.trophy,
  ),
);

/** A character's row in each tournament that won it a trophy. */
export function trophyRowsOf(
  store: Store,
  { id, memberId }: { id: number; memberId: number },
): EntrantRow[] {
  return withTrophy(store, { id, memberId });
}

const counted = Entrants.where(
  and(eq(entrants.memberId, param("memberId")), gt(entrants.countedAtMs, param("sinceMs"))),
);

export function countedSince(store: Store, memberId: number, sinceMs: number): boolean {
  return counted(store, { memberId, sinceMs }).length > 0;
}

const lastEntered = numbersFrom((store) =>
  store
    .select({ id: entrants.id })
    .from(entrants)
    .crossJoin(tournaments)
    .where(
      and(
        eq(entrants.memberId, param("memberId")),
        eq(tournaments.id, entrants.tournamentId),
        or(
          eq(tournaments.threadId, param("channelId")),
          eq(tournaments.channelId, param("channelId")),
        ),
        lte(tournaments.startedAtMs, param("startedAtMs")),
      ),
    )
    .orderBy(desc(entrants.id))
    .limit(ONE_ROW),
);

/** A fighter's entry in the tournament of a duel. It is found even once the pairing has let the duel go. */
export function entrantInDuel(
  store: Store,
  { channelId, startedAtMs }: { channelId: string; startedAtMs: number },
  memberId: number,
): EntrantRow | undefined {
  const [id] = lastEntered(store, { memberId, channelId, startedAtMs });
  return id === undefined ? undefined : Entrants.get(store, id);
}

const seeded = numbersFrom((store) =>
  store
    .select({ players: count() })
    .from(entrants)
    .where(and(eq(entrants.tournamentId, param("id")), gt(entrants.seed, 0))),
);

/** How many took part. */
export function seededCount(store: Store, id: number): number {
  return seeded(store, { id })[0] ?? 0;
}

/** A member's entries in the running and finished tournaments that they are still in. */
export function standingEntries(store: Store, memberId: number): { key: number; open: boolean }[] {
  return store
    .select({ key: entrants.id, open: eq(tournaments.status, "running").mapWith(Boolean) })
    .from(entrants)
    .crossJoin(tournaments)
    .where(
      and(
        eq(entrants.memberId, memberId),
        sql`${entrants.status} != 'removed'`,
        eq(tournaments.id, entrants.tournamentId),
        inArray(tournaments.status, ["running", "finished"]),
      ),
    )
    .all();
}
