import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { StyleId, StyleOf } from "../../../rules/career.js";
import type { ClassName } from "../../../rules/classes/index.js";
import type { TechniqueName } from "../../../rules/duel/techniques.js";
import type { Condition } from "../../../rules/fighter.js";
import type { ItemName } from "../../../rules/items.js";
import type { PieceName } from "../../../rules/loot/pieces.js";
import type { Build } from "../../../rules/scores.js";
import { members } from "./people.js";

export const characters = sqliteTable(
  "characters",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    memberId: integer("member_id")
      .notNull()
      .references(() => members.id),
    /** A starter has no name of its own until one is chosen. */
    goesByOwner: integer("goes_by_owner", { mode: "boolean" }).notNull().default(true),
    nameTextId: integer("name_text_id"),
    nameKey: integer("name_key"),
    /** Someone else in the server has this name too, so it is shown with its owner's. */
    nameShared: integer("name_shared", { mode: "boolean" }).notNull().default(false),
    className: text("class").$type<ClassName>().notNull(),
    build: text("build").$type<Build>().notNull(),
    level: integer("level").notNull().default(1),
    xp: integer("xp").notNull().default(0),
    gold: integer("gold").notNull(),
    retired: integer("retired", { mode: "boolean" }).notNull().default(false),
    wounds: integer("wounds").notNull().default(0),
    foughtAtMs: integer("fought_at_ms"),
    fellAtMs: integer("fell_at_ms"),
    respawnAtMs: integer("respawn_at_ms"),
    magic: text("magic", { mode: "json" }).$type<Condition["magic"]>(),
    /** The character whose acid last hit this one. */
    acidCasterId: integer("acid_caster_id"),
    /** The character who last attacked this one while its member was away. */
    sleepAttackerId: integer("sleep_attacker_id"),
    honor: integer("honor").notNull().default(0),
    kills: integer("kills").notNull().default(0),
    deaths: integer("deaths").notNull().default(0),
    streak: integer("streak").notNull().default(0),
    /** The season that the next three count. Ending a season therefore rewrites no character. */
    season: integer("season").notNull(),
    seasonHonor: integer("season_honor").notNull().default(0),
    seasonKills: integer("season_kills").notNull().default(0),
    seasonDeaths: integer("season_deaths").notNull().default(0),
    /** Has earned honor, is not retired, and belongs to a member who may be on the boards. */
    listed: integer("listed", { mode: "boolean" }).notNull().default(false),
    /** Minus the id of the latest award: of two with equal honor, the first to reach it leads. */
    seniority: integer("seniority").notNull().default(0),
    /** The ones that were chosen, at most one for each level that offers a choice. */
    techniques: text("techniques", { mode: "json" }).$type<TechniqueName[]>(),
    /** Every style that was bought, and then the one of each kind that is in use. */
    styles: text("styles", { mode: "json" }).$type<StyleId[]>(),
    title: text("title").$type<StyleOf<"title">>(),
    colour: text("colour").$type<StyleOf<"colour">>(),
    victoryLine: text("victory_line").$type<StyleOf<"victoryLine">>(),
  },
  (table) => [
    index("characters_member").on(table.memberId),
    index("characters_name").on(table.nameKey).where(sql`name_key is not null`),
    index("characters_season_board")
      .on(table.serverId, table.season, table.seasonHonor, table.seniority)
      .where(sql`listed = 1`),
    index("characters_lifetime_board")
      .on(table.serverId, table.honor, table.seniority)
      .where(sql`listed = 1`),
  ],
);

export const items = sqliteTable(
  "items",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    characterId: integer("character_id")
      .notNull()
      .references(() => characters.id),
    name: text("name").$type<ItemName>().notNull(),
    plus: integer("plus").notNull().default(0),
    /** Given for named gear. */
    piece: text("piece").$type<PieceName>(),
    equipped: integer("equipped", { mode: "boolean" }).notNull().default(false),
    /** The kill that dropped it, whose voiding takes it back. */
    killId: integer("kill_id"),
    marks: integer("marks").notNull().default(0),
    stepsLost: integer("steps_lost").notNull().default(0),
    hangs: integer("hangs").notNull().default(0),
    shots: integer("shots").notNull().default(0),
    /** A gun is being reloaded or cleaned for `busyMs` from this time. */
    busyAtMs: integer("busy_at_ms"),
    busyMs: integer("busy_ms").notNull().default(0),
  },
  (table) => [index("items_character").on(table.characterId)],
);

/** A piece of named gear that one of a member's characters has found, even if it was sold since. */
export const finds = sqliteTable(
  "finds",
  {
    id: integer("id").primaryKey(),
    serverId: integer("server_id").notNull(),
    memberId: integer("member_id").notNull(),
    piece: text("piece").$type<PieceName>().notNull(),
    atMs: integer("at_ms").notNull(),
    /** The kill that first dropped it, whose voiding takes it off the list. */
    killId: integer("kill_id"),
  },
  (table) => [uniqueIndex("finds_member").on(table.memberId, table.piece)],
);
