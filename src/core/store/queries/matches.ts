import { and, count, desc, eq, gte, inArray, isNull, ne, type SQLWrapper, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { RoundRecord } from "../../../rules/duel/step.js";
import type { MeleeRound } from "../../../rules/melee/step.js";
import { rowsIn, type Section, shownAs } from "../export-sections.js";
import { type Rows, rowsOf } from "../rows.js";
import { matches, members, rounds, seats } from "../schema/index.js";
import { LIMIT_PARAM, numbersFrom, param, prepared, type Store } from "../store.js";
import { oldestShown } from "./live-messages.js";

export type Match = Readonly<typeof matches.$inferSelect>;
export type SeatRow = Readonly<typeof seats.$inferSelect>;

export const Matches: Rows<Match, typeof matches.$inferInsert> = rowsOf(matches);
export const Seats: Rows<SeatRow, typeof seats.$inferInsert> = rowsOf(seats);
export const Rounds: Rows<typeof rounds.$inferSelect, typeof rounds.$inferInsert> = rowsOf(rounds);

const byNumber = Matches.where(
  and(eq(matches.serverId, param("serverId")), eq(matches.number, param("number"))),
);

export function findMatch(store: Store, serverId: number, number: number): Match | undefined {
  return byNumber(store, { serverId, number })[0];
}

export const seatRows = Seats.listBy(seats.matchId, { orderBy: seats.seat });

const newestRounds = prepared((store) =>
  store
    .select({ record: rounds.record })
    .from(rounds)
    .where(eq(rounds.matchId, param("matchId")))
    .orderBy(desc(rounds.id))
    .limit(LIMIT_PARAM)
    .prepare(),
);

/** In order: all of a match's rounds, or its last few. `Round` is the record of its engine. */
export function roundsOf<Round extends RoundRecord | MeleeRound = RoundRecord>(
  store: Store,
  matchId: number,
  limit = -1,
): Round[] {
  return newestRounds(store)
    .all({ matchId, limit })
    .map(({ record }) => record as Round)
    .reverse();
}

const unfinished = numbersFrom((store) =>
  store
    .select({ id: seats.matchId })
    .from(seats)
    .where(and(eq(seats.memberId, param("memberId")), isNull(seats.endedAtMs)))
    // The plus keeps SQLite on the index of live seats, and off a veteran's history.
    .orderBy(sql`+${seats.matchId}`),
);

/** Every match that a member has yet to finish, whether or not it holds them. */
export function liveMatchesOf(store: Store, memberId: number): Match[] {
  return unfinished(store, { memberId }).map((id) => Matches.get(store, id));
}

const potionMoves = numbersFrom((store) =>
  store
    .select({ moves: count() })
    .from(seats)
    .where(
      and(
        eq(seats.memberId, param("memberId")),
        eq(seats.characterId, param("characterId")),
        isNull(seats.endedAtMs),
        eq(seats.move, "potion"),
      ),
    ),
);

/** In how many of a character's live matches a potion is the move that waits. */
export function potionsChosen(store: Store, memberId: number, characterId: number): number {
  return potionMoves(store, { memberId, characterId })[0] ?? 0;
}

const fought = numbersFrom((store) =>
  store
    .select({ id: matches.id })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(
      and(eq(seats.memberId, param("memberId")), inArray(matches.status, ["won", "drawn", "void"])),
    )
    .orderBy(desc(seats.matchId))
    .limit(LIMIT_PARAM),
);

/** A member's finished matches, newest first. */
export function foughtBy(store: Store, memberId: number, limit: number): Match[] {
  return fought(store, { memberId, limit }).map((id) => Matches.get(store, id));
}

/** For a match too damaged even to read: calls it off, frees its members, and leaves no transcript. */
export function scrapMatch(store: Store, id: number, endedAtMs: number, keptUntilMs: number): void {
  const blanks = { clock: null, deadlineAtMs: null, settings: null, setup: null, state: null };
  store
    .update(matches)
    .set({ status: "stopped", endedAtMs, keptUntilMs, ...blanks })
    .where(eq(matches.id, id))
    .run();
  closeSeats(store, id);
}

const release = prepared((store) => {
  const seated = store
    .select({ id: seats.memberId })
    .from(seats)
    .where(eq(seats.matchId, param("id")));
  return store
    .update(members)
    .set({ matchId: null })
    .where(and(inArray(members.id, seated), eq(members.matchId, param("id"))))
    .prepare();
});

const rivals = alias(seats, "rivals");

const stamp = prepared((store) => {
  const ofMatch = eq(matches.id, param("id"));
  const endedAtMs = store.select({ atMs: matches.endedAtMs }).from(matches).where(ofMatch);
  const rivalId = store
    .select({ id: rivals.memberId })
    .from(matches)
    .innerJoin(rivals, and(eq(rivals.matchId, matches.id), ne(rivals.seat, seats.seat)))
    .where(and(ofMatch, matches.rated, inArray(matches.status, ["won", "drawn"])));
  return store
    .update(seats)
    .set({ endedAtMs: sql`${endedAtMs}`, rivalId: sql`${rivalId}` })
    .where(eq(seats.matchId, param("id")))
    .prepare();
});

/** Once a match is stored as ended: notes that in its seats, and frees its members. */
export function closeSeats(store: Store, matchId: number): void {
  stamp(store).run({ id: matchId });
  release(store).run({ id: matchId });
}

/** Lists its fields one by one, so that no secret or unplayed move gets into an export. */
function exportedMatch(store: Store, id: number, isSecret: (match: Match) => boolean): object {
  const match = Matches.get(store, id);
  const { number, status, format, channelId, startedAtMs, endedAtMs, settlement } = match;
  const rows = seatRows(store, id);
  const setup = isSecret(match) ? null : match.setup;
  const [first, second] = [0, 1].map((side) => rows.find(({ team }) => team === side));
  const seated = { member0: first?.memberId, member1: second?.memberId, monster: second?.monster };
  const heading = { number, status, terms: format, ...seated, channelId };
  return {
    ...heading,
    seats: rows.map(({ team, memberId, monster, won }) => ({ team, memberId, monster, won })),
    offeredAtMs: startedAtMs,
    endedAtMs,
    setup,
    rounds: roundsOf(store, id),
    settlement,
  };
}

/** Export rows for the matches whose keys a subquery gives. One that `isSecret` goes without its setup. */
export function matchSection(
  store: Store,
  ids: SQLWrapper,
  isSecret: (match: Match) => boolean,
): Section {
  return shownAs(rowsIn(store, matches, inArray(matches.id, ids)), (id) =>
    exportedMatch(store, id, isSecret),
  );
}

/** A subquery for the matches in which a member had a seat, or only those that still show these characters. */
export function matchesSeating(
  store: Store,
  memberId: number,
  characterIds?: number[],
): SQLWrapper {
  const where = and(
    eq(seats.memberId, memberId),
    characterIds && inArray(seats.characterId, characterIds),
    characterIds && gte(seats.matchId, oldestShown("match")),
  );
  return store.select({ id: seats.matchId }).from(seats).where(where);
}
