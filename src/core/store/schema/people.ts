import { sql } from "drizzle-orm";
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { ChangedDay, MatchPlace } from "./json.js";

export const servers = sqliteTable(
  "servers",
  {
    id: integer("id").primaryKey(),
    /** For a chat, its channel's id. */
    guildId: text("guild_id").notNull().unique(),
    kind: text("kind", { enum: ["server", "dm", "group", "bot-dm"] })
      .notNull()
      .default("server"),
    /** A server that has not added the app, and is played in through its members' own installs. */
    userInstallOnly: integer("user_install_only", { mode: "boolean" }).notNull().default(false),
    /** The key of this server's member hashes. */
    hashKey: text("hash_key").notNull(),
    /** Only the settings that differ from their defaults. */
    settings: text("settings", { mode: "json" }).$type<Record<string, unknown>>().notNull(),
    season: integer("season").notNull().default(1),
    seasonStartedAtMs: integer("season_started_at_ms").notNull(),
    seasonEndsAtMs: integer("season_ends_at_ms"),
    /** Where an admin last set or ended the season: the announcement's place, if none is chosen. */
    homeChannelId: text("home_channel_id"),
    /** The member who was given the champion's role, and which role that was. */
    crownedId: integer("crowned_id"),
    crownRoleId: text("crown_role_id"),
    lastEntry: integer("last_entry").notNull().default(0),
    /** Challenges and matches are numbered together. */
    lastMatch: integer("last_duel").notNull().default(0),
    /** The bot's user has been seen in the server. False if it installed only the commands. */
    hasBot: integer("has_bot", { mode: "boolean" }).notNull().default(false),
    /** A feature follows its members' roles. Any other server is spared the lookups. */
    watchesRoles: integer("watches_roles", { mode: "boolean" }).notNull().default(false),
    removedAtMs: integer("removed_at_ms"),
    /** For a server without the bot's user: when to check again that it is still used. */
    useCheckAtMs: integer("use_check_at_ms").notNull().default(0),
    /** When a name was last erased or replaced by a moderator. Older screens cannot be shared. */
    nameRemovedAtMs: integer("name_removed_at_ms").notNull().default(0),
    /** The server's own, as Discord last gave it. */
    locale: text("locale"),
    /** How many of its players use Discord in each locale. */
    memberLocales: text("member_locales", { mode: "json" }).$type<Record<string, number>>(),
    /** How often its ratings have been worked out again, and how far the present run has come. */
    reratings: integer("reratings").notNull().default(0),
    reratedTo: text("rerated_to", { mode: "json" }).$type<MatchPlace>(),
    changedDay: text("changed_day", { mode: "json" }).$type<ChangedDay>(),
    /** When the board in `board-channel` is next checked, and when and from what it was last drawn. */
    boardDueAtMs: integer("board_due_at_ms"),
    boardDrawnAtMs: integer("board_drawn_at_ms").notNull().default(0),
    boardDigest: text("board_digest"),
  },
  (table) => [
    index("servers_season_end").on(table.seasonEndsAtMs).where(sql`season_ends_at_ms is not null`),
    index("servers_removed").on(table.removedAtMs).where(sql`removed_at_ms is not null`),
    index("servers_use_check").on(table.useCheckAtMs).where(sql`has_bot = 0`),
    index("servers_with_bot").on(table.id).where(sql`has_bot = 1`),
    index("servers_board_due").on(table.boardDueAtMs).where(sql`board_due_at_ms is not null`),
    index("servers_rerating").on(table.reratedTo).where(sql`rerated_to is not null`),
  ],
);

/** Every name and Discord user id. See `personal-texts.ts` for why they are kept apart. */
export const personalTexts = sqliteTable("personal_texts", {
  id: integer("id").primaryKey(),
  text: text("text").notNull(),
});

