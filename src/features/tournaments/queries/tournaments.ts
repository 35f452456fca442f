import { and, desc, eq, gt, inArray, isNotNull, isNull, lte, max, or } from "drizzle-orm";
import { textAt } from "../../../core/store/queries/personal-texts.js";
import { type DueKeys, dueKeys, type Rows, rowsOf } from "../../../core/store/rows.js";
import type { Store } from "../../../core/store/store.js";
import { numbersFrom, ONE_ROW, param } from "../../../core/store/store.js";
import { tournaments } from "../schema.js";

/** `name` is null if it was given none, or after an erasure. */
export type Tournament = Readonly<typeof tournaments.$inferSelect & { name: string | null }>;

export const Tournaments: Rows<Tournament, typeof tournaments.$inferInsert> = rowsOf(tournaments, {
  name: textAt("tournaments.name_text_id"),
});

const byNumber = Tournaments.where(
  and(eq(tournaments.serverId, param("serverId")), eq(tournaments.number, param("number"))),
);

export function findTournament(
  store: Store,
  serverId: number,
  number: number,
): Tournament | undefined {
  return byNumber(store, { serverId, number })[0];
}

export function lastTournamentNumber(store: Store, serverId: number): number {
  const query = store.select({ last: max(tournaments.number) }).from(tournaments);
  return query.where(eq(tournaments.serverId, serverId)).get()?.last ?? 0;
}

const latestIn = [tournaments.channelId, tournaments.threadId].map((place) =>
  numbersFrom((store) =>
    store
      .select({ id: tournaments.id })
      .from(tournaments)
      .where(eq(place, param("channelId")))
      .orderBy(desc(tournaments.id))
      .limit(ONE_ROW),
  ),
);

/** The latest that was made in this channel, or whose thread this is. */
export function latestTournamentIn(
  store: Store,
  serverId: number,
  channelId: string,
): Tournament | undefined {
  const found = Tournaments.find(
    store,
    Math.max(0, ...latestIn.flatMap((query) => query(store, { channelId }))),
  );
  return found?.serverId === serverId ? found : undefined;
}

/** Newest first. */
export function tournamentsWith(
  store: Store,
  serverId: number,
  statuses: Tournament["status"][],
  limit: number,
): Tournament[] {
  return store
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(eq(tournaments.serverId, serverId), inArray(tournaments.status, statuses)))
    .orderBy(desc(tournaments.number))
    .limit(limit)
    .all()
    .map(({ id }) => Tournaments.get(store, id));
}

export const dueTournaments: DueKeys = dueKeys(tournaments, tournaments.dueAtMs);

const running = Tournaments.where(
  and(isNotNull(tournaments.dueAtMs), eq(tournaments.status, "running")),
);

/** In every server. */
export function runningTournaments(store: Store): Tournament[] {
  return running(store, {});
}

const checkingIn = Tournaments.where(
  and(
    isNotNull(tournaments.dueAtMs),
    lte(tournaments.dueAtMs, param("atMs")),
    lte(tournaments.scheduledAtMs, param("atMs")),
    eq(tournaments.status, "open"),
    tournaments.checksIn,
  ),
);

/** Those with a check-in that are to start by then, in every server. */
export function checkingInBefore(store: Store, atMs: number): Tournament[] {
  return checkingIn(store, { atMs });
}

const current = Tournaments.where(
  and(isNotNull(tournaments.dueAtMs), eq(tournaments.serverId, param("serverId"))),
);

/** Those of a server that are open or running. */
export function currentTournamentsOf(store: Store, serverId: number): Tournament[] {
  return current(store, { serverId });
}

const organised = Tournaments.where(
  and(
    eq(tournaments.serverId, param("serverId")),
    eq(tournaments.organiserId, param("id")),
    eq(tournaments.byMember, true),
    or(isNull(tournaments.endedAtMs), gt(tournaments.endedAtMs, param("sinceMs"))),
  ),
  tournaments.number,
);

/** Those that a member made as no moderator, and that had not ended by then. Oldest first. */
export function organisedSince(
  store: Store,
  { serverId, id }: { serverId: number; id: number },
  sinceMs: number,
): Tournament[] {
  return organised(store, { serverId, id, sinceMs });
}

/** What all the tournaments of a series share. One that is in none has a key of its own. */
export function seriesKeyOf({ id, seriesId }: Tournament): number {
  return seriesId ?? id;
}
