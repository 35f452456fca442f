import { and, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { recall } from "./recall.js";
import * as tables from "./schema.js";
import { given, prepared } from "./statements.js";
import type { Store } from "./store.js";

// Every delete here takes a few rows at a time, so that no player waits on one.

const { audit, awards, characters, duels, entries, handled, items, kills } = tables;
const { members, outbox, pastLinks, ratings, seasons, servers } = tables;

const ROWS_A_STEP = 300;
/** For rows that take many others with them. */
const PARENTS_A_STEP = 30;

/** Deletes some of what is older than a time. True means that there may be more. */
type Prune = (store: Store, beforeMs: number) => boolean;

/** Rows are added in order of time, so only the first few need looking at, and no index is kept. */
function oldestOf(table: typeof entries | typeof handled): Prune {
  const query = prepared((store) => {
    const first = store.select({ id: table.id }).from(table).orderBy(table.id).limit(ROWS_A_STEP);
    return store
      .delete(table)
      .where(and(inArray(table.id, first), lt(table.atMs, given("beforeMs"))))
      .prepare();
  });
  return (store, beforeMs) => query(store).run({ beforeMs }).changes === ROWS_A_STEP;
}

export const pruneEntries: Prune = oldestOf(entries);
export const pruneHandled: Prune = oldestOf(handled);

const passingDuels = prepared((store) => {
  // Spelled as the partial index spells it.
  const passing = sql`ended_at_ms is not null and (terms != 'ranked' or status not in ('won', 'drawn'))`;
  const old = store
    .select({ id: duels.id })
    .from(duels)
    .where(and(passing, lt(duels.endedAtMs, given("beforeMs"))))
    .limit(PARENTS_A_STEP);
  return store.delete(duels).where(inArray(duels.id, old)).prepare();
});

/** All but the ranked duels that were fought out, which are kept as kills are. */
export function pruneDuels(store: Store, beforeMs: number): boolean {
  return passingDuels(store).run({ beforeMs }).changes === PARENTS_A_STEP;
}

type ServerTable = SQLiteTable & { id: SQLiteColumn; serverId: SQLiteColumn };

/** Deletes the next few of a server's rows, children first, and at last the server itself. */
export function purgeStep(store: Store, serverId: number): "more" | "done" {
  recall(store).forgetAll();
  const remove = (table: SQLiteTable, where: SQL): void =>
    void store.delete(table).where(where).run();
  const took = (table: ServerTable, limit: number, children?: (ids: number[]) => void): boolean => {
    const ids = store
      .select({ id: sql<number>`${table.id}` })
      .from(table)
      .where(eq(table.serverId, serverId))
      .limit(limit)
      .all()
      .map(({ id }) => id);
    if (ids.length === 0) return false;
    children?.(ids);
    remove(table, inArray(table.id, ids));
    return true;
  };
  const ofMembers = (ids: number[]): void => {
    const theirs = inArray(characters.memberId, ids);
    remove(
      items,
      inArray(
        items.characterId,
        store.select({ id: characters.id }).from(characters).where(theirs),
      ),
    );
    remove(characters, theirs);
    remove(ratings, inArray(ratings.id, ids));
    remove(pastLinks, inArray(pastLinks.memberId, ids));
  };
  const more =
    [outbox, entries, audit, seasons].some((table) => took(table, ROWS_A_STEP)) ||
    took(duels, PARENTS_A_STEP) ||
    took(kills, ROWS_A_STEP, (ids) => remove(awards, inArray(awards.killId, ids))) ||
    took(members, PARENTS_A_STEP, ofMembers);
  if (!more) remove(servers, eq(servers.id, serverId));
  return more ? "more" : "done";
}
