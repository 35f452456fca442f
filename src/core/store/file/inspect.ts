/** Checks that a file is a sound Honorbound database, without changing it. */

import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { restoreAdvice } from "./backup-list.js";
import { reading } from "./connect.js";
import { DamageError, DatabaseError } from "./errors.js";

/** "HNBD", in the header of every Honorbound database. */
export const applicationId = 0x484e4244;

const applicationIdOffset = 68;

function refusal(line: string): DatabaseError {
  return new DatabaseError("database", line);
}

/**
 * Whether there is a database at `path` yet. Any other file is refused from its first bytes, so
 * SQLite never opens it. Closing a file drops the process's POSIX locks on it: do not call this
 * from a process that has the database open.
 */
export function holdsDatabase(path: string, fix?: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file && !file.isFile()) {
    throw refusal(`${path} is not a file. Name one, such as data/honorbound.db.`);
  }
  if (!file?.size) {
    if (!statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) return false;
    throw refusal(
      `${path} is missing or empty, but ${path}-wal holds part of it. Put the file back if you can. ${restoreAdvice(path)}`,
    );
  }
  const header = Buffer.alloc(100);
  const descriptor = openSync(path, "r");
  readSync(descriptor, header);
  closeSync(descriptor);
  const isSqlite = header.toString("latin1", 0, 16) === "SQLite format 3\0";
  if (isSqlite && header.readUInt32BE(applicationIdOffset) === applicationId) return true;
  const what = isSqlite ? "another program's database" : "not a database, or a badly damaged one";
  const advice = fix ?? `If it was never the bot's, correct DATABASE_PATH. ${restoreAdvice(path)}`;
  throw refusal(`${path} is ${what}, and was left as it is. ${advice}`);
}

/** Both checks read every page. The full one also compares each index with its table. */
export function firstFault(
  sqlite: Database,
  check: "quick_check" | "integrity_check",
): string | undefined {
  const verdict = String(sqlite.pragma(`${check}(1)`, { simple: true }));
  return verdict === "ok" ? undefined : verdict.replace(/^\*.*\n/, "");
}

/** How many migrations it has had, WAL included. Refuses one that is damaged or past `latest`. */
export function soundVersion(
  path: string,
  latest: number,
  check: "quick_check" | "integrity_check" | "none",
): number {
  return reading(path, (sqlite) => {
    const version = Number(sqlite.pragma("user_version", { simple: true }));
    if (version > latest) {
      throw refusal(
        `${path} is from a newer Honorbound (schema ${version}; this one knows up to ${latest}), and was left as it is. Upgrade, or restore a backup from before the upgrade.`,
      );
    }
    const fault = check !== "none" && firstFault(sqlite, check);
    if (fault) throw new DamageError(path, fault);
    return version;
  });
}
