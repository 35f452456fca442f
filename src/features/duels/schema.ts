import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { servers } from "../../core/store/schema/people.js";

/** An invitation to a match. If it is accepted, the match takes over its number and its secret. */
export const challenges = sqliteTable(
  "challenges",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    number: integer("number").notNull(),
    format: text("format").notNull(),
    status: text("status", {
      enum: ["offered", "accepted", "declined", "cancelled", "expired", "overtaken", "stopped"],
    }).notNull(),
    challengerId: integer("challenger_id").notNull(),
    challengerCharacterId: integer("challenger_character_id").notNull(),
    /** Both are null while anyone may accept. */
    rivalId: integer("rival_id"),
    rivalCharacterId: integer("rival_character_id"),
    secret: text("secret").notNull(),
    channelId: text("channel_id").notNull(),
    offeredAtMs: integer("offered_at_ms").notNull(),
    /** Exactly one of these two is set. */
    expiresAtMs: integer("expires_at_ms"),
    endedAtMs: integer("ended_at_ms"),
  },
  (table) => [
    uniqueIndex("challenges_number").on(table.serverId, table.number),
    index("challenges_challenger").on(table.challengerId, table.rivalId),
    index("challenges_rival").on(table.rivalId),
    index("challenges_expiry").on(table.expiresAtMs).where(sql`expires_at_ms is not null`),
    index("challenges_open")
      .on(table.serverId, table.expiresAtMs)
      .where(sql`expires_at_ms is not null`),
    index("challenges_ended").on(table.endedAtMs).where(sql`ended_at_ms is not null`),
  ],
);
