import { eq, lte } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type RecalledRows, recalling } from "./recall.js";
import { rowsOf } from "./rows.js";
import { servers } from "./schema.js";
import { given, prepared } from "./statements.js";
import type { Store } from "./store.js";

export type Server = typeof servers.$inferSelect;
export const Servers: RecalledRows<Server, typeof servers.$inferInsert> = recalling(
  rowsOf(servers),
  { keyOf: ({ guildId }) => guildId, filedBy: ["guildId"] },
);

const byGuild = Servers.where(eq(servers.guildId, given("guildId")));

export function findServer(store: Store, guildId: string): Server | undefined {
  return Servers.recalled(store, guildId, () => byGuild(store, { guildId }))[0];
}

function firstDue(column: SQLiteColumn): (store: Store, atMs: number) => Server | undefined {
  const query = prepared((store) =>
    store
      .select()
      .from(servers)
      .where(lte(column, given("atMs")))
      .orderBy(column)
      .limit(1)
      .prepare(),
  );
  return (store, atMs) => query(store).get({ atMs });
}

export const seasonEndedBy = firstDue(servers.seasonEndsAtMs);
export const removedBy = firstDue(servers.removedAtMs);

export function everyServer(store: Store): Server[] {
  return store.select().from(servers).all();
}
