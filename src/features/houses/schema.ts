import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { servers } from "../../core/store/schema/people.js";
import { kills } from "../../core/store/schema/records.js";

export const houses = sqliteTable(
  "houses",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    roleId: text("role_id").notNull(),
    /** The role's name as last seen, for when Discord no longer has it. */
    name: text("name").notNull(),
    /** A removed house keeps its row, for its past battles and in case it is added again. */
    removed: integer("removed", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [uniqueIndex("houses_role").on(table.serverId, table.roleId)],
);

/** The house that a member fights for, as of their latest interaction. */
export const allegiances = sqliteTable(
  "allegiances",
  {
    /** The member's key. */
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    houseId: integer("house_id").notNull(),
  },
  (table) => [index("allegiances_server").on(table.serverId)],
);

/** The honor that one member won for one house in one season. */
export const houseShares = sqliteTable(
  "house_shares",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    houseId: integer("house_id").notNull(),
    season: integer("season").notNull(),
    memberId: integer("member_id").notNull(),
    honor: integer("honor").notNull(),
    /** An earlier kill belonged to a share that was erased, so voiding it takes nothing from this one. */
    firstKillId: integer("first_kill_id").notNull(),
  },
  (table) => [
    uniqueIndex("house_shares_member").on(table.memberId, table.season, table.houseId),
    index("house_shares_best").on(table.serverId, table.houseId, table.season, table.honor),
  ],
);

/** The house for which a kill's honor was won, so that a void takes it from the same one. */
export const houseKills = sqliteTable("house_kills", {
  /** The kill's key. */
  id: integer("id")
    .primaryKey()
    .references(() => kills.id, { onDelete: "cascade" }),
  houseId: integer("house_id").notNull(),
});
