import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ClassName } from "../../rules/classes/index.js";
import type { RelicName } from "../../rules/relics/index.js";

/**
 * One run. It names its fights by number, since they are pruned before it is and their keys are used
 * again. While it has fewer relics than wins, its player is choosing one.
 */
export const gauntletRuns = sqliteTable(
  "gauntlet_runs",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    memberId: integer("member_id").notNull(),
    /** That of its first fight. Its buttons know it by this. */
    number: integer("number").notNull(),
    /** That of its latest fight. */
    matchNumber: integer("match_number").notNull(),
    tier: integer("tier").notNull(),
    className: text("class").$type<ClassName>().notNull(),
    /** Gives its foes and its offers. It is never shown or exported. */
    seed: text("seed").notNull(),
    relics: text("relics", { mode: "json" }).$type<RelicName[]>().notNull(),
    wins: integer("wins").notNull().default(0),
    /** Of the fights that were won. */
    rounds: integer("rounds").notNull().default(0),
    startedAtMs: integer("started_at_ms").notNull(),
    /** The rest are set as it ends. */
    endedAtMs: integer("ended_at_ms"),
    outcome: text("outcome", { enum: ["cleared", "lost", "drawn", "given up", "stopped"] }),
    /** It beat its player's best at its tier. */
    isBest: integer("is_best", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    uniqueIndex("gauntlet_runs_member").on(table.memberId, table.number),
    index("gauntlet_runs_server").on(table.serverId),
    index("gauntlet_runs_ended").on(table.endedAtMs).where(sql`ended_at_ms is not null`),
  ],
);

/** A member's best run at one tier. It outlasts the runs, which are pruned. */
export const gauntletBests = sqliteTable(
  "gauntlet_bests",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    memberId: integer("member_id").notNull(),
    tier: integer("tier").notNull(),
    /** How many of their runs at this tier were fought to an end. */
    foughtOut: integer("fought_out").notNull(),
    className: text("class").$type<ClassName>().notNull(),
    wins: integer("wins").notNull(),
    rounds: integer("rounds").notNull(),
    /** Lower is higher in the tier's table. With no win, there is none. */
    standing: integer("standing"),
  },
  (table) => [
    uniqueIndex("gauntlet_bests_member").on(table.memberId, table.tier),
    index("gauntlet_bests_table").on(table.serverId, table.tier, table.standing),
  ],
);
