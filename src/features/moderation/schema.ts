import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Reversal } from "../../core/store/queries/ledger.js";
import { servers } from "../../core/store/schema/people.js";

/** How far a reading of one member's kills or wins has come. They are read by victim, then by time. */
export interface Cursor {
  victimId: number;
  atMs: number;
  id: number;
  /** Where the reading ends. Rows that are added once it has begun have higher keys than `lastId`. */
  lastVictimId: number;
  lastId: number;
}

/** What a void has left to do, in order, and what it has taken so far. */
export interface VoidProgress {
  kills: Cursor | null;
  wins: Cursor | null;
  /** The keys of features' contests, by the feature's name. */
  contests: Record<string, number[]>;
  /** Honor that was taken from ended seasons, whose tables do not yet show it. */
  unrevised: Reversal[];
  /** The characters that lost honor, whose places in ties must be worked out again. */
  demoted: number[];
  taken: { kills: number; honor: number; ratedWins: number };
  /** When the earliest of the unrated wins ended. */
  sinceMs: number | null;
  tookContest: boolean;
}

/** A void that is under way. Its last step replaces it with an entry in the audit. */
export const voids = sqliteTable("voids", {
  id: integer("id").primaryKey(),
  serverId: integer("server_id")
    .notNull()
    .references(() => servers.id, { onDelete: "cascade" }),
  actorId: integer("actor_id").notNull(),
  killerId: integer("killer_id").notNull().unique(),
  victimId: integer("victim_id"),
  progress: text("progress", { mode: "json" }).$type<VoidProgress>().notNull(),
});
