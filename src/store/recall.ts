/**
 * Copies of the rows that every command starts by reading. Whoever has just acted is about to act
 * again, and reading their rows costs as much as the fight. Every write still goes straight
 * to the database: a copy is only ever what a query would return, or is dropped.
 */
import type { Rows } from "./rows.js";
import { prepared } from "./statements.js";
import type { Store } from "./store.js";

/** For each table. A full shelf is emptied, which is as good as any order of eviction here. */
const MOST_KEYS = 4000;

type Key = string | number;
type Shelf = Map<Key, { id: number }[]>;

class Recall {
  readonly shelves: Shelf[] = [];
  /** What the open transaction has written. Null outside one, where no copy is trusted. */
  written: [Shelf, Key][] | null = null;
  #stamp: unknown;
  #wipes = 0;
  readonly #readStamp: () => unknown;

  constructor({ $client: sqlite }: Store) {
    const query = sqlite.prepare(
      "select total_changes() || ' ' || data_version from pragma_data_version",
    );
    this.#readStamp = (): unknown => query.pluck().get();
  }

  /** Any write since the last commit came from elsewhere, such as a host's `sqlite3` shell. */
  begin(): void {
    if (this.#readStamp() !== this.#stamp) this.forgetAll();
    this.#stamp = undefined;
    this.written = [];
  }

  /** Runs `commit`, and keeps the copies for the next transaction only if that succeeds. */
  keep(commit: () => void): void {
    const stamp = this.#readStamp();
    commit();
    this.#stamp = stamp;
  }

  end(): void {
    this.written = null;
  }

  /** Returns what drops the copies of all that is written from now on. */
  savepoint(): () => void {
    const since = this.written?.length ?? 0;
    const wipes = this.#wipes;
    return (): void => {
      if (this.#wipes !== wipes) this.forgetAll();
      for (const [shelf, key] of this.written?.splice(since) ?? []) shelf.delete(key);
    };
  }

  /** For whoever writes a recalled table other than through its `Rows`. */
  forgetAll(): void {
    this.#wipes++;
    for (const shelf of this.shelves) shelf.clear();
  }
}

export const recall: (store: Store) => Recall = prepared((store) => new Recall(store));

interface Filing<Row, New> {
  keyOf(row: Row | (New & { id: number })): Key;
  /** The columns whose change can move a row to another key, or off the shelf. */
  filedBy: readonly (keyof Row)[];
}

export interface RecalledRows<Row, New> extends Rows<Row, New> {
  /** What `read` gave for this key before, if that still holds. The rows are the caller's own. */
  recalled(store: Store, key: Key, read: () => Row[]): Row[];
}

export function recalling<Row extends { id: number }, New>(
  rows: Rows<Row, New>,
  { keyOf, filedBy }: NoInfer<Filing<Row, New>>,
): RecalledRows<Row, New> {
  const shelfOf = prepared((store) => {
    const shelf = new Map<Key, Row[]>();
    recall(store).shelves.push(shelf);
    return shelf;
  });

  /** Whether a copy can simply take these values. JSON may not read back as it was given. */
  function isPlain(changes: Partial<Row>): boolean {
    for (const name in changes) {
      const value = changes[name];
      if (filedBy.includes(name) || value === undefined || (value && typeof value === "object"))
        return false;
    }
    return true;
  }

  function forget(store: Store, key: Key): void {
    recall(store).written?.push([shelfOf(store), key]);
    shelfOf(store).delete(key);
  }

  return {
    ...rows,
    recalled(store: Store, key: Key, read: () => Row[]): Row[] {
      if (!recall(store).written) return read();
      const shelf = shelfOf(store);
      let copies = shelf.get(key);
      if (!copies) {
        if (shelf.size === MOST_KEYS) shelf.clear();
        copies = read();
        shelf.set(key, copies);
      }
      return copies.map((copy) => ({ ...copy }));
    },
    add(store: Store, values: New): number {
      const id = rows.add(store, values);
      forget(store, keyOf({ id, ...values }));
      return id;
    },
    change(store: Store, row: Row, changes: Partial<Row>): void {
      const [shelf, key] = [shelfOf(store), keyOf(row)];
      rows.change(store, row, changes);
      const copy = shelf.get(key)?.find(({ id }) => id === row.id);
      if (copy && isPlain(changes)) {
        recall(store).written?.push([shelf, key]);
        Object.assign(copy, changes);
      } else {
        forget(store, key);
        forget(store, keyOf(row));
      }
    },
    remove(store: Store, row: Row): void {
      rows.remove(store, row);
      forget(store, keyOf(row));
    },
  };
}
