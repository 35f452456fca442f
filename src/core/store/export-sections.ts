/** What a member's export is made of: sections of rows, which can each be read from any row on. */
import { and, eq, gte, inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { characters } from "./schema/index.js";
import { compile, type Store } from "./store.js";

/** A section's rows from a key on, each with its own key. 0 is its start. */
export type Section = (from: number) => Iterable<[key: number, row: object]>;

const ROWS_A_QUERY = 200;

/**
 * Every row of a table that meets a condition, and whose key is one that `among` gives. The keys are
 * found once, so that a long history is not searched again for each few rows.
 */
export function rowsIn(
  store: Store,
  table: SQLiteTable & { id: SQLiteColumn },
  where: SQL | undefined,
  among?: SQLWrapper,
): Section {
  return function* (from) {
    // The plus keeps SQLite on the member's index, rather than walking every id from here on.
    const onward = and(where, among && inArray(table.id, among), gte(sql`+${table.id}`, from));
    const ids = compile(
      store,
      store.select({ id: table.id }).from(table).where(onward),
      "pluck",
    ).all({}) as number[];
    ids.sort((a, b) => a - b);
    for (let start = 0; start < ids.length; start += ROWS_A_QUERY) {
      // Checked again, since a row may have been deleted meanwhile and its key used for another.
      const still = and(
        inArray(table.id, ids.slice(start, start + ROWS_A_QUERY)),
        where && sql`+(${where})`,
      );
      const rows: Record<string, unknown>[] = store
        .select()
        .from(table)
        .where(still)
        .orderBy(table.id)
        .all();
      for (const row of rows) yield [Number(row.id), row];
    }
  };
}

/** The same section, with each row replaced by what is made from its key. */
export function shownAs(section: Section, rowOf: (key: number) => object): Section {
  return function* (from) {
    for (const [key] of section(from)) yield [key, rowOf(key)];
  };
}

/** For a few rows that are read all at once. */
export function listed(read: () => { id: number }[]): Section {
  return (from) => read().flatMap((row) => (row.id >= from ? [[row.id, row]] : []));
}

/** A subquery for the keys of a member's characters. */
export function charactersOwned(store: Store, memberId: number): SQLWrapper {
  return store
    .select({ id: characters.id })
    .from(characters)
    .where(eq(characters.memberId, memberId));
}

/** The rows of a table that have a member's key in one column. */
export function rowsWith(
  store: Store,
  table: SQLiteTable & { id: SQLiteColumn },
  column: SQLiteColumn,
  memberId: number,
): Section {
  return rowsIn(store, table, eq(column, memberId));
}
