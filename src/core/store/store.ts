/** The connection as the game uses it: prepared statements, commits and savepoints. */

import type { Database, RunResult } from "better-sqlite3";
import { Column, is, Param, Placeholder, type Query, sql } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";

export type Store = BetterSQLite3Database & { $client: Database };

export function createStore(sqlite: Database): Store {
  // For each savepoint's copies of the pages that it changes.
  sqlite.pragma("temp_store = MEMORY");
  return drizzle(sqlite);
}

export const param: (name: string) => Placeholder = sql.placeholder;

/** SQLite compiles a statement anew on every run if its limit is a bare parameter. */
export const LIMIT_PARAM = sql`${param("limit")} + 0` as unknown as Placeholder;
/** A limit of one row. drizzle would make a parameter of the number, with the same cost. */
export const ONE_ROW = sql`1` as unknown as Placeholder;

/** Builds a statement once for each store: building it on every call costs eight times as much. */
export function prepared<T>(build: (store: Store) => T): (store: Store) => T {
  const built = new WeakMap<Store, T>();
  return (store: Store): T => {
    let statement = built.get(store);
    if (statement === undefined) {
      statement = build(store);
      built.set(store, statement);
    }
    return statement;
  };
}

export type Values = Record<string, unknown>;
export type Buildable = { toSQL(): Query };

/** Each takes the values of the statement's placeholders. */
export interface Compiled {
  run(values: Values): RunResult;
  get(values: Values): unknown;
  all(values: Values): unknown[];
}

/** Text and numbers are stored as they are. */
export function isConverted({ dataType }: Column): boolean {
  return dataType !== "string" && dataType !== "number";
}

function sourceOf(parameter: unknown): (values: Values) => unknown {
  const [value, encoder] = is(parameter, Param)
    ? [parameter.value, parameter.encoder]
    : [parameter];
  if (!is(value, Placeholder)) return () => parameter;
  const { name } = value;
  if (!is(encoder, Column) || !isConverted(encoder)) return (values) => values[name] ?? null;
  return (values) => {
    const plain = values[name] ?? null;
    return plain === null ? null : encoder.mapToDriverValue(plain);
  };
}

/**
 * drizzle writes the SQL and converts the values, but which conversion each one needs is settled
 * here once. Its own prepared queries work that out on every call, which makes an attack 9% dearer,
 * and they store a null JSON value as the text "null".
 */
export function compile(store: Store, query: Buildable, reads?: "raw" | "pluck"): Compiled {
  const { sql: text, params } = query.toSQL();
  const statement = store.$client.prepare(text);
  if (reads) statement[reads]();
  const sources = params.map(sourceOf);
  const bind = (values: Values): unknown[] => sources.map((source) => source(values));
  return {
    run: (values) => statement.run(...bind(values)),
    get: (values) => statement.get(...bind(values)),
    all: (values) => statement.all(...bind(values)),
  };
}

/** A compiled query for one column of numbers. */
export function numbersFrom(
  build: (store: Store) => Buildable,
): (store: Store, values: Values) => number[] {
  const compiled = prepared((store) => compile(store, build(store), "pluck"));
  return (store, values) => compiled(store).all(values) as number[];
}

const control = prepared(({ $client: sqlite }) => ({
  begin: sqlite.prepare("begin immediate"),
  commit: sqlite.prepare("commit"),
  rollback: sqlite.prepare("rollback"),
  save: sqlite.prepare("savepoint step"),
  release: sqlite.prepare("release step"),
  undo: sqlite.prepare("rollback to step"),
}));

/** A full disk or an I/O error ends the transaction by itself, savepoints and all. */
export function inTransaction(store: Store): boolean {
  return store.$client.inTransaction;
}

/** When this returns, the work is on disk. When it throws, none of it is. */
export function commit<T>(store: Store, work: () => T): T {
  const statements = control(store);
  statements.begin.run();
  try {
    const result = work();
    statements.commit.run();
    return result;
  } finally {
    if (inTransaction(store)) statements.rollback.run();
  }
}

/** Runs one step of a commit. Its writes are undone if it throws, or if `keep` says no. */
export function savepoint<T>(store: Store, work: () => T, keep?: (result: T) => boolean): T {
  const statements = control(store);
  statements.save.run();
  let kept = false;
  try {
    const result = work();
    kept = keep?.(result) ?? true;
    return result;
  } finally {
    if (inTransaction(store)) {
      if (!kept) statements.undo.run();
      statements.release.run();
    }
  }
}

/**
 * Empties the write-ahead log, whose old pages still hold whatever was just erased. It never waits
 * for a reader, such as a backup: false means that it must be tried again.
 */
export function truncateWal({ $client: sqlite }: Store): boolean {
  const patienceMs = sqlite.pragma("busy_timeout", { simple: true });
  sqlite.pragma("busy_timeout = 0");
  try {
    return sqlite.pragma("wal_checkpoint(truncate)", { simple: true }) === 0;
  } finally {
    sqlite.pragma(`busy_timeout = ${patienceMs}`);
  }
}
