import { and, eq, isNull, lte, max, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type Rows, rowsOf } from "../rows.js";
import { audit, members, servers } from "../schema/index.js";
import { compile, numbersFrom, ONE_ROW, param, prepared, type Store } from "../store.js";

export type Server = Readonly<typeof servers.$inferSelect>;
export const Servers: Rows<Server, typeof servers.$inferInsert> = rowsOf(servers);

const byGuild = Servers.first(eq(servers.guildId, param("guildId")));

export function findServer(store: Store, guildId: string): Server | undefined {
  return byGuild(store, { guildId });
}

/** A query for the server whose time in a column came first, if it has come by `atMs`. */
function firstDue(
  column: SQLiteColumn,
  among?: SQL,
): (store: Store, atMs: number) => Server | undefined {
  const due = and(among, lte(column, param("atMs")));
  const query = numbersFrom((store) =>
    store.select({ id: servers.id }).from(servers).where(due).orderBy(column).limit(ONE_ROW),
  );
  return (store, atMs) => {
    const [id] = query(store, { atMs });
    return id === undefined ? undefined : Servers.get(store, id);
  };
}

export const seasonEndedBy = firstDue(servers.seasonEndsAtMs);
export const boardDueBy = firstDue(servers.boardDueAtMs);
export const removedBy = firstDue(servers.removedAtMs);
export const useCheckDueBy = firstDue(
  servers.useCheckAtMs,
  and(sql`has_bot = 0`, isNull(servers.removedAtMs)),
);

/** When a member last played in a server or used an admin command, as far as is stored. */
export function lastUsedAtMs(store: Store, serverId: number): number | undefined {
  const played = store
    .select({ atMs: max(members.seenAtMs) })
    .from(members)
    .where(eq(members.serverId, serverId));
  const administered = store
    .select({ atMs: max(audit.atMs) })
    .from(audit)
    .where(and(eq(audit.serverId, serverId), sql`actor_id is not null`));
  return Math.max(played.get()?.atMs ?? 0, administered.get()?.atMs ?? 0) || undefined;
}

const withBot = Servers.where(sql`has_bot = 1`);

export function serversWithBot(store: Store): Server[] {
  return withBot(store, {});
}

const every = Servers.where(undefined);

export function everyServer(store: Store): Server[] {
  return every(store, {});
}

function counter(
  name: "lastEntry" | "lastMatch",
): (store: Store, id: number, by: number) => number {
  const byId = eq(servers.id, param("id"));
  const advance = prepared((store) =>
    compile(
      store,
      store
        .update(servers)
        .set({ [name]: sql`${servers[name]} + ${param("by")}` })
        .where(byId),
    ),
  );
  const read = numbersFrom((store) =>
    store.select({ last: servers[name] }).from(servers).where(byId),
  );
  return (store, id, by) => {
    advance(store).run({ id, by });
    return Number(read(store, { id })[0]);
  };
}

/** Each takes the server's next few numbers, and returns the last of them. */
export const takeEntryNumbers = counter("lastEntry");
export const takeMatchNumbers = counter("lastMatch");
