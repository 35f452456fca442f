import type { Statement } from "better-sqlite3";
import { Column, is, Param, Placeholder, type Query, sql } from "drizzle-orm";
import type { Store } from "./store.js";

export const given: (name: string) => Placeholder = sql.placeholder;

/** SQLite compiles a statement anew on every run if its limit is a bare parameter. */
export const GIVEN_LIMIT = sql`${given("limit")} + 0` as unknown as Placeholder;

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

export interface Compiled {
  statement: Statement;
  /** The statement's parameters, from the values of its placeholders. */
  bind(values: Values): unknown[];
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
 * here once. Its own prepared queries work that out on every call, which costs as much as SQLite's
 * part.
 */
export function compile(store: Store, query: Buildable): Compiled {
  const { sql: text, params } = query.toSQL();
  const sources = params.map(sourceOf);
  return {
    statement: store.$client.prepare(text),
    bind: (values) => sources.map((source) => source(values)),
  };
}

/** A compiled query for one column of numbers. */
export function numbersFrom(
  build: (store: Store) => Buildable,
): (store: Store, values: Values) => number[] {
  const compiled = prepared((store) => {
    const query = compile(store, build(store));
    query.statement.pluck();
    return query;
  });
  return (store, values) => {
    const { statement, bind } = compiled(store);
    return statement.all(...bind(values)) as number[];
  };
}
