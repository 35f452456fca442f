/** Keeps a store's live rows in step with its transactions. */
import { prepared } from "./statements.js";
import type { Store } from "./store.js";

/** One table's live rows. */
export interface Shelf {
  /** Writes the changes that were postponed. */
  flush(): void;
  isFull(): boolean;
  clear(): void;
}

class Recall {
  readonly shelves: Shelf[] = [];
  /** What takes back each change to a live row. Null outside a commit, where no row is live. */
  undos: (() => void)[] | null = null;
  #stamp: unknown;
  readonly #readStamp: () => unknown;

  constructor({ $client: sqlite }: Store) {
    const query = sqlite.prepare(
      "select total_changes() || ' ' || data_version from pragma_data_version",
    );
    this.#readStamp = (): unknown => query.pluck().get();
  }

  /** Any write since the last commit came from elsewhere, such as a host's `sqlite3` shell. */
  begin(): void {
    const stale = this.#readStamp() !== this.#stamp;
    for (const shelf of this.shelves) if (stale || shelf.isFull()) shelf.clear();
    this.#stamp = undefined;
    this.undos = [];
  }

  /** Runs `commit`, and keeps the rows for the next transaction only if that succeeds. */
  keep(commit: () => void): void {
    for (const shelf of this.shelves) shelf.flush();
    const stamp = this.#readStamp();
    commit();
    this.#stamp = stamp;
  }

  end(): void {
    this.undos = null;
  }

  /** Returns what takes back every change from now on. */
  savepoint(): () => void {
    const since = this.undos?.length ?? 0;
    return (): void => {
      for (const undo of this.undos?.splice(since).reverse() ?? []) undo();
    };
  }
}

export const recall: (store: Store) => Recall = prepared((store) => new Recall(store));
