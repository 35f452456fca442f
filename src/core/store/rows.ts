/** Reads and writes whole rows by prepared statements, which is most of what a command does. */
import { and, eq, getTableColumns, is, lte, type Placeholder, type SQL, sql } from "drizzle-orm";
import {
  SQLiteColumn,
  type SQLiteInsertValue,
  type SQLiteTable,
  type SQLiteUpdateSetSource,
} from "drizzle-orm/sqlite-core";
import {
  type Buildable,
  type Compiled,
  compile,
  isConverted,
  LIMIT_PARAM,
  numbersFrom,
  param,
  prepared,
  type Store,
  type Values,
} from "./store.js";

type KeyedTable = SQLiteTable & { id: SQLiteColumn };

/** One statement for each set of columns that is written. */
function byColumns(
  build: (store: Store, placeholders: Record<string, Placeholder>) => Buildable,
): (store: Store, values: Values) => Compiled {
  const statements = prepared(() => [] as (Compiled & { names: string[] })[]);
  return (store: Store, values: Values): Compiled => {
    const names = Object.keys(values);
    const known = statements(store).find(
      (each) =>
        each.names.length === names.length && each.names.every((name, n) => name === names[n]),
    );
    if (known) return known;
    const placeholders = Object.fromEntries(names.map((name) => [name, param(name)]));
    const made = { ...compile(store, build(store, placeholders)), names };
    statements(store).push(made);
    return made;
  };
}

type Field = SQLiteColumn | SQL;

function isJson(field: Field): boolean {
  return is(field, SQLiteColumn) && field.dataType === "json";
}

interface RowShape<Row> {
  selection: Record<string, Field>;
  rowFrom(selected: unknown): Row;
  copy(row: Row): Row;
}

/**
 * What to select for some fields, and how to make a row of it. The driver hands over each cell by a
 * call of its own, so all but the JSON columns come as one JSON array. Each table's objects are made
 * by functions compiled for it alone: V8 runs one that sees every table's several times slower.
 */
function shapeOf<Row>(fields: Record<string, Field>): RowShape<Row> {
  const names = Object.keys(fields);
  const apart = Object.entries(fields).filter(([, field]) => isJson(field));
  const packed = Object.entries(fields).filter(([, field]) => !isJson(field));
  const decoders = Object.values(fields);
  const properties = Object.entries(fields).map(([name, field], n) => {
    const cell = isJson(field)
      ? `selected[${1 + apart.findIndex(([each]) => each === name)}]`
      : `cells[${packed.findIndex(([each]) => each === name)}]`;
    const decoded = `${cell} === null ? null : decoders[${n}].mapFromDriverValue(${cell})`;
    return `${name}: ${is(field, SQLiteColumn) && isConverted(field) ? decoded : cell}`;
  });
  const build = `const cells = JSON.parse(selected[0]); return { ${properties} };`;
  const array = sql`json_array${packed.map(([, field]) => field)}`;
  return {
    selection: { array, ...Object.fromEntries(apart) },
    rowFrom: new Function("decoders", "selected", build).bind(undefined, decoders),
    copy: new Function(
      "row",
      `return { ${names.map((name) => `${name}: row.${name}`)} };`,
    ) as RowShape<Row>["copy"],
  };
}

export interface Rows<Row, New> {
  /** The row with this id, which must exist. */
  get(store: Store, id: number): Row;
  find(store: Store, id: number): Row | undefined;
  /** A query for the rows that meet a condition, whose placeholders it is later given by name. */
  where(
    condition: SQL | undefined,
    ...order: SQLiteColumn[]
  ): (store: Store, values: Values) => Row[];
  /** The same, for a condition that one row meets at most. */
  first(condition: SQL | undefined): (store: Store, values: Values) => Row | undefined;
  /** A query for the rows that have a given key in one column, and that meet `also`. */
  listBy(
    column: SQLiteColumn,
    options?: { also?: SQL; orderBy?: SQLiteColumn },
  ): (store: Store, key: number | null) => Row[];
  /** Returns the new row's id. */
  add(store: Store, values: New): number;
  /** Writes these columns, and returns a new object. The one passed in stays as it was. */
  change(store: Store, row: Row, changes: Partial<New>): Row;
  remove(store: Store, row: Row): void;
}

/** Reading and writing a table's rows. `derived` adds fields that are read, and never written. */
export function rowsOf<T extends KeyedTable, Derived extends object = object>(
  table: T,
  derived?: { [K in keyof Derived]: SQL<Derived[K]> },
): Rows<T["$inferSelect"] & Derived, T["$inferInsert"]> {
  type Row = T["$inferSelect"] & Derived;
  const fields: Record<string, Field> = { ...getTableColumns(table), ...derived };
  const { selection, rowFrom, copy } = shapeOf<Row>(fields);
  const selecting = (condition: SQL | undefined, order: SQLiteColumn[] = []) =>
    prepared((store) => {
      const query = store
        .select(selection)
        .from<SQLiteTable>(table)
        .where(condition)
        .orderBy(...order);
      return compile(store, query, "raw");
    });

  const where: Rows<Row, unknown>["where"] = (condition, ...order) => {
    const select = selecting(condition, order);
    return (store, values) => select(store).all(values).map(rowFrom);
  };

  const first: Rows<Row, unknown>["first"] = (condition) => {
    const select = selecting(condition);
    return (store, values) => {
      const cells = select(store).get(values);
      return cells === undefined ? undefined : rowFrom(cells);
    };
  };

  const listBy: Rows<Row, unknown>["listBy"] = (column, { also, orderBy } = {}) => {
    const select = where(and(eq(column, param("key")), also), ...(orderBy ? [orderBy] : []));
    return (store, key) => select(store, { key });
  };

  const byId = eq(table.id, param("id"));
  const select = first(byId);
  const remove = prepared((store) => store.delete(table).where(byId).prepare());
  const insert = byColumns((store, placeholders) =>
    store.insert(table).values(placeholders as SQLiteInsertValue<T>),
  );
  const update = byColumns((store, placeholders) =>
    store
      .update(table)
      .set(placeholders as SQLiteUpdateSetSource<T>)
      .where(byId),
  );
  const find = (store: Store, id: number): Row | undefined => select(store, { id });
  return {
    find,
    where,
    first,
    listBy,
    get(store: Store, id: number): Row {
      const row = find(store, id);
      if (!row) throw new Error(`Row ${id} is referred to, but missing`);
      return row;
    },
    add(store: Store, values: T["$inferInsert"]): number {
      return Number(insert(store, values).run(values).lastInsertRowid);
    },
    change(store: Store, row: Row, changes: Partial<T["$inferInsert"]>): Row {
      const changed = Object.assign(copy(row), changes);
      update(store, changes).run(changed);
      return changed;
    },
    remove(store: Store, row: Row): void {
      remove(store).run({ id: row.id });
    },
  };
}

export type DueKeys = (store: Store, nowMs: number, limit: number) => number[];

/** A query for the keys of the rows, in any server, whose `time` has come. The earliest is first. */
export function dueKeys(table: KeyedTable, time: SQLiteColumn): DueKeys {
  const query = numbersFrom((store) =>
    store
      .select({ id: table.id })
      .from(table)
      .where(lte(time, param("nowMs")))
      .orderBy(time)
      .limit(LIMIT_PARAM),
  );
  return (store, nowMs, limit) => query(store, { nowMs, limit });
}
