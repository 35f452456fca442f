import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import { servers } from "../../core/store/schema/people.js";
import type { DailyFight } from "../../rules/daily/generate.js";

/** A server's fight for one day. It is made when it is first asked for. */
export const dailies = sqliteTable(
  "dailies",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    /** One more for each of the server's days, whether or not anyone played on it. */
    day: integer("day").notNull(),
    startMs: integer("start_ms").notNull(),
    /** A change of time zone moves this. */
    endMs: integer("end_ms").notNull(),
    /** Its date in the server, as that date's first moment in UTC. Null in older rows. */
    dateMs: integer("date_ms"),
    secret: text("secret").notNull(),
    /** Null until it has been generated from the day and the secret. */
    fight: text("fight", { mode: "json" }).$type<DailyFight>(),
  },
  (table) => [
    uniqueIndex("dailies_day").on(table.serverId, table.day),
    index("dailies_start").on(table.startMs),
  ],
);

/** A member's one try at a day's fight. */
export const dailyTries = sqliteTable(
  "daily_tries",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    dailyId: integer("daily_id")
      .notNull()
      .references(() => dailies.id, { onDelete: "cascade" }),
    memberId: integer("member_id").notNull(),
    characterId: integer("character_id").notNull(),
    matchId: integer("match_id").notNull(),
    streak: integer("streak").notNull(),
    forgivenDay: integer("forgiven_day"),
    /** The last three are set as it ends. `reads` has a letter a round: won, tied or lost. */
    won: integer("won", { mode: "boolean" }),
    reads: text("reads"),
    /** Lower is higher in the day's table. One that was finished on a later day has none. */
    standing: integer("standing"),
  },
  (table) => [
    uniqueIndex("daily_tries_member").on(table.memberId, table.dailyId),
    index("daily_tries_table").on(table.dailyId, table.standing),
    index("daily_tries_streak").on(table.dailyId, table.streak),
    index("daily_tries_match").on(table.matchId),
  ],
);

/**
 * How many of a day's tries have each standing, without those of barred or erased members. Triggers on
 * `daily_tries` and `members` keep it, so a migration that rebuilds either must create them again.
 */
export const dailyCounts = sqliteTable(
  "daily_counts",
  {
    dailyId: integer("daily_id")
      .notNull()
      .references(() => dailies.id, { onDelete: "cascade" }),
    standing: integer("standing").notNull(),
    size: integer("size").notNull(),
  },
  (table) => [primaryKey({ columns: [table.dailyId, table.standing] })],
);

/** The stretches in which the bot was running. A streak forgives the gaps between them. */
export const uptimes = sqliteTable("uptimes", {
  id: integer("id").primaryKey(),
  fromMs: integer("from_ms").notNull(),
  toMs: integer("to_ms").notNull(),
});
