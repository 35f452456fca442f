import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { servers } from "../../core/store/schema/people.js";
import type { Seat } from "../../rules/fighter.js";
import type { GameResult } from "../../rules/tournaments/games.js";
import type { Tally } from "../../rules/tournaments/tally.js";

/** Its part in a longer event, whose name it shares. */
export type Stage = { week: number; weeks: number } | { final: true };

export const tournaments = sqliteTable(
  "tournaments",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    number: integer("number").notNull(),
    format: text("format", { enum: ["arena", "knockout"] }).notNull(),
    /** All after `finished` are the ways to be called off. */
    status: text("status", {
      enum: [
        "open",
        "running",
        "finished",
        "cancelled",
        "too few",
        "lapsed",
        "stopped",
        "left out",
        "made way",
        "skipped",
      ],
    }).notNull(),
    organiserId: integer("organiser_id").notNull(),
    /** The name that its organiser gave it, in `personal_texts`. */
    nameTextId: integer("name_text_id"),
    /** Only holders of this role can join. */
    roleId: text("role_id"),
    /** The kind of teams that its entrants fight for, which another feature supplies. */
    teams: text("teams"),
    /** The feature that opened it, if no command did. */
    organisedBy: text("organised_by"),
    stage: text("stage", { mode: "json" }).$type<Stage>(),
    /** It can be joined only from its reminder on, so that whoever has joined is there at the start. */
    checksIn: integer("checks_in", { mode: "boolean" }).notNull().default(false),
    /** The key of the first tournament of its series. Null in that one. */
    seriesId: integer("series_id"),
    /** Its organiser was no moderator. */
    byMember: integer("by_member", { mode: "boolean" }).notNull().default(false),
    /** 0 for one from before this was stored. */
    createdAtMs: integer("created_at_ms").notNull().default(0),
    channelId: text("channel_id").notNull(),
    /** Where its pairings go, if not in the channel. */
    threadId: text("thread_id"),
    /** The thread that was made under its title, even if it came too late or could not be used. */
    titledThreadId: text("titled_thread_id"),
    /** Until then, pairings wait for a thread that has been asked for. */
    threadDueAtMs: integer("thread_due_at_ms"),
    level: integer("level").notNull(),
    /** Null for a format with no clock. */
    lengthMs: integer("length_ms"),
    finalWins: integer("final_wins").notNull(),
    weekly: integer("weekly", { mode: "boolean" }).notNull(),
    /** Its start as the server's clocks show it, written as if in UTC. A series keeps to this. */
    wallStartMs: integer("wall_start_ms"),
    /** The weeks in a row before this one that nobody entered, or that could not be posted. */
    weeksMissed: integer("weeks_missed").notNull().default(0),
    /** Why it was the last of its series, if it was. */
    seriesEnded: text("series_ended", { enum: ["cancelled", "channel", "unplayed"] }),
    /** Null if it waits for its organiser. */
    scheduledAtMs: integer("scheduled_at_ms"),
    /** When its entrants are reminded of the start. Null if they have been, or will not be. */
    remindAtMs: integer("remind_at_ms"),
    /** Its scheduled event in Discord. */
    eventId: text("event_id"),
    /** That event has been queued. One that an admin deletes is not made again. */
    eventAsked: integer("event_asked", { mode: "boolean" }).notNull().default(false),
    startedAtMs: integer("started_at_ms"),
    /** When it stops pairing. An outage moves this. */
    closesAtMs: integer("closes_at_ms"),
    endedAtMs: integer("ended_at_ms"),
    /** When its clock is next looked at. Set exactly while it is open or running. */
    dueAtMs: integer("due_at_ms"),
    /** When its message was last drawn, and whether it has changed since. */
    drawnAtMs: integer("drawn_at_ms").notNull().default(0),
    stale: integer("stale", { mode: "boolean" }).notNull().default(false),
    /** Why it paid no prizes, once it has finished. */
    unpaid: text("unpaid", { enum: ["small field", "same field"] }),
  },
  (table) => [
    uniqueIndex("tournaments_number").on(table.serverId, table.number),
    index("tournaments_channel").on(table.channelId),
    index("tournaments_thread").on(table.threadId).where(sql`thread_id is not null`),
    index("tournaments_named").on(table.organiserId).where(sql`name_text_id is not null`),
    index("tournaments_due").on(table.dueAtMs).where(sql`due_at_ms is not null`),
  ],
);

