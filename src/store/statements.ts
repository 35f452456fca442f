import { type Placeholder, sql } from "drizzle-orm";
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
