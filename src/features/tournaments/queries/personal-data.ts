/** The rows that name a member, for an export, an erasure and a purge. */

import type { SQLWrapper } from "drizzle-orm";
import { and, eq, gte, inArray, isNotNull, or } from "drizzle-orm";
import type { Section } from "../../../core/store/export-sections.js";
import { rowsIn, shownAs } from "../../../core/store/export-sections.js";
import { oldestShown } from "../../../core/store/queries/live-messages.js";
import type { Member } from "../../../core/store/queries/people.js";
import type { Store } from "../../../core/store/store.js";
import { param } from "../../../core/store/store.js";
import { entrants, pairings, tournaments } from "../schema.js";
import { type Tournament, Tournaments } from "./tournaments.js";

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
