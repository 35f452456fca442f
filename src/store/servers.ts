import { eq } from "drizzle-orm";
import { servers } from "./schema.js";
import { given, prepared, type Rows, rowsOf } from "./statements.js";
import type { Store } from "./store.js";

export type Server = typeof servers.$inferSelect;
export const Servers: Rows<Server, typeof servers.$inferInsert> = rowsOf(servers);

const byGuild = prepared((store) =>
  store
    .select()
    .from(servers)
    .where(eq(servers.guildId, given("guildId")))
    .prepare(),
);

export function findServer(store: Store, guildId: string): Server | undefined {
  return byGuild(store).get({ guildId });
}
