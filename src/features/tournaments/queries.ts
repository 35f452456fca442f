import type { SQLWrapper } from "drizzle-orm";
import {
  and,
  count,
  desc,
  eq,
  gt,
  gte,
  inArray,
  isNotNull,
  isNull,
  lte,
  max,
  or,
  sql,
} from "drizzle-orm";
import type { Section } from "../../core/store/export-sections.js";
import { rowsIn, shownAs } from "../../core/store/export-sections.js";
import { oldestShown } from "../../core/store/queries/live-messages.js";
import type { Member } from "../../core/store/queries/people.js";
import { textAt } from "../../core/store/queries/personal-texts.js";
import { type Rows, rowsOf } from "../../core/store/rows.js";
import type { Store } from "../../core/store/store.js";
import { LIMIT_PARAM, numbersFrom, ONE_ROW, param } from "../../core/store/store.js";
import { entrants, pairings, tallies, tournaments } from "./schema.js";

/** `name` is null if it was given none, or after an erasure. */
export type Tournament = Readonly<typeof tournaments.$inferSelect & { name: string | null }>;
export type EntrantRow = Readonly<typeof entrants.$inferSelect>;
export type Pairing = Readonly<typeof pairings.$inferSelect>;

export const Tournaments: Rows<Tournament, typeof tournaments.$inferInsert> = rowsOf(tournaments, {
  name: textAt("tournaments.name_text_id"),
});
export const Entrants: Rows<EntrantRow, typeof entrants.$inferInsert> = rowsOf(entrants);
export const Pairings: Rows<Pairing, typeof pairings.$inferInsert> = rowsOf(pairings);
export const Tallies: Rows<typeof tallies.$inferSelect, typeof tallies.$inferInsert> =
  rowsOf(tallies);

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

const due = numbersFrom((store) =>
  store
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(isNotNull(tournaments.dueAtMs), lte(tournaments.dueAtMs, param("nowMs"))))
    .orderBy(tournaments.dueAtMs)
    .limit(LIMIT_PARAM),
);

export function dueTournaments(store: Store, nowMs: number, limit: number): number[] {
  return due(store, { nowMs, limit });
}

const running = Tournaments.where(
  and(isNotNull(tournaments.dueAtMs), eq(tournaments.status, "running")),
);

