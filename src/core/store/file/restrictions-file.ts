/**
 * A copy of the `restrictions` table, in a file of its own among the backups. A restore replaces
 * the database and never this file, so it still knows who has been erased since the backup.
 */
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Database } from "better-sqlite3";
import {
  DROPPED,
  everyRestriction,
  markCopied,
  newerThan,
  type Restriction,
  UNDATED,
  uncopiedRestrictions,
} from "../queries/restrictions.js";
import { commit, type Store } from "../store.js";
import { backupPath, flush } from "./backups.js";
import { connect } from "./connect.js";
import { DatabaseError, isDamage, withFileErrors } from "./errors.js";

const CREATE = `create table if not exists restrictions (
  guildId text not null, hashKey text not null, memberHash text not null, kind text not null,
  inForce integer not null, atMs integer not null, primary key (hashKey, memberHash, kind))`;

const SAVE = `insert into restrictions
  values (@guildId, @hashKey, @memberHash, @kind, @inForce, @atMs)
  on conflict do update set inForce = excluded.inForce, atMs = excluded.atMs
  where excluded.atMs > atMs`;

/**
 * When bars end. It is a table of its own because the file is never migrated: a host who goes back to
 * an earlier release keeps it, and that release must still be able to use it.
 */
const CREATE_ENDS = `create table if not exists ends (
  hashKey text not null, memberHash text not null, kind text not null, atMs integer not null,
  untilMs integer not null, primary key (hashKey, memberHash, kind, atMs))`;

const SAVE_END = "replace into ends values (@hashKey, @memberHash, @kind, @atMs, @untilMs)";

const DROP_OLD_ENDS = `delete from ends where not exists (select 1 from restrictions
  where (hashKey, memberHash, kind, atMs) = (ends.hashKey, ends.memberHash, ends.kind, ends.atMs))`;

function selectAll(sqlite: Database): string {
  return sqlite.prepare("select 1 from sqlite_schema where name = 'ends'").get()
    ? "select * from restrictions natural left join ends order by atMs"
    : "select *, null as untilMs from restrictions order by atMs";
}

const DROP = `delete from restrictions
  where hashKey = @hashKey and memberHash = @memberHash and kind = @kind`;

const DROP_PURGED = `delete from restrictions where kind != 'purge'
  and hashKey in (select hashKey from restrictions where kind = 'purge')`;

export function restrictionsPath(databasePath: string): string {
  return backupPath(databasePath, "restrictions");
}

/** The list that was copied together with a backup: the only one in its folder, or that of its game. */
export function listsBeside(backup: string): string[] {
  const folder = dirname(backup);
  const lists = readdirSync(folder).filter((file) => file.endsWith(".restrictions.db"));
  const gameOf = (file: string): string | undefined => basename(file).split(".")[0];
  return lists
    .filter((file) => lists.length === 1 || gameOf(file) === gameOf(backup))
    .map((file) => join(folder, file));
}

function using<Result>(
  file: string,
  readonly: boolean,
  work: (sqlite: Database) => Result,
): Result {
  return withFileErrors(file, () => {
    const sqlite = connect(file, { readonly });
    try {
      return work(sqlite);
    } catch (error) {
      if (!isDamage(error)) throw error;
      throw new DatabaseError(
        "database",
        `${file}, the list of erasures, opt-outs and bars, is damaged. Put a copy of it in its place. If there is none, delete it: the bot writes it again from the database.`,
      );
    } finally {
      sqlite.close();
    }
  });
}

/** Oldest first. None if there is no such file. */
export function readRestrictions(file: string): Restriction[] {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return [];
  // Only a writer can undo a write that a kill cut off.
  const rows = using(file, !existsSync(`${file}-journal`), (sqlite) =>
    sqlite.exec(CREATE).prepare<[], Restriction>(selectAll(sqlite)).all(),
  );
  return rows.map((row) => ({ ...row, inForce: Boolean(row.inForce) }));
}

/** Adds these to the file. Of two for the same member and of the same kind, the later is kept. */
export function writeRestrictions(file: string, added: readonly Restriction[]): void {
  withFileErrors(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    // It holds the keys of the members' hashes.
    writeFileSync(file, "", { flag: "a", mode: 0o600 });
    flush(dirname(file));
  });
  using(file, false, (sqlite) => {
    sqlite.pragma("secure_delete = ON");
    const saveAll = sqlite.transaction(() => {
      const save = sqlite.exec(CREATE).prepare(SAVE);
      const saveEnd = sqlite.exec(CREATE_ENDS).prepare(SAVE_END);
      const drop = sqlite.prepare(DROP);
      for (const each of added)
        (each.atMs === DROPPED ? drop : save).run({ ...each, inForce: Number(each.inForce) });
      if (added.some(({ kind }) => kind === "purge")) sqlite.exec(DROP_PURGED);
      for (const each of added) if (each.untilMs !== null) saveEnd.run(each);
      sqlite.exec(DROP_OLD_ENDS);
    });
    saveAll.immediate();
  });
}

/**
 * Call after a commit. It copies the rows that have changed. Given what the file has `listed`, it
 * also copies any others that are missing there, as they are if an older file was put in its place.
 */
export function copyRestrictions(store: Store, listed?: readonly Restriction[]): void {
  const { name, memory } = store.$client;
  const uncopied = uncopiedRestrictions(store);
  if (uncopied.length === 0 && !listed) return;
  if (!memory) {
    const file = restrictionsPath(name);
    const lost = listed ? newerThan(listed, everyRestriction(store)) : [];
    // An undated row says only how a database stood at its upgrade, so a restored backup's are not news.
    const dated = (): Restriction[] =>
      [...uncopied, ...lost].filter(({ atMs }) => atMs !== UNDATED);
    writeRestrictions(file, existsSync(file) ? dated() : everyRestriction(store));
  }
  commit(store, () => {
    for (const row of uncopied) markCopied(store, row);
  });
}
