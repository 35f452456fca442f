import { and, desc, eq, gt, sql } from "drizzle-orm";
import { aheadOn, type Scope, type Standing } from "./bands.js";
import { type Character, Characters } from "./characters.js";
import { Members } from "./members.js";
import { characters } from "./schema.js";
import { GIVEN_LIMIT, given, prepared } from "./statements.js";
import type { Store } from "./store.js";

export interface BoardRow {
  character: Character;
  owner: string | null;
}

export interface Board {
  rows(store: Store, scope: Scope, offset: number, limit: number): BoardRow[];
  ahead(store: Store, scope: Scope, standing: Standing): number;
}

function board(lifetime: boolean): Board {
  const honor = lifetime ? characters.honor : characters.seasonHonor;
  const season = lifetime ? undefined : eq(characters.season, given("season"));
  // The flag is spelled as the partial indexes spell it, or SQLite would not use them.
  const listed = and(sql`listed = 1`, eq(characters.serverId, given("serverId")), season);

  // Skipping to a late page reads only the index.
  const page = prepared((store) =>
    store
      .select({ id: characters.id })
      .from(characters)
      .where(and(listed, gt(honor, 0)))
      .orderBy(desc(honor), desc(characters.seniority))
      .limit(GIVEN_LIMIT)
      .offset(given("offset"))
      .prepare(),
  );

  return {
    rows: (store, scope, offset, limit) =>
      page(store)
        .all({ ...scope, offset, limit })
        .map(({ id }) => {
          const character = Characters.get(store, id);
          return { character, owner: Members.get(store, character.memberId).name };
        }),
    ahead: aheadOn(lifetime ? "honor" : "season_honor"),
  };
}

export const SEASON_BOARD: Board = board(false);
export const LIFETIME_BOARD: Board = board(true);
