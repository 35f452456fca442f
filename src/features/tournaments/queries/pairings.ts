import { and, eq, gt, isNotNull, isNull, or, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../../../core/store/rows.js";
import type { Store } from "../../../core/store/store.js";
import { LIMIT_PARAM, numbersFrom, ONE_ROW, param } from "../../../core/store/store.js";
import { entrants, pairings } from "../schema.js";
import type { Tournament } from "./tournaments.js";

export type Pairing = Readonly<typeof pairings.$inferSelect>;

export const Pairings: Rows<Pairing, typeof pairings.$inferInsert> = rowsOf(pairings);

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
