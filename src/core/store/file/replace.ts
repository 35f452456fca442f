/** Replaces the database with a backup, and keeps what was there. */

import {
  copyFileSync,
  existsSync,
  lchownSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import type { Restriction } from "../queries/restrictions.js";
import { backupPath, flush, snapshot, timeLabel } from "./backups.js";
import { lock } from "./connect.js";
import { DamageError, DatabaseError, withFileErrors } from "./errors.js";
import { holdsDatabase, soundVersion } from "./inspect.js";
import { releasedMigrations } from "./migrate.js";
import { restrictionsPath, writeRestrictions } from "./restrictions-file.js";

/** Under `sudo`, gives a file that was made for the database at `path` to the bot's own user. */
function handOver(path: string, file: string): void {
  if (process.getuid?.() !== 0) return;
  const owner = [dirname(path), path]
    .map((each) => statSync(each, { throwIfNoEntry: false }))
    .find((each) => each?.uid);
  if (owner) lchownSync(file, owner.uid, owner.gid);
}

/** Byte for byte, since what is replaced may be too damaged for SQLite to copy. */
function keep(path: string, nowMs: number): string | undefined {
  const endings = ["", "-wal"].filter((ending) => existsSync(path + ending));
  if (endings.length === 0) return undefined;
  const kept = backupPath(path, `replaced-${timeLabel(nowMs)}`);
  mkdirSync(dirname(kept), { recursive: true });
  handOver(path, dirname(kept));
  for (const ending of endings) {
    copyFileSync(path + ending, kept + ending);
    handOver(path, kept + ending);
    flush(kept + ending);
  }
  flush(dirname(kept));
  return kept + endings[0];
}

/** Before the database is replaced, so that a start finds them even if the restore is cut off. */
function keepListed(path: string, listed: readonly Restriction[]): void {
  if (listed.length === 0) return;
  const list = restrictionsPath(path);
  writeRestrictions(list, listed);
  for (const made of [dirname(list), list]) handOver(path, made);
}

function checkBackup(backup: string): void {
  const fix = "Name a backup that Honorbound made. Unpack or decrypt it first, if it needs that.";
  try {
    withFileErrors(backup, () => {
      if (!holdsDatabase(backup, fix))
        throw new DatabaseError("database", `${backup} is missing or empty. Check its path.`);
      soundVersion(backup, releasedMigrations().length, "quick_check");
    });
  } catch (error) {
    if (!(error instanceof DamageError)) throw error;
    throw new DamageError(backup, error.detail, "Copy it again, or name an earlier backup.");
  }
}

/** Puts a checked copy of `backup` at `path`, and returns where it kept what was there. */
export function replaceDatabase(
  path: string,
  backup: string,
  nowMs: number,
  listed: readonly Restriction[] = [],
): string | undefined {
  checkBackup(backup);
  return withFileErrors(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const unlock = lock(path);
    const incoming = `${path}.incoming`;
    try {
      handOver(path, `${path}.lock`);
      snapshot(backup, incoming);
      handOver(path, incoming);
      keepListed(path, listed);
      const kept = keep(path, nowMs);
      // SQLite would play the old file's journal into the new one.
      for (const ending of ["-wal", "-shm", "-journal"]) rmSync(path + ending, { force: true });
      flush(dirname(path));
      renameSync(incoming, path);
      flush(dirname(path));
      return kept;
    } finally {
      rmSync(incoming, { force: true });
      unlock();
    }
  });
}
