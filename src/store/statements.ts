import { eq, type Placeholder, sql } from "drizzle-orm";
import type {
  SQLiteColumn,
  SQLiteInsertValue,
  SQLiteTable,
  SQLiteUpdateSetSource,
} from "drizzle-orm/sqlite-core";
import type { Store } from "./store.js";

export const given: (name: string) => Placeholder = sql.placeholder;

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

type KeyedTable = SQLiteTable & { id: SQLiteColumn };
type Values = Record<string, unknown>;

interface Write {
  run(values: Values): { lastInsertRowid: number | bigint };
}

/** One prepared statement for each set of columns that is written. */
function byColumns(
  build: (store: Store, placeholders: Record<string, Placeholder>) => Write,
): (store: Store, values: Values) => Write {
  const statements = prepared(() => new Map<string, Write>());
  return (store: Store, values: Values): Write => {
    const columns = Object.keys(values);
    const key = columns.join();
    let statement = statements(store).get(key);
    if (!statement) {
      statement = build(store, Object.fromEntries(columns.map((name) => [name, given(name)])));
      statements(store).set(key, statement);
    }
    return statement;
  };
}

export interface Rows<Row, New> {
  /** The row with this id, which must exist. */
  get(store: Store, id: number): Row;
  find(store: Store, id: number): Row | undefined;
  /** Returns the new row's id. */
  add(store: Store, values: New): number;
  /** Changes the stored row, and the object too. */
  change(store: Store, row: Row, changes: Partial<Row>): void;
  remove(store: Store, row: Row): void;
}

/** Reading and writing a table's rows by id. */
export function rowsOf<T extends KeyedTable>(table: T): Rows<T["$inferSelect"], T["$inferInsert"]> {
  type Row = T["$inferSelect"];
  const byId = eq(table.id, given("id"));
  const select = prepared((store) => store.select().from<SQLiteTable>(table).where(byId).prepare());
  const remove = prepared((store) => store.delete(table).where(byId).prepare());
  const insert = byColumns((store, placeholders) =>
    store
      .insert(table)
      .values(placeholders as SQLiteInsertValue<T>)
      .prepare(),
  );
  const update = byColumns((store, placeholders) =>
    store
      .update(table)
      .set(placeholders as SQLiteUpdateSetSource<T>)
      .where(byId)
      .prepare(),
  );
  const find = (store: Store, id: number): Row | undefined => select(store).get({ id });
  return {
    find,
    get(store: Store, id: number): Row {
      const row = find(store, id);
      if (!row) throw new Error(`Row ${id} is referred to, but missing`);
      return row;
    },
    add: (store, values) => Number(insert(store, values).run(values).lastInsertRowid),
    change(store: Store, row: Row, changes: Partial<Row>): void {
      update(store, changes).run({ ...changes, id: row.id });
      Object.assign(row, changes);
    },
    remove(store: Store, row: Row): void {
      remove(store).run({ id: row.id });
    },
  };
}
