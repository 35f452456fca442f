import { integer, primaryKey, sqliteTable, uniqueIndex } from "drizzle-orm/sqlite-core";
import { servers } from "./people.js";

/** The seasons that have ended. */
export const seasons = sqliteTable(
  "seasons",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    number: integer("number").notNull(),
    startedAtMs: integer("started_at_ms").notNull(),
    endedAtMs: integer("ended_at_ms").notNull(),
    /** A character. Null when nobody earned honor. */
    championId: integer("champion_id"),
    honor: integer("honor").notNull(),
    /**
     * The active character of the member who led the rating board. An erased character never gets
     * its name back, as a member who returns does.
     */
    bestRatedId: integer("best_rated_id"),
    bestRating: integer("best_rating"),
  },
  (table) => [uniqueIndex("seasons_number").on(table.serverId, table.number)],
);

/** The top of each season's final table. A season that ended before these were kept has none. */
export const placings = sqliteTable(
  "placings",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    season: integer("season").notNull(),
    place: integer("place").notNull(),
    characterId: integer("character_id").notNull(),
    honor: integer("honor").notNull(),
    kills: integer("kills").notNull(),
    deaths: integer("deaths").notNull(),
  },
  (table) => [uniqueIndex("placings_place").on(table.serverId, table.season, table.place)],
);

/**
 * How many listed characters stand in each stretch of a board: see `queries/ranks.ts`. Triggers on
 * `characters` keep it, so a migration that rebuilds that table must create them again.
 */
export const rankCounts = sqliteTable(
  "rank_counts",
  {
    serverId: integer("server_id").notNull(),
    /** 0 is the all-time board. */
    season: integer("season").notNull(),
    /** 0 counts by a range of honor, and 1 by one amount and a range of seniority. */
    tier: integer("tier").notNull(),
    honor: integer("honor").notNull(),
    seniority: integer("seniority").notNull(),
    size: integer("size").notNull(),
  },
  (table) => [
    primaryKey({
      columns: [table.serverId, table.season, table.tier, table.honor, table.seniority],
    }),
  ],
);