export const members = sqliteTable(
  "members",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id")
      .notNull()
      .references(() => servers.id),
    /** Finds the row even after the id and name are blanked, so that its limits still hold. */
    hash: text("hash").notNull(),
    discordTextId: integer("discord_text_id"),
    /** Finds a user in every place: see `membersWithDiscordId`. Null while no id is stored. */
    idBucket: integer("id_bucket"),
    nameTextId: integer("name_text_id"),
    nameKey: integer("name_key"),
    /** 1 for the first member of the server with this name, 2 for the next. */
    nameNumber: integer("name_number").notNull().default(1),
    /** A moderator chose the name, so it does not follow Discord's. */
    nameLocked: integer("name_locked", { mode: "boolean" }).notNull().default(false),
    /** They erased their data, and have not played since. */
    erased: integer("erased", { mode: "boolean" }).notNull().default(false),
    hasLeft: integer("has_left", { mode: "boolean" }).notNull().default(false),
    timedOutUntilMs: integer("timed_out_until_ms"),
    /** Null for a bystander, who has never used the bot. */
    seenAtMs: integer("seen_at_ms"),
    /** When to check whether someone who has not played can be forgotten. */
    forgetAtMs: integer("forget_at_ms"),
    characterId: integer("character_id"),
    /** Shared by the members that a moderator has linked. */
    accountId: integer("account_id"),
    rolledGold: integer("rolled_gold"),
    /** When opting out of open combat takes effect. */
    optOutAtMs: integer("opt_out_at_ms"),
    /** When they last opted back in, which works once a day. */
    optInAtMs: integer("opt_in_at_ms"),
    barred: integer("barred", { mode: "boolean" }).notNull().default(false),
    /** Both are null unless they are barred, and either can be null then too. */
    barredUntilMs: integer("barred_until_ms"),
    barReasonTextId: integer("bar_reason_text_id"),
    attackedAtMs: integer("attacked_at_ms"),
    attackRounds: integer("attack_rounds").notNull().default(0),
    lastEntry: integer("last_entry"),
    /** The match that keeps them out of other fights. */
    matchId: integer("duel_id"),
    pingedAtMs: integer("pinged_at_ms"),
    /** Paid spars, and the start of the day that they were won on. */
    spars: integer("spars").notNull().default(0),
    sparDayMs: integer("spar_day_ms"),
    /** How often they have rolled for loot, which seeds the next roll. An erasure keeps it. */
    lootRolls: integer("loot_rolls").notNull().default(0),
    /** Messages about them show numbers without bars, which a screen reader would spell out. */
    hidesBars: integer("hides_bars", { mode: "boolean" }).notNull().default(false),
    /** The start of the absence that `/play` has not yet told them about. */
    awayFromMs: integer("away_from_ms"),
    /** When they last came back. Unlike `seenAtMs` it changes seldom, so an index on it is cheap. */
    awayUntilMs: integer("away_until_ms"),
    /** They have picked a class, so their starter can no longer change for nothing. */
    choseClass: integer("chose_class", { mode: "boolean" }).notNull().default(false),
    /** The fights of their shade that `/play` has not yet told them about. */
    shadeWins: integer("shade_wins").notNull().default(0),
    shadeLosses: integer("shade_losses").notNull().default(0),
    /** How often home has suggested each next step, by its name, on the day that began at `dayMs`. */
    advised: text("advised", { mode: "json" }).$type<{
      dayMs: number;
      times: Record<string, number>;
    }>(),
    /** The locale under which they are counted in their server's `memberLocales`. */
    locale: text("locale"),
  },
  (table) => [
    uniqueIndex("members_hash").on(table.serverId, table.hash),
    index("members_name").on(table.nameKey).where(sql`name_key is not null`),
    index("members_id_bucket").on(table.idBucket).where(sql`id_bucket is not null`),
    index("members_forget").on(table.forgetAtMs).where(sql`forget_at_ms is not null`),
    index("members_bar_end").on(table.barredUntilMs).where(sql`barred_until_ms is not null`),
    index("members_back")
      .on(table.serverId, table.awayUntilMs)
      .where(sql`away_until_ms is not null`),
    index("members_account").on(table.accountId).where(sql`account_id is not null`),
  ],
);

/**
 * The latest erasure, opt-out, bar and moderator's rename of each member. Each is copied to a second
 * file, so that restoring an older backup cannot undo it: see `core/people/restrictions.ts`.
 */
export const restrictions = sqliteTable(
  "restrictions",
  {
    id: integer("id").primaryKey(),
    /** These two stand in for the server's key, which a restore can change. */
    guildId: text("guild_id").notNull(),
    hashKey: text("hash_key").notNull(),
    /** Empty for a purge, which is of the whole server and replaces its other rows. */
    memberHash: text("member_hash").notNull(),
    kind: text("kind", { enum: ["erase", "opt-out", "bar", "rename", "purge"] }).notNull(),
    /** False once an opt-out or a bar has been lifted. */
    inForce: integer("in_force", { mode: "boolean" }).notNull(),
    atMs: integer("at_ms").notNull(),
    /** When a bar ends by itself. */
    untilMs: integer("until_ms"),
    copied: integer("copied", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    uniqueIndex("restrictions_member").on(table.hashKey, table.memberHash, table.kind),
    index("restrictions_uncopied").on(table.id).where(sql`copied = 0`),
  ],
);

/** Two members who were unlinked. Kills up to `untilMs` count for both. Stored both ways round. */
export const pastLinks = sqliteTable(
  "past_links",
  {
    serverId: integer("server_id").notNull(),
    memberId: integer("member_id")
      .notNull()
      .references(() => members.id),
    otherId: integer("other_id").notNull(),
    untilMs: integer("until_ms").notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.otherId] })],
);
