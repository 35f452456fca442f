/** The write-ahead log's usual size, and checkpoints, which copy its pages into the database. */
import type { Database } from "better-sqlite3";

/** Play rewrites the same few pages, and a checkpoint copies each of them only once. */
export const CHECKPOINT_PAGES = 4000;

export const WAL_KEPT_BYTES: number = 64 * 2 ** 20;

/** Has the commit that fills the WAL make the checkpoint. */
export function checkpointAsUsual(sqlite: Database): void {
  sqlite.pragma(`journal_size_limit = ${WAL_KEPT_BYTES}`);
  sqlite.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
}

interface Checkpoint {
  /** 1 if another connection is making one. The counts then mean nothing. */
  busy: number;
  /** The pages in the WAL, and how many of them have been copied. */
  log: number;
  checkpointed: number;
}

/** `passive` copies what no reader still needs, and waits for nobody. `noop` only counts. */
export function checkpoint(sqlite: Database, mode: "passive" | "noop"): Checkpoint {
  return (sqlite.pragma(`wal_checkpoint(${mode})`) as [Checkpoint])[0];
}

/** About 5 ms of copying, where a full WAL takes 50. */
const EARLY_FROM_PAGES = 400;

/**
 * Called once a second, it keeps each checkpoint short unless the bot is flat out. A WAL that is
 * over its usual size is left to `WalBacklog`.
 */
export function checkpointEarly(sqlite: Database): void {
  const { log, checkpointed } = checkpoint(sqlite, "noop");
  const pages = log - checkpointed;
  if (pages >= EARLY_FROM_PAGES && pages < CHECKPOINT_PAGES) checkpoint(sqlite, "passive");
}
