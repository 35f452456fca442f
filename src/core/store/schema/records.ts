import { sql } from "drizzle-orm";
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { KillFacts } from "../../../rules/honor.js";
import type { FoeName } from "../../../rules/rivals/index.js";
import type { RulesetName } from "../../../rules/rulesets.js";
import type { AuditAction, LoggedEvent } from "./json.js";
import { members, servers } from "./people.js";

export const kills = sqliteTable(
  "kills",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    season: integer("season").notNull(),
    atMs: integer("at_ms").notNull(),
    killerId: integer("killer_id")
      .notNull()
      .references(() => members.id),
    killerCharacterId: integer("killer_character_id").notNull(),
    victimId: integer("victim_id")
      .notNull()
      .references(() => members.id),
    victimCharacterId: integer("victim_character_id").notNull(),
    /** In a ranked duel, the level fought at. */
    victimLevel: integer("victim_level").notNull(),
    /** The victim was absent, a bystander or a player who was away, and the kill paid something. */
    paidBystander: integer("paid_bystander", { mode: "boolean" }).notNull(),
    facts: text("facts", { mode: "json" }).$type<KillFacts>().notNull(),
    /** A ranked duel's win. Those and the kills of open combat are repeats only of their own kind. */
    ranked: integer("ranked", { mode: "boolean" }).notNull().default(false),
    /** False for a kill that only repeats or `honor-duels` left without honor. It cuts no later award. */
    counted: integer("counted", { mode: "boolean" }).notNull().default(true),
    /** A moderator took it back. It still counts as a repeat, but settles no tie. */
    voided: integer("voided", { mode: "boolean" }).notNull().default(false),
    /** For the audit: a duel that looks lost on purpose, and a victim whose Discord account was new. */
    thrown: integer("thrown", { mode: "boolean" }).notNull().default(false),
    newVictim: integer("new_victim", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("kills_pair").on(table.killerId, table.victimId, table.atMs),
    index("kills_counted")
      .on(table.killerId, table.victimId, table.ranked, table.atMs)
      .where(sql`counted = 1`),
    index("kills_ranked")
      .on(table.killerId, table.season, table.victimId)
      .where(sql`ranked = 1 and voided = 0`),
    index("kills_suspect")
      .on(table.serverId, table.atMs)
      .where(sql`(thrown = 1 or new_victim = 1) and voided = 0`),
    index("kills_server").on(table.serverId),
    index("kills_victim").on(table.victimId, table.killerId),
    index("kills_bystanders").on(table.killerId, table.atMs).where(sql`paid_bystander = 1`),
  ],
);

/** A character's honor is the sum of its rows here. Rows are only added: a void is a negative one. */
export const awards = sqliteTable(
  "awards",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    characterId: integer("character_id").notNull(),
    killId: integer("kill_id")
      .notNull()
      .references(() => kills.id),
    season: integer("season").notNull(),
    atMs: integer("at_ms").notNull(),
    honor: integer("honor").notNull(),
    xp: integer("xp").notNull().default(0),
    gold: integer("gold").notNull().default(0),
  },
  (table) => [index("awards_kill").on(table.killId)],
);

/**
 * The combat log: a row for each attack or round, holding an entry for each of its events. A row
 * points to the previous entry of each of its two members, starting from `members.lastEntry`.
 * Indexes by member would instead cost every attack two scattered page writes, which grow dearer as
 * the log does.
 */
export const entries = sqliteTable(
  "entries",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    number: integer("number").notNull(),
    atMs: integer("at_ms").notNull(),
    member0: integer("member0").notNull(),
    character0: integer("character0").notNull(),
    previous0: integer("previous0"),
    member1: integer("member1"),
    /** Without `member1`, it is that character's shade. */
    character1: integer("character1"),
    previous1: integer("previous1"),
    monster: text("monster").$type<FoeName>(),
    /** The number of the duel that it is from. Its seed is then that duel's secret, and not here. */
    duel: integer("duel"),
    ruleset: text("ruleset").$type<RulesetName>().notNull(),
    /** What `quickDice` was given for an attack. */
    seed: text("seed"),
    event: text("event", { mode: "json" }).$type<LoggedEvent>().notNull(),
    /** The events after the first, which take the numbers after its number. */
    later: text("later", { mode: "json" }).$type<LoggedEvent[]>(),
  },
  (table) => [uniqueIndex("entries_number").on(table.serverId, table.number)],
);

export const handled = sqliteTable("handled", {
  id: integer("id").primaryKey(),
  interactionId: text("interaction_id").notNull().unique(),
  guildId: text("guild_id").notNull(),
  atMs: integer("at_ms").notNull(),
});

/** Every admin action, and whatever Discord would not let the bot do. */
export const audit = sqliteTable(
  "audit",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    atMs: integer("at_ms").notNull(),
    /** Members' keys. The bot's own entries have no actor. */
    actorId: integer("actor_id"),
    subjectId: integer("subject_id"),
    otherId: integer("other_id"),
    act: text("act", { mode: "json" }).$type<AuditAction>().notNull(),
    /** The reason for a bar, in `personal_texts`. */
    reasonTextId: integer("reason_text_id"),
  },
  (table) => [
    index("audit_server").on(table.serverId),
    index("audit_reasons")
      .on(table.serverId, table.subjectId)
      .where(sql`reason_text_id is not null`),
  ],
);

/**
 * How many listed characters stand in each stretch of a board: see `queries/boards.ts`. Triggers on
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
