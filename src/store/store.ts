import type { Database } from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";

export type Store = BetterSQLite3Database & { $client: Database };

export function createStore(sqlite: Database): Store {
  return drizzle(sqlite);
}
