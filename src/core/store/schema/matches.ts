import { sql } from "drizzle-orm";
import { index, integer, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ClassName } from "../../../rules/classes/index.js";
import type { Move } from "../../../rules/duel/moves.js";
import type { Setup } from "../../../rules/duel/setup.js";
import type { DuelState } from "../../../rules/duel/state.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import type { MeleeSetup } from "../../../rules/melee/setup.js";
import type { MeleeState } from "../../../rules/melee/state.js";
import type { MeleeRound } from "../../../rules/melee/step.js";
import type { FoeName } from "../../../rules/rivals/index.js";
import type { Settlement, Skill } from "./json.js";
import { members, servers } from "./people.js";

/** A fight of secret moves: a duel, a spar or a melee. */
export const matches = sqliteTable(
  "matches",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    number: integer("number").notNull(),
    format: text("format").notNull(),
    /** Whose rules fight its rounds, and so what its setup, state and rounds hold. */
    engine: text("engine", { enum: ["duel", "melee"] })
      .notNull()
      .default("duel"),
    /** A match is "stopped" when it was too damaged to be voided, and has no transcript. */
    status: text("status", { enum: ["live", "won", "drawn", "void", "stopped"] }).notNull(),
    rated: integer("rated", { mode: "boolean" }).notNull(),
    /** It has no message or log, and only its player may see it, until the day that it began on ends. */
    private: integer("private", { mode: "boolean" }).notNull().default(false),
    /** It has no live message: it is fought in a private one, which each press redraws. */
    unposted: integer("unposted", { mode: "boolean" }).notNull().default(false),
    channelId: text("channel_id").notNull(),
    secret: text("secret").notNull(),
    startedAtMs: integer("started_at_ms").notNull(),
    endedAtMs: integer("ended_at_ms"),
    /** Null while it is live, and for one that is kept for good. */
    keptUntilMs: integer("kept_until_ms"),
    turnMs: integer("turn_ms").notNull(),
    /** The turn's phase, explained in `core/matches/clock.ts`. Set exactly while it is live. */
    clock: text("clock", { enum: ["unseen", "running", "checking"] }),
    deadlineAtMs: integer("deadline_at_ms"),
    /** The revision of its live message whose delivery ends an "unseen" or "checking" phase. */
    awaitedRevision: integer("awaited_revision").notNull().default(0),
    /** How often this turn began again because its message was deleted, or may have been. */
    restarts: integer("restarts").notNull().default(0),
    /** A fighter's press failed in this turn, so a timeout may be the bot's fault. */
    faulted: integer("faulted", { mode: "boolean" }).notNull().default(false),
    /** The server's settings as the match began, by which it also ends. */
    settings: text("settings", { mode: "json" }).$type<Record<string, unknown>>(),
    setup: text("setup", { mode: "json" }).$type<Setup | MeleeSetup>(),
    state: text("state", { mode: "json" }).$type<DuelState | MeleeState>(),
    settlement: text("settlement", { mode: "json" }).$type<Settlement>(),
  },
  (table) => [
    uniqueIndex("matches_number").on(table.serverId, table.number),
    index("matches_deadline").on(table.deadlineAtMs).where(sql`deadline_at_ms is not null`),
    index("matches_kept").on(table.keptUntilMs).where(sql`kept_until_ms is not null`),
    index("matches_rated").on(table.serverId, table.endedAtMs).where(sql`rated = 1`),
  ],
);

/** One fighter in a match: a member's character, a monster or a rival, or a shade, which is a character with no member. */
export const seats = sqliteTable(
  "seats",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    matchId: integer("match_id")
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
    seat: integer("seat").notNull(),
    team: integer("team").notNull(),
    memberId: integer("member_id"),
    characterId: integer("character_id"),
    monster: text("monster").$type<FoeName>(),
    /** The class of a fighter that was lent to the member, in place of their own. */
    lentClass: text("lent_class").$type<ClassName>(),
    /** Chosen for this round, and still secret. */
    move: text("move").$type<Move>(),
    /** In a melee, the seat that they chose to aim at. It is secret too. */
    target: integer("target"),
    /** They were not there as it began, and have pressed nothing since. Nobody can win meanwhile. */
    absent: integer("absent", { mode: "boolean" }).notNull().default(false),
    won: integer("won", { mode: "boolean" }).notNull().default(false),
    /** Its match's, repeated so that a member's live or recent matches are found by an index. */
    endedAtMs: integer("ended_at_ms"),
    /** The member in the other seat, once a rated match is won or drawn. */
    rivalId: integer("rival_id"),
  },
  (table) => [
    uniqueIndex("seats_match").on(table.matchId, table.seat),
    index("seats_member").on(table.memberId, table.matchId),
    index("seats_live").on(table.memberId, table.characterId).where(sql`ended_at_ms is null`),
    index("seats_rival")
      .on(table.memberId, table.rivalId, table.endedAtMs, table.won)
      .where(sql`rival_id is not null`),
    index("seats_rated").on(table.memberId, table.endedAtMs).where(sql`rival_id is not null`),
    index("seats_shade")
      .on(table.characterId, table.matchId)
      .where(sql`member_id is null and character_id is not null`),
    index("seats_master").on(table.matchId).where(sql`monster = 'master'`),
  ],
);

export const rounds = sqliteTable(
  "rounds",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    matchId: integer("match_id")
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
    record: text("record", { mode: "json" }).$type<RoundRecord | MeleeRound>().notNull(),
  },
  (table) => [index("rounds_match").on(table.matchId)],
);

/** One row: the last moment at which the matches' clocks were running. It measures an outage. */
export const lastTick = sqliteTable("last_tick", {
  id: integer("id").primaryKey(),
  atMs: integer("at_ms").notNull(),
});

export const ratings = sqliteTable(
  "ratings",
  {
    /** The member's key. */
    id: integer("id")
      .primaryKey()
      .references(() => members.id),
    serverId: integer("server_id").notNull(),
    mu: real("mu").notNull(),
    sigma: real("sigma").notNull(),
    score: integer("score").notNull(),
    wins: integer("wins").notNull().default(0),
    losses: integer("losses").notNull().default(0),
    listed: integer("listed", { mode: "boolean" }).notNull().default(true),
    /** As far as a run of `core/honor/rerating.ts` has worked it out. */
    working: text("working", { mode: "json" }).$type<Skill & { run: number }>(),
  },
  (table) => [
    index("ratings_board").on(table.serverId, table.score).where(sql`listed = 1`),
    index("ratings_unlisted").on(table.serverId, table.score).where(sql`listed = 0`),
  ],
);
