/** Opens the database: locked, checked, backed up before an upgrade, and migrated. */

import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Database } from "better-sqlite3";
import { backupPath, refuseIfLost, snapshot } from "./backups.js";
import { connect, isLocked, lock } from "./connect.js";
import { DatabaseError, withFileErrors } from "./errors.js";
import { applicationId, holdsDatabase, soundVersion } from "./inspect.js";
import { type Migration, migrate, releasedMigrations } from "./migrate.js";
import { checkpointAsUsual } from "./wal.js";

/** What opening a file did to it. A new one comes from schema 0. */
export interface OpenedDatabase {
  path: string;
  fromSchema: number;
  schema: number;
  /** The copy made before an upgrade. */
  backup?: string;
  /** False for a file too large to wait for. The caller should then check it while it runs. */
  checked: boolean;
}

/** A check reads the whole file, and this much takes about a quarter of a second. */
const MOST_BYTES_CHECKED_FIRST = 16 * 2 ** 20;

/** While this empty file exists, the database is checked before it is opened, however large. */
export function damageMark(path: string): string {
  return `${path}.damaged`;
}

/** One name for a file however it is reached, so that a symbolic link gets the same lock. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  try {
    // A link to a file that is not made yet, or is gone.
    const target = resolve(realpathSync(dirname(path)), readlinkSync(path));
    return join(realpathSync(dirname(target)), basename(target));
  } catch {
    return resolve(path);
  }
}

function prepare(sqlite: Database, migrations: readonly Migration[], version: number): Database {
  try {
    // Before WAL is on, so that the id is in the file's own header from its first write.
    if (version === 0) sqlite.pragma(`application_id = ${applicationId}`);
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("synchronous = FULL");
    checkpointAsUsual(sqlite);
    // An erased name must not stay readable in the file's free space.
    sqlite.pragma("secure_delete = ON");
    if (version < migrations.length) migrate(sqlite, migrations, version);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** A kill while WAL is being turned on leaves a journal, which only a writer can play back. */
function rollBackJournal(path: string): void {
  if (!existsSync(`${path}-journal`)) return;
  const sqlite = connect(path);
  try {
    sqlite.pragma("user_version");
  } finally {
    sqlite.close();
  }
}

function openFile(
  path: string,
  migrations: readonly Migration[],
  onOpen?: (opening: OpenedDatabase) => void,
): Database {
  // First of all, so that not even a lock file appears beside someone else's file.
  if (!holdsDatabase(path)) refuseIfLost(path);
  mkdirSync(dirname(path), { recursive: true });
  // SQLite's own error would not tell a read-only mount from a missing permission.
  accessSync(dirname(path), constants.W_OK);
  const unlock = lock(path);
  try {
    // It holds duel secrets and the key of the members' hashes. SQLite gives the WAL the same mode.
    writeFileSync(path, "", { flag: "a", mode: 0o600 });
    rollBackJournal(path);
    const schema = migrations.length;
    const checked = statSync(path).size <= MOST_BYTES_CHECKED_FIRST || existsSync(damageMark(path));
    const version = soundVersion(path, schema, checked ? "quick_check" : "none");
    rmSync(damageMark(path), { force: true });
    const backup =
      version > 0 && version < schema ? backupPath(path, `schema-${version}`) : undefined;
    if (backup) snapshot(path, backup);
    const sqlite = prepare(connect(path), migrations, version);
    onOpen?.({
      path,
      fromSchema: version,
      schema,
      backup,
      checked: checked || backup !== undefined,
    });
    const close = sqlite.close.bind(sqlite);
    sqlite.close = (): Database => {
      close();
      unlock();
      return sqlite;
    };
    return sqlite;
  } catch (error) {
    unlock();
    throw error;
  }
}

/**
 * Opens the database, or makes it: migrated, and held against other processes until it is
 * closed. It throws a `DatabaseError`, with the file untouched, when it cannot be used.
 */
export function openDatabase(
  path: string,
  migrations: readonly Migration[] = releasedMigrations(),
  onOpen?: (opening: OpenedDatabase) => void,
): Database {
  if (path === ":memory:") return prepare(connect(path), migrations, 0);
  return withFileErrors(path, () => openFile(realPath(path), migrations, onOpen));
}

/** Opens the database for a short job, whether or not the bot is running on it. */
export function openBeside(path: string, onOpen?: (opening: OpenedDatabase) => void): Database {
  return withFileErrors(path, () => {
    const migrations = releasedMigrations();
    if (!isLocked(path)) return openDatabase(path, migrations, onOpen);
    const sqlite = connect(path);
    if (sqlite.pragma("user_version", { simple: true }) === migrations.length) {
      return prepare(sqlite, migrations, migrations.length);
    }
    sqlite.close();
    throw new DatabaseError(
      "locked",
      `Another release of Honorbound is running on ${path}. Restart the bot with this one first.`,
    );
  });
}
