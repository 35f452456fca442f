/** Makes checked copies of the database, and deletes the old ones. */

import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { Worker } from "node:worker_threads";
import type { Database } from "better-sqlite3";
import { backupsFolder, backupsLike, latestBackup, restoreCommand } from "./backup-list.js";
import { reading } from "./connect.js";
import { DamageError, DatabaseError, isDamage, withFileErrors } from "./errors.js";
import { firstFault } from "./inspect.js";

const dailyBackupsKept = 7;
const upgradeBackupKeptMs = 30 * 86_400_000;

/** Where an automatic backup goes: `data/backups/honorbound.daily-2026-01-31.db`. */
export function backupPath(databasePath: string, label: string): string {
  return join(backupsFolder(databasePath), `${parse(databasePath).name}.${label}.db`);
}

/** A moment, as part of a file's name. */
export function timeLabel(nowMs: number): string {
  return new Date(nowMs).toISOString().replace(/[:.]/g, "-");
}

/** Makes a file's bytes, or a folder's entries, survive a power cut. */
export function flush(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === "win32") return;
  const descriptor = openSync(path, isFolder ? "r" : "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Flushes a file as it grows, from a thread, since SQLite holds this one until the copy is done.
 * One large flush at the end would make the bot's own commits queue behind it on the disk.
 */
function keepFlushing(path: string): Worker {
  const program = `
    const { fdatasyncSync, openSync } = require("node:fs");
    const descriptor = openSync(require("node:worker_threads").workerData, "r+");
    setInterval(() => fdatasyncSync(descriptor), 20);`;
  // A fault here only costs the smoothing: the copy has a last flush of its own.
  return new Worker(program, { eval: true, execArgv: [], workerData: path }).on("error", () => {});
}

function copyChecked(source: string | Database, copy: string): void {
  const name = typeof source === "string" ? source : source.name;
  const write = (sqlite: Database): unknown => sqlite.prepare("VACUUM INTO ?").run(copy);
  const flusher = keepFlushing(copy);
  try {
    if (typeof source === "string") reading(source, write);
    else write(source);
    const fault = reading(copy, (sqlite) => firstFault(sqlite, "integrity_check"));
    if (fault) throw new DamageError(name, fault);
  } catch (error) {
    throw isDamage(error) ? new DamageError(name, (error as Error).message) : error;
  } finally {
    void flusher.terminate();
  }
}

/**
 * Copies one moment of a database, even while the bot writes to it, into a single compact file
 * that only its owner can read. The copy takes its name only once it is checked and on disk.
 */
export function snapshot(source: string | Database, target: string): void {
  const partial = `${target}.partial`;
  const discard = (): void => {
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
  };
  withFileErrors(target, () => {
    mkdirSync(dirname(target), { recursive: true });
    try {
      discard();
      writeFileSync(partial, "", { mode: 0o600 });
      copyChecked(source, partial);
      flush(partial);
      renameSync(partial, target);
      flush(dirname(target));
    } finally {
      discard();
    }
  });
}

export function dailyBackups(databasePath: string): string[] {
  return backupsLike(databasePath, /^daily-\d{4}-\d\d-\d\d\.db$/);
}

/** Call where there is no database. An empty game's backups would push out the real ones. */
export function refuseIfLost(databasePath: string): void {
  const latest = latestBackup(databasePath);
  if (!latest) return;
  throw new DatabaseError(
    "database",
    `${databasePath} is missing or empty, but it has backups. To begin a new game, move ${dirname(latest)} away. To keep the old one, put the file back, or run: ${restoreCommand(databasePath, latest)}`,
  );
}

/** Deletes old automatic backups, so that erased data does not live on. A host's own files stay. */
export async function rotateBackups(databasePath: string, nowMs: number): Promise<void> {
  const expired = backupsLike(databasePath, /^schema-\d+\.db$/).filter(
    (file) => nowMs - statSync(file).mtimeMs > upgradeBackupKeptMs,
  );
  const abandoned = backupsLike(databasePath, /^(daily|schema)-[\d-]+\.db\.partial(-journal)?$/);
  const surplus = dailyBackups(databasePath).slice(dailyBackupsKept);
  // Deleting a large file is slow, so it is not done on the thread that answers players.
  for (const file of [...expired, ...abandoned, ...surplus]) await rm(file, { force: true });
}
