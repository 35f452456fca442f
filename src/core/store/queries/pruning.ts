/** Deletes old rows, and whole servers, a few rows at a time, so that no player waits on it. */

import { and, eq, inArray, lt, not, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import {
  audit,
  awards,
  entries,
  handled,
  kills,
  liveMessages,
  matches,
  members,
  outbox,
  pastLinks,
  ratings,
} from "../schema/index.js";
import { LIMIT_PARAM, param, prepared, type Store } from "../store.js";
import { purgeReasons } from "./bar-reasons.js";
import { removeLiveMessages, type Subject } from "./live-messages.js";
import { eraseNames } from "./names.js";
import { Characters, everyCharacterOf, Finds, findsOf, Items, itemsOf, Members } from "./people.js";
import { Servers } from "./servers.js";

const ROWS_A_STEP = 300;
/** For rows that take many others with them. */
const PARENTS_A_STEP = 30;
/** Each is in several indexes by member, so it changes pages all over the file. */
const KILLS_A_STEP = 100;
const MEMBERS_A_STEP = 10;

/** Deletes some of what is older than a time. True means that there may be more. */
type Prune = (store: Store, beforeMs: number) => boolean;

type ServerTable = SQLiteTable & { id: SQLiteColumn; serverId: SQLiteColumn };

/** Rows are added in order of time, so only the first few need looking at, and no index is kept. */
function oldestOf(table: typeof entries | typeof handled): Prune {
  const query = prepared((store) => {
    const first = store.select({ id: table.id }).from(table).orderBy(table.id).limit(LIMIT_PARAM);
    return store
      .delete(table)
      .where(and(inArray(table.id, first), lt(table.atMs, param("beforeMs"))))
      .prepare();
  });
  return (store, beforeMs) =>
    query(store).run({ beforeMs, limit: ROWS_A_STEP }).changes === ROWS_A_STEP;
}

export const pruneEntries: Prune = oldestOf(entries);
export const pruneHandled: Prune = oldestOf(handled);

/** Prunes a table of subjects along with their live messages, since a subject's key is used again. */
export function olderThan(kind: Subject["kind"], table: ServerTable, time: SQLiteColumn): Prune {
  const query = prepared((store) => {
    const old = store
      .select({ id: table.id })
      .from(table)
      .where(lt(time, param("beforeMs")))
      .limit(LIMIT_PARAM);
    return store.delete(table).where(inArray(table.id, old)).returning({ id: table.id }).prepare();
  });
  return (store, beforeMs) => {
    const deleted = query(store)
      .all({ beforeMs, limit: PARENTS_A_STEP })
      .map(({ id }) => Number(id));
    if (deleted.length > 0) removeLiveMessages(store, kind, deleted);
    return deleted.length === PARENTS_A_STEP;
  };
}

export const pruneMatches: Prune = olderThan("match", matches, matches.keptUntilMs);

const closedMessages = prepared((store) => {
  const old = store
    .select({ id: liveMessages.id })
    .from(liveMessages)
    .where(and(lt(liveMessages.closedAtMs, param("beforeMs")), not(liveMessages.stale)))
    .limit(LIMIT_PARAM);
  return store.delete(liveMessages).where(inArray(liveMessages.id, old)).prepare();
});

export const pruneClosedMessages: Prune = (store, beforeMs) =>
  closedMessages(store).run({ beforeMs, limit: ROWS_A_STEP }).changes === ROWS_A_STEP;

function remove(store: Store, table: SQLiteTable, where: SQL): void {
  store.delete(table).where(where).run();
}

function removeMember(store: Store, id: number): void {
  eraseNames(store, Members.get(store, id));
  for (const character of everyCharacterOf(store, id)) {
    for (const item of itemsOf(store, character.id)) Items.remove(store, item);
    Characters.remove(store, character);
  }
  for (const find of findsOf(store, id)) Finds.remove(store, find);
  remove(store, ratings, eq(ratings.id, id));
  remove(store, pastLinks, eq(pastLinks.memberId, id));
  Members.remove(store, Members.get(store, id));
}

function nextIds(store: Store, table: ServerTable, serverId: number, limit: number): number[] {
  return store
    .select({ id: sql<number>`${table.id}` })
    .from(table)
    .where(eq(table.serverId, serverId))
    .limit(limit)
    .all()
    .map(({ id }) => id);
}

/** Deletes a few of a server's rows from a table. False means that it had none. */
export function purgeRows(
  store: Store,
  table: ServerTable,
  serverId: number,
  limit: number = ROWS_A_STEP,
): boolean {
  const ids = nextIds(store, table, serverId, limit);
  if (ids.length > 0) remove(store, table, inArray(table.id, ids));
  return ids.length > 0;
}

/** The first step of a purge, so that nothing is drawn from rows that have gone. */
export function purgeMessages(store: Store, serverId: number): boolean {
  return [outbox, liveMessages].some((table) => purgeRows(store, table, serverId));
}

/** Deletes the next few of a server's rows, children first, and at last the server itself. */
export function purgeStep(store: Store, serverId: number): "more" | "done" {
  if (purgeReasons(store, serverId)) return "more";
  if ([entries, audit].some((table) => purgeRows(store, table, serverId))) return "more";
  if (purgeRows(store, matches, serverId, PARENTS_A_STEP)) return "more";
  remove(store, awards, inArray(awards.killId, nextIds(store, kills, serverId, KILLS_A_STEP)));
  if (purgeRows(store, kills, serverId, KILLS_A_STEP)) return "more";
  const leaving = nextIds(store, members, serverId, MEMBERS_A_STEP);
  for (const id of leaving) removeMember(store, id);
  if (leaving.length > 0) return "more";
  Servers.remove(store, Servers.get(store, serverId));
  return "done";
}
