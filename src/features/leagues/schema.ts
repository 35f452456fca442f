import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { servers } from "../../core/store/schema/people.js";

/** A league's table is never stored, but worked out from the places in its arenas. */
export const leagues = sqliteTable(
  "leagues",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    /** 0 for a draft. */
    number: integer("number").notNull(),
    /** A draft waits for its organiser to confirm its start. */
    status: text("status", { enum: ["draft", "running", "finished", "cancelled"] }).notNull(),
    /** The name that its organiser gave it, in `personal_texts`. */
    nameTextId: integer("name_text_id").notNull(),
    organiserId: integer("organiser_id").notNull(),
    createdAtMs: integer("created_at_ms").notNull(),
    channelId: text("channel_id").notNull(),
    /** Only holders of this role can play. */
    roleId: text("role_id"),
    /** How many arenas are to count. */
    weeks: integer("weeks").notNull(),
    lengthMs: integer("length_ms").notNull(),
    /** Its champion is to get `champion-role`. */
    crowns: integer("crowns", { mode: "boolean" }).notNull(),
    /** The keys of the arenas that count, in order. */
    weekIds: text("week_ids", { mode: "json" }).$type<number[]>().notNull(),
    /** Its latest tournament, which is open or running for as long as the league is. */
    tournamentId: integer("tournament_id"),
    /** The evenings in a row that gave no result, and that nobody called off. */
    eveningsLost: integer("evenings_lost").notNull().default(0),
    /** When its channel is next checked. Once it has finished, when a crowning that was put off is tried. */
    dueAtMs: integer("due_at_ms"),
    /** Once it has ended, the members who were barred, erased or gone by then. */
    unlisted: text("unlisted", { mode: "json" }).$type<number[]>().notNull().default([]),
    /** Once it has ended, the characters that had been erased by then, whose weeks do not count. */
    erased: text("erased", { mode: "json" }).$type<number[]>().notNull().default([]),
    /** The knockout that decided it. Null if its table did. */
    finalId: integer("final_id"),
    /** A character. */
    championId: integer("champion_id"),
    /** The role that its champion was given, and still holds by it. */
    crownRoleId: text("crown_role_id"),
  },
  (table) => [
    index("leagues_number").on(table.serverId, table.number),
    index("leagues_due").on(table.dueAtMs).where(sql`due_at_ms is not null`),
    index("leagues_champion").on(table.championId).where(sql`champion_id is not null`),
  ],
);
