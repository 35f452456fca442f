import { and, count, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Character } from "./characters.js";
import { characters, members } from "./schema.js";
import { given, prepared } from "./statements.js";
import type { Store } from "./store.js";

export type Scope = { serverId: number; season: number };
export type Standing = { honor: number; seniority: number };

export interface BoardRow {
  character: Character;
  owner: string | null;
}

export interface Board {
  rows(store: Store, scope: Scope, offset: number, limit: number): BoardRow[];
  /** How many stand ahead. It reads that many index entries, or `limit` of them at most. */
  ahead(store: Store, scope: Scope, standing: Standing, limit?: number): number;
}

function board(honor: SQLiteColumn, season?: SQL): Board {
  // The flag is spelled as the partial indexes spell it, or SQLite would not use them.
  const listed = and(sql`listed = 1`, eq(characters.serverId, given("serverId")), season);
  const leads = sql`(${honor}, ${characters.seniority}) > (${given("honor")}, ${given("seniority")})`;
  const order = [desc(honor), desc(characters.seniority)];

  const page = prepared((store) => {
    // Skipping to a late page reads only the index.
    const ids = store
      .select({ id: characters.id })
      .from(characters)
      .where(and(listed, gt(honor, 0)))
      .orderBy(...order)
      .limit(given("limit"))
      .offset(given("offset"))
      .as("page");
    return store
      .select({ character: characters, owner: members.name })
      .from(ids)
      .innerJoin(characters, eq(characters.id, ids.id))
      .innerJoin(members, eq(members.id, characters.memberId))
      .orderBy(...order)
      .prepare();
  });
  const all = prepared((store) =>
    store.select({ ahead: count() }).from(characters).where(and(listed, leads)).prepare(),
  );
  const some = prepared((store) => {
    const leaders = store
      .select({ id: characters.id })
      .from(characters)
      .where(and(listed, leads))
      .limit(given("limit"));
    return store.select({ ahead: count() }).from(leaders.as("leaders")).prepare();
  });

  return {
    rows: (store, scope, offset, limit) => page(store).all({ ...scope, offset, limit }),
    ahead: (store, scope, standing, limit) =>
      (limit === undefined ? all : some)(store).get({ ...scope, ...standing, limit })?.ahead ?? 0,
  };
}

export const SEASON_BOARD: Board = board(
  characters.seasonHonor,
  eq(characters.season, given("season")),
);
export const LIFETIME_BOARD: Board = board(characters.honor);