export const entrants = sqliteTable(
  "entrants",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    tournamentId: integer("tournament_id")
      .notNull()
      .references(() => tournaments.id, { onDelete: "cascade" }),
    memberId: integer("member_id").notNull(),
    /** The character that they last came with, whose name is shown and who gets the prize. */
    characterId: integer("character_id").notNull(),
    /**
     * One who is away has left or been absent. One who is removed cannot come back. A reserve is on
     * the waiting list, and is in no field.
     */
    status: text("status", { enum: ["playing", "away", "removed", "reserve"] }).notNull(),
    /** An organiser removed them, which holds for the rest of the series. */
    excluded: integer("excluded", { mode: "boolean" }).notNull().default(false),
    /** 0 until it starts, and for one who was removed before that. */
    seed: integer("seed").notNull().default(0),
    /** In a battle of teams, the one that they first joined for. */
    team: integer("team"),
    freeSinceMs: integer("free_since_ms").notNull(),
    /** The rest are set as it finishes. */
    place: integer("place"),
    /** A place on the podium, with a duel won to earn it. */
    trophy: integer("trophy", { mode: "boolean" }).notNull().default(false),
    prizeGold: integer("prize_gold").notNull().default(0),
    /** When they counted towards a field that had prizes. */
    countedAtMs: integer("counted_at_ms"),
  },
  (table) => [
    uniqueIndex("entrants_tournament").on(table.tournamentId, table.memberId),
    index("entrants_member").on(table.memberId),
    index("entrants_excluded").on(table.serverId).where(sql`excluded = 1`),
  ],
);

/** An entrant's pairings that have a result, summed up. One who entered under an older schema may have none. */
export const tallies = sqliteTable("tallies", {
  /** The entrant's key. */
  id: integer("id")
    .primaryKey()
    .references(() => entrants.id, { onDelete: "cascade" }),
  tally: text("tally", { mode: "json" }).$type<Tally>().notNull(),
});

/** One game of a tournament: called, then fought as a match, unless one of the two is absent. */
export const pairings = sqliteTable(
  "pairings",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    tournamentId: integer("tournament_id")
      .notNull()
      .references(() => tournaments.id, { onDelete: "cascade" }),
    /** Entrants' keys. */
    firstId: integer("first_id").notNull(),
    secondId: integer("second_id").notNull(),
    firstReady: integer("first_ready", { mode: "boolean" }).notNull().default(false),
    secondReady: integer("second_ready", { mode: "boolean" }).notNull().default(false),
    /** Its message has arrived, so that the deadline is the players' and no longer the bot's. */
    shown: integer("shown", { mode: "boolean" }).notNull().default(false),
    /** Its time is up, and its message is being drawn once more to see that it is still there. */
    checking: integer("checking", { mode: "boolean" }).notNull().default(false),
    /** Set exactly while it waits for its players. */
    deadlineAtMs: integer("deadline_at_ms"),
    /** Set exactly while it is being fought. */
    matchId: integer("match_id"),
    result: text("result").$type<GameResult>(),
    winner: integer("winner").$type<Seat>(),
    /** Its duel ran to a kill or a draw, or was yielded after a wound. */
    foughtOut: integer("fought_out", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("pairings_tournament").on(table.tournamentId),
    index("pairings_open").on(table.tournamentId).where(sql`result is null`),
    index("pairings_called").on(table.serverId).where(sql`deadline_at_ms is not null`),
    index("pairings_match").on(table.matchId).where(sql`match_id is not null`),
  ],
);
