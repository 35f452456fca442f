import { and, eq } from "drizzle-orm";
import { type Rows, rowsOf } from "./rows.js";
import { entries } from "./schema.js";
import { given } from "./statements.js";
import type { Store } from "./store.js";

export type Entry = typeof entries.$inferSelect;
export const Entries: Rows<Entry, typeof entries.$inferInsert> = rowsOf(entries);

const byNumber = Entries.where(
  and(eq(entries.serverId, given("serverId")), eq(entries.number, given("number"))),
);

export function findEntry(store: Store, serverId: number, number: number): Entry | undefined {
  return byNumber(store, { serverId, number })[0];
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
