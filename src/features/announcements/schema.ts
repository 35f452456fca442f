import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { MatchPlace } from "../../core/store/schema/json.js";
import { members, servers } from "../../core/store/schema/people.js";
import type { DailyHabit } from "../../rules/daily/generate.js";
import type { MonsterName } from "../../rules/duel/monsters.js";

/** A digest holds keys, and its names are looked up at each drawing. */
export interface Featured {
  characterId: number;
}

export interface DayDigest {
  kind: "day";
  /** The daily fight's number. */
  day: number;
  yesterday?: {
    monster: MonsterName;
    habit: DailyHabit;
    players: number;
    winners: (Featured & { rank: number; rounds: number })[];
  };
}

/** `gap` is how far the winner's rating was below the loser's. */
export interface Upset {
  winner: Featured;
  loser: Featured;
  gap: number;
}

export interface WeekDigest {
  kind: "week";
  leaders: (Featured & { rank: number; honor: number })[];
  upset?: Upset | undefined;
  streak?: (Featured & { days: number }) | undefined;
}

/** How far a week's ranked duels have been searched, and the biggest upset so far. */
export interface UpsetSearch {
  after: MatchPlace;
  best?: Upset | undefined;
}

/** A server that has a `daily-channel`. */
export const digestSchedules = sqliteTable(
  "digest_schedules",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .unique()
      .references(() => servers.id),
    dueAtMs: integer("due_at_ms").notNull(),
    /** The Monday, as a date, of the first week that has had no recap. */
    mondayMs: integer("monday_ms").notNull(),
    search: text("search", { mode: "json" }).$type<UpsetSearch>(),
  },
  (table) => [index("digest_schedules_due").on(table.dueAtMs)],
);

/** A post in `daily-channel`. */
export const digests = sqliteTable(
  "digests",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    /** Null once Discord has refused it. */
    channelId: text("channel_id"),
    /** The server's date when it was made, as that date's first moment in UTC. */
    dateMs: integer("date_ms").notNull(),
    facts: text("facts", { mode: "json" }).$type<DayDigest | WeekDigest>().notNull(),
  },
  (table) => [
    index("digests_server").on(table.serverId, table.dateMs),
    index("digests_date").on(table.dateMs),
  ],
);

/** In the order in which they are sent: a challenge cannot wait. */
export const REMINDER_KINDS = ["challenge", "streak"] as const;

/** A DM that a member has asked for. The row outlasts switching it off, so that its daily limit does. */
export const reminders = sqliteTable(
  "reminders",
  {
    /** Never used twice, since a Stop button holds it. */
    id: integer("id").primaryKey({ autoIncrement: true }),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    memberId: integer("member_id")
      .notNull()
      .references(() => members.id),
    kind: text("kind", { enum: REMINDER_KINDS }).notNull(),
    /** "undelivered" is off because a DM was refused, which the member has not yet been told. */
    status: text("status", { enum: ["on", "off", "undelivered"] }).notNull(),
    /** Where they asked. A streak's reminder links to it, which also says what server is meant. */
    channelId: text("channel_id").notNull(),
    /** When to see whether there is something to tell, and for a challenge, its number. */
    dueAtMs: integer("due_at_ms"),
    challengeNumber: integer("challenge_number"),
    sentAtMs: integer("sent_at_ms").notNull().default(0),
  },
  (table) => [
    uniqueIndex("reminders_member").on(table.memberId, table.kind),
    index("reminders_server").on(table.serverId, table.kind, table.status, table.sentAtMs),
    index("reminders_due").on(table.kind, table.dueAtMs).where(sql`due_at_ms is not null`),
    index("reminders_sent").on(table.sentAtMs),
  ],
);
