/**
 * The rows that every command starts by reading. Whoever has just acted is about to act again, and
 * reading and writing their rows would cost more than the fight. So within a commit each such row
 * is one live object, which every reader shares and an undone step restores. Outside a commit,
 * everything goes straight to the database.
 */
import { recall, type Shelf } from "./recall.js";
import type { Rows } from "./rows.js";
import { prepared } from "./statements.js";
import type { Store } from "./store.js";

/** For each table. A full shelf is emptied, which is as good as any order of eviction here. */
const MOST_ROWS = 4000;

type Key = string | number;

interface Keeping<Row, New> {
  /**
   * Columns of whole numbers that are written once, as the commit ends. Until then the database's
   * values are stale: no query may filter by them, or read them other than through these `Rows`.
   */
  postponed: readonly (keyof Row)[];
  /** The key under which the table's usual lookup finds a row, if it does. */
  keyOf?(row: Row | New): Key | undefined;
}

export interface LiveRows<Row, New> extends Rows<Row, New> {
  /** What `read` gave for this key before, if that still holds. */
  filed(store: Store, key: Key, read: () => Row[]): readonly Row[];
}

class TableShelf<Row extends { id: number }> implements Shelf {
  readonly byId = new Map<number, Row>();
  readonly byKey = new Map<Key, Row[]>();
  /** Replaced, not cleared: V8 would keep every cleared one until its next full collection. */
  unwritten = new Set<Row>();

  constructor(private readonly write: (row: Row) => void) {}

  /** The live object for a row that was just read. */
  adopt(read: Row): Row {
    const live = this.byId.get(read.id);
    if (!live) this.byId.set(read.id, read);
    return live ?? read;
  }

  flush(): void {
    // A row that was removed, or whose adding was undone, may have passed its id to another.
    for (const row of this.unwritten) if (this.byId.get(row.id) === row) this.write(row);
    this.unwritten = new Set();
  }

  isFull(): boolean {
    return Math.max(this.byId.size, this.byKey.size) > MOST_ROWS;
  }

  clear(): void {
    this.byId.clear();
    this.byKey.clear();
    this.unwritten = new Set();
  }
}

/** A value as a query would give it back. */
function asStored<T>(value: T): T {
  return typeof value === "object" || value === undefined
    ? JSON.parse(JSON.stringify(value ?? null))
    : value;
}

export function keptLive<Row extends { id: number }, New>(
  rows: Rows<Row, New>,
  { postponed, keyOf }: NoInfer<Keeping<Row, New>>,
): LiveRows<Row, New> {
  const mayWait = new Set(postponed);
  const write = rows.writer(postponed);
  const keptIn = prepared((store) => {
    const shelf = new TableShelf<Row>((row) => write(store, row));
    const transaction = recall(store);
    transaction.shelves.push(shelf);
    return { shelf, transaction };
  });

  function find(store: Store, id: number): Row | undefined {
    const { shelf, transaction } = keptIn(store);
    if (!transaction.undos) return rows.find(store, id);
    const row = shelf.byId.get(id);
    if (row) return row;
    const read = rows.find(store, id);
    return read && shelf.adopt(read);
  }

  function get(store: Store, id: number): Row {
    return find(store, id) ?? rows.get(store, id);
  }

  /** Forgets what was found under a key, now and if the step is undone. */
  function unfile(store: Store, key: Key | undefined): void {
    if (key === undefined) return;
    const { shelf, transaction } = keptIn(store);
    shelf.byKey.delete(key);
    transaction.undos?.push(() => shelf.byKey.delete(key));
  }

  function change(store: Store, row: Row, changes: Partial<Row>): void {
    const { shelf, transaction } = keptIn(store);
    if (!transaction.undos) {
      rows.change(store, row, changes);
      return;
    }
    const live = get(store, row.id);
    let waits = true;
    for (const name in changes) {
      const before = live[name];
      const value = changes[name];
      if (value === before) continue;
      transaction.undos.push(() => {
        live[name] = before;
      });
      waits &&= Number.isSafeInteger(value) && mayWait.has(name);
    }
    if (waits) {
      Object.assign(live, changes);
      if (postponed.length > 0) shelf.unwritten.add(live);
    } else {
      const key = keyOf?.(live);
      rows.change(store, live, changes);
      for (const name in changes) live[name] = asStored(live[name]);
      if (keyOf?.(live) !== key) for (const each of [key, keyOf?.(live)]) unfile(store, each);
    }
    if (row !== live) Object.assign(row, changes);
  }

  return {
    find,
    get,
    change,
    writer: rows.writer,
    where(condition, ...order) {
      const select = rows.where(condition, ...order);
      return (store, values): Row[] => {
        const { shelf, transaction } = keptIn(store);
        const found = select(store, values);
        return transaction.undos ? found.map((row) => shelf.adopt(row)) : found;
      };
    },
    filed(store: Store, key: Key, read: () => Row[]): readonly Row[] {
      const { shelf, transaction } = keptIn(store);
      if (!transaction.undos) return read();
      let found = shelf.byKey.get(key);
      if (!found) {
        found = read();
        shelf.byKey.set(key, found);
      }
      return found;
    },
    add(store: Store, values: New): number {
      const { shelf, transaction } = keptIn(store);
      const id = rows.add(store, values);
      unfile(store, keyOf?.(values));
      transaction.undos?.push(() => shelf.byId.delete(id));
      return id;
    },
    remove(store: Store, row: Row): void {
      const { shelf, transaction } = keptIn(store);
      const live = shelf.byId.get(row.id);
      rows.remove(store, row);
      unfile(store, keyOf?.(live ?? row));
      shelf.byId.delete(row.id);
      if (live) transaction.undos?.push(() => shelf.byId.set(live.id, live));
    },
  };
}