/** In every server. */
export function runningTournaments(store: Store): Tournament[] {
  return running(store, {});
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

/** What all the tournaments of a series share. One that is in none has a key of its own. */
export function seriesKeyOf({ id, seriesId }: Tournament): number {
  return seriesId ?? id;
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

const pairingsIn = Pairings.where(eq(pairings.tournamentId, param("id")), pairings.id);

export function pairingsOf(store: Store, { id }: { id: number }): Pairing[] {
  return pairingsIn(store, { id });
}

const pairingKeysAfter = numbersFrom((store) =>
  store
    .select({ id: pairings.id })
    .from(pairings)
    .where(and(eq(pairings.tournamentId, param("id")), gt(pairings.id, param("afterId"))))
    .orderBy(pairings.id)
    .limit(LIMIT_PARAM),
);

/** A page of its pairings, oldest first. */
export function pairingsAfter(
  store: Store,
  { id }: Tournament,
  afterId: number,
  limit: number,
): Pairing[] {
  return pairingKeysAfter(store, { id, afterId, limit }).map((key) => Pairings.get(store, key));
}

const fought = numbersFrom((store) =>
  store
    .select({ id: pairings.id })
    .from(pairings)
    .where(and(eq(pairings.tournamentId, param("id")), pairings.foughtOut))
    .limit(ONE_ROW),
);

export function hadDuelFoughtOut(store: Store, { id }: Tournament): boolean {
  return fought(store, { id }).length > 0;
}

const unsettled = Pairings.where(
  and(eq(pairings.tournamentId, param("id")), isNull(pairings.result)),
  pairings.id,
);

/** Those that are being awaited or fought. */
export function openPairingsOf(store: Store, { id }: Tournament): Pairing[] {
  return unsettled(store, { id });
}

const byMatch = Pairings.where(eq(pairings.matchId, param("matchId")));

export function pairingFoughtAs(store: Store, matchId: number): Pairing | undefined {
  return byMatch(store, { matchId })[0];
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

const called = numbersFrom((store) =>
  store
    .select({ id: entrants.memberId })
    .from(pairings)
    .innerJoin(entrants, or(eq(entrants.id, pairings.firstId), eq(entrants.id, pairings.secondId)))
    .where(and(eq(pairings.serverId, param("serverId")), isNotNull(pairings.deadlineAtMs))),
);

/** The members whom a pairing is waiting for, in any of a server's tournaments. */
export function calledMembers(store: Store, serverId: number): Set<number> {
  return new Set(called(store, { serverId }));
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

const awaiting = numbersFrom((store) =>
  store
    .select({ id: pairings.id })
    .from(pairings)
    .innerJoin(entrants, or(eq(entrants.id, pairings.firstId), eq(entrants.id, pairings.secondId)))
    .where(
      and(
        eq(pairings.serverId, param("serverId")),
        isNotNull(pairings.deadlineAtMs),
        eq(entrants.memberId, param("id")),
      ),
    ),
);

/** The key of the pairing that is waiting for this member, if one is. */
export function pairingAwaiting(
  store: Store,
  { serverId, id }: { serverId: number; id: number },
): number | undefined {
  return awaiting(store, { serverId, id })[0];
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

/** The keys of an entrant's wins, over anyone or over one member. */
export function pairingsWon(
  store: Store,
  entrantId: number,
  loserId: number | undefined,
): number[] {
  const loser = sql`(select member_id from entrants as losers where losers.id = iif(winner, first_id, second_id))`;
  const won = store.all<{ id: number }>(sql`select pairings.id from entrants cross join pairings
    where entrants.id = ${entrantId} and pairings.tournament_id = entrants.tournament_id
    and iif(winner, second_id, first_id) = entrants.id
    and result = 'won' ${loserId === undefined ? sql`` : sql`and ${loser} = ${loserId}`}
    order by pairings.id`);
  return won.map(({ id }) => id);
}

/** Subqueries for the tournaments that a member entered, and their pairings. With `characterIds`, only as those, and only pairings still on show. */
export function enteredBy(
  store: Store,
  memberId: number,
  characterIds?: number[],
): Record<"tournamentIds" | "pairingIds", SQLWrapper> {
  const theirs = and(
    eq(entrants.memberId, memberId),
    characterIds && inArray(entrants.characterId, characterIds),
  );
  const paired = and(
    eq(pairings.tournamentId, entrants.tournamentId),
    or(eq(pairings.firstId, entrants.id), eq(pairings.secondId, entrants.id)),
    characterIds && gte(pairings.id, oldestShown("pairing")),
  );
  return {
    tournamentIds: store.select({ id: entrants.tournamentId }).from(entrants).where(theirs),
    pairingIds: store
      .select({ id: pairings.id })
      .from(entrants)
      .crossJoin(pairings)
      .where(and(theirs, paired)),
  };
}

const NAMED = isNotNull(tournaments.nameTextId);

const named = Tournaments.where(and(eq(tournaments.organiserId, param("memberId")), NAMED));

/** The tournaments that a member named, with subqueries for their keys and their pairings still on show. */
export function namedBy(
  store: Store,
  memberId: number,
): { rows: Tournament[] } & Record<"tournamentIds" | "pairingIds", SQLWrapper> {
  const theirs = and(eq(tournaments.organiserId, memberId), NAMED);
  const tournamentIds = store.select({ id: tournaments.id }).from(tournaments).where(theirs);
  const shown = and(
    inArray(pairings.tournamentId, tournamentIds),
    gte(pairings.id, oldestShown("pairing")),
  );
  return {
    rows: named(store, { memberId }),
    tournamentIds,
    pairingIds: store.select({ id: pairings.id }).from(pairings).where(shown),
  };
}

/** The keys of a few of a server's tournaments that have a name. */
export function namedIn(store: Store, serverId: number, limit: number): number[] {
  const query = store.select({ id: tournaments.id }).from(tournaments);
  const found = query.where(and(eq(tournaments.serverId, serverId), NAMED)).limit(limit);
  return found.all().map(({ id }) => id);
}

export function tournamentSections(
  store: Store,
  { id, serverId }: Member,
): Record<string, Section> {
  const { tournamentIds, pairingIds } = enteredBy(store, id);
  const theirs = or(eq(tournaments.organiserId, id), inArray(tournaments.id, tournamentIds));
  return {
    tournaments: shownAs(
      rowsIn(store, tournaments, and(eq(tournaments.serverId, serverId), theirs)),
      (key) => Tournaments.get(store, key),
    ),
    entrants: rowsIn(store, entrants, eq(entrants.memberId, id)),
    pairings: rowsIn(store, pairings, inArray(pairings.id, pairingIds)),
  };
}
