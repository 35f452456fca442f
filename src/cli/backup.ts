/** `honorbound backup`, and the daily backup that the bot makes with it. */

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { promisify } from "node:util";
import type { HostLog } from "../core/chat/messages.js";
import { backupPath, rotateBackups, snapshot } from "../core/store/file/backups.js";
import { realPath } from "../core/store/file/database.js";
import { withFileErrors } from "../core/store/file/errors.js";
import { holdsDatabase } from "../core/store/file/inspect.js";
import { MAIN_FILE } from "../core/store/file/installation.js";
import { Fatal } from "./exit.js";
import { isFolder, roomForBackup } from "./host/disk.js";

/** The real path of a database, for a subcommand that must not make a new one. */
export function existingDatabase(databasePath: string): string {
  const path = realPath(databasePath);
  if (withFileErrors(path, () => holdsDatabase(path))) return path;
  throw new Fatal(
    "database",
    `There is no database at ${path}. Run this in the bot's folder, or set DATABASE_PATH.`,
  );
}

export function backup(databasePath: string, file: string): void {
  const source = existingDatabase(databasePath);
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  const target = realPath(isFolder(file) ? join(file, `${parse(source).name}.${time}.db`) : file);
  if (existsSync(target)) {
    throw new Fatal("usage", `${target} already exists. Give a new name, or a folder.`);
  }
  if (["-wal", "-shm", "-journal", ".lock"].some((ending) => target === source + ending)) {
    throw new Fatal("usage", `${target} belongs to the database. Give another name.`);
  }
  withFileErrors(target, () => roomForBackup(source, target));
  snapshot(source, target);
  console.log(`Backed up ${source} to ${target}, and checked the copy.`);
}

const firstLookMs = 60_000;
const lookEveryMs = 3_600_000;

/**
 * Makes today's backup if there is none. `honorbound backup` does the work in a process of its
 * own, so players do not wait for it, it adds nothing to the bot's memory, and it can be stopped.
 * Old backups go only after a new one has passed its check.
 */
export async function backUpToday(
  databasePath: string,
  log: HostLog,
  nowMs: number,
  signal?: AbortSignal,
): Promise<void> {
  const path = realPath(databasePath);
  const file = backupPath(path, `daily-${new Date(nowMs).toISOString().slice(0, 10)}`);
  if (existsSync(file)) return;
  try {
    const command = [MAIN_FILE, "backup", file, "--database", path];
    await promisify(execFile)(process.execPath, command, { signal });
    await rotateBackups(path, nowMs);
    log.info({ file }, "Made the daily backup");
  } catch (error) {
    if (signal?.aborted) return;
    const { stderr, message } = error as Error & { stderr?: string };
    const cause = stderr?.trim() || message;
    log.error({ file, cause }, "The daily backup failed, and will be tried again in an hour");
  }
}

/** Keeps one backup a day, by UTC, until the returned function is called. */
export function startDailyBackups(databasePath: string, log: HostLog): () => void {
  const stopping = new AbortController();
  const look = async (): Promise<void> => {
    await backUpToday(databasePath, log, Date.now(), stopping.signal);
    if (!stopping.signal.aborted) timer = setTimeout(look, lookEveryMs).unref();
  };
  let timer = setTimeout(look, firstLookMs).unref();
  return () => {
    clearTimeout(timer);
    stopping.abort();
  };
}
