import { and, eq } from "drizzle-orm";
import { entries } from "./schema.js";
import { given, prepared, type Rows, rowsOf } from "./statements.js";
import type { Store } from "./store.js";

export type Entry = typeof entries.$inferSelect;
export const Entries: Rows<Entry, typeof entries.$inferInsert> = rowsOf(entries);

const byNumber = prepared((store) =>
  store
    .select()
    .from(entries)
    .where(and(eq(entries.serverId, given("serverId")), eq(entries.number, given("number"))))
    .prepare(),
);

export function findEntry(store: Store, serverId: number, number: number): Entry | undefined {
  return byNumber(store).get({ serverId, number });
}

/** Entries from `number` back, as far as the log has been kept: one member's, or else everyone's. */
export function* entriesFrom(
  store: Store,
  serverId: number,
  number: number | null,
  memberId?: number,
): Generator<Entry> {
  let next = number;
  while (next !== null) {
    const entry = findEntry(store, serverId, next);
    if (!entry) return;
    yield entry;
    if (memberId === undefined) next -= 1;
    else next = entry.member0 === memberId ? entry.previous0 : entry.previous1;
  }
}
