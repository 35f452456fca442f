/**
 * A long reader, such as a backup, stops checkpoints, so the WAL grows for as long as it reads. Left
 * to SQLite, the first commits after it would copy all of that and then cut the file back, while
 * every player waited. Here a thread does the copying, and the file is cut back a little at a time.
 */
import { once } from "node:events";
import { fdatasync, fstatSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import type { Database } from "better-sqlite3";
import { packageRoot } from "./installation.js";
import { CHECKPOINT_PAGES, checkpoint, checkpointAsUsual, WAL_KEPT_BYTES } from "./wal.js";

const THREAD_PATH = join(packageRoot, "dist/src/core/store/file/checkpoint-thread.js");
const LOOK_EVERY_MS = 200;
const RETRY_MS = 60_000;
const FLUSH_EVERY_MS = 20;
/** The file system frees this much in about 10 ms. */
const CUT_BYTES = 16 * 2 ** 20;

export class WalBacklog {
  /** Never closed: closing any descriptor of the database would drop this process's locks on it. */
  readonly #database: number;
  readonly #wal: number;
  #stopped = false;
  #clearing: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly sqlite: Database) {
    this.#database = openSync(sqlite.name, "r+");
    this.#wal = openSync(`${sqlite.name}-wal`, "r");
  }

  /** Keeps clearing any backlog, until `stop`. */
  watch(onError: (error: unknown) => void): void {
    const look = async (): Promise<void> => {
      let waitMs = LOOK_EVERY_MS;
      try {
        await this.clear();
      } catch (error) {
        onError(error);
        waitMs = RETRY_MS;
      }
      if (!this.#stopped) lookIn(waitMs);
    };
    const lookIn = (waitMs: number): void => {
      this.#timer = setTimeout(() => {
        this.#clearing = look();
      }, waitMs).unref();
    };
    lookIn(LOOK_EVERY_MS);
  }

  /** Resolves once the thread has closed its connection. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#clearing;
  }

  /** If a reader has held up a checkpoint, takes over from SQLite until the WAL is as usual. */
  async clear(): Promise<void> {
    const { sqlite } = this;
    if (!this.#isBehind()) return;
    sqlite.pragma("wal_autocheckpoint = 0");
    try {
      while (!this.#stopped) {
        if (this.#isBehind()) await this.#copyInThread();
        else if (this.#cutBack()) await sleep(LOOK_EVERY_MS);
        else return;
      }
    } finally {
      checkpointAsUsual(sqlite);
    }
  }

  #isBehind(): boolean {
    const { log, checkpointed } = checkpoint(this.sqlite, "noop");
    return log - checkpointed >= CHECKPOINT_PAGES;
  }

  async #copyInThread(): Promise<void> {
    // A commit may find the WAL all copied and begin it again. It must not cut it all at once.
    this.sqlite.pragma("journal_size_limit = -1");
    const thread = new Worker(THREAD_PATH, { execArgv: [], workerData: this.sqlite.name });
    const exit = once(thread, "exit");
    let ended = false;
    const end = (): void => {
      ended = true;
    };
    exit.then(end, end);
    // SQLite leaves the flush to the checkpoint that reaches the WAL's end, which will be a commit's.
    try {
      while (!ended && !this.#stopped) {
        await sleep(FLUSH_EVERY_MS);
        await promisify(fdatasync)(this.#database);
      }
    } finally {
      thread.postMessage("stop");
      await exit;
    }
  }

  /** Has the next commit begin the WAL again, and shorten its file. False if that is short enough. */
  #cutBack(): boolean {
    const { size } = fstatSync(this.#wal);
    if (size <= WAL_KEPT_BYTES) return false;
    this.sqlite.pragma(`journal_size_limit = ${Math.max(WAL_KEPT_BYTES, size - CUT_BYTES)}`);
    checkpoint(this.sqlite, "passive");
    return true;
  }
}
