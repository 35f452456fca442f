/** Changes to the game that are made outside dispatch: by `restore`, by `erase`, or as the bot starts. */

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AppContext } from "../core/context.js";
import {
  type OpenedDatabase,
  openBeside,
  openDatabase,
  realPath,
} from "../core/store/file/database.js";
import { withFileErrors } from "../core/store/file/errors.js";
import { releasedMigrations } from "../core/store/file/migrate.js";
import { replaceDatabase } from "../core/store/file/replace.js";
import {
  copyRestrictions,
  listsBeside,
  readRestrictions,
  restrictionsPath,
} from "../core/store/file/restrictions-file.js";
import { commit, createStore, type Store, truncateWal } from "../core/store/store.js";
import { features } from "../features/index.js";
import { eraseMembers, searchEveryPlace } from "../features/privacy/everywhere.js";
import { reapply } from "../features/privacy/restoring.js";
import { runningTournaments } from "../features/tournaments/queries/tournaments.js";
import { existingDatabase } from "./backup.js";
import { Fatal, printable } from "./exit.js";
import { isFolder } from "./host/disk.js";
import { freshSecret } from "./host/secrets.js";

/**
 * The time at which to act: now, or a running tournament's earliest deadline if that has passed.
 * Its next tick gives it back the time that the bot was down. Acting at the real time would end it first.
 */
function gameTimeMs(store: Store): number {
  const dueTimes = runningTournaments(store).flatMap(({ dueAtMs }) => dueAtMs ?? []);
  return Math.min(Date.now(), ...dueTimes);
}

function offlineContext(store: Store): AppContext {
  return {
    store,
    features,
    nowMs: gameTimeMs(store),
    freshSecret,
    guildCacheOf: () => undefined,
    written: [],
    truncateWalAfterCommit: () => {},
  };
}

/** Runs `work` as one commit. Any message that it changes is sent when the bot next runs. */
function changeGame<Result>(store: Store, work: (app: AppContext) => Result): Result {
  const app = offlineContext(store);
  return withFileErrors(store.$client.name, () => commit(store, () => work(app)));
}

/** Applies the erasures, opt-outs and bars that are listed and that the database lacks. Returns how many. */
export function applyRestrictions(store: Store): number {
  const { name } = store.$client;
  const listed = readRestrictions(restrictionsPath(name));
  const applied = changeGame(store, (app) => reapply(app, listed));
  withFileErrors(name, () => copyRestrictions(store, listed));
  if (applied > 0) withFileErrors(name, () => truncateWal(store));
  return applied;
}

function sayIfUpgraded({ fromSchema, schema, backup }: OpenedDatabase): void {
  if (!backup) return;
  console.log(
    `Upgraded the database from schema ${fromSchema} to ${schema}. To go back to an earlier release, install it, and then restore ${backup}`,
  );
}

/** `named` says that the host gave the database's path, on the command line or in the environment. */
export function restore(databasePath: string, file: string, named: boolean): void {
  const path = realPath(databasePath);
  const backup = realPath(file);
  if (!named && ![path, `${path}.lock`, ".env"].some((sign) => existsSync(sign))) {
    throw new Fatal(
      "usage",
      `There is no database at ${path}, and no .env here. Run this in the bot's folder, or add --database PATH.`,
    );
  }
  if (isFolder(backup)) throw new Fatal("usage", `${backup} is a folder. Name one backup in it.`);
  if (backup === path) throw new Fatal("usage", `${path} is the database itself. Name a backup.`);
  if (backup.endsWith(".restrictions.db")) {
    throw new Fatal(
      "usage",
      `${backup} is the list of erasures, opt-outs and bars, and holds no game. Name a backup beside it.`,
    );
  }
  // A copy of the `backups` folder brings its own list with it.
  const lists = [restrictionsPath(path), ...(existsSync(backup) ? listsBeside(backup) : [])];
  const listed = lists.flatMap(readRestrictions);
  const kept = replaceDatabase(path, backup, Date.now(), listed);
  console.log(`Restored ${path} from ${backup}.`);
  if (kept) console.log(`What it replaced is kept as ${kept}.`);
  if (!lists.some((list) => existsSync(list))) {
    console.log(
      `No list of erasures, opt-outs and bars was found, so any made since this backup are unknown. If you have the old ${basename(restrictionsPath(path))}, put it beside the backup and restore again.`,
    );
  }
  if (listed.length === 0) return;
  const sqlite = openDatabase(path, releasedMigrations(), sayIfUpgraded);
  try {
    const applied = applyRestrictions(createStore(sqlite));
    console.log(
      `Erasures, opt-outs and bars made since the backup, and applied again: ${applied}.`,
    );
  } finally {
    sqlite.close();
  }
}

const TRUNCATE_WITHIN_MS = 30_000;

/** Empties the WAL, and retries for a while if the running bot or a backup is using it. */
async function truncateSoon(store: Store): Promise<boolean> {
  for (const untilMs = Date.now() + TRUNCATE_WITHIN_MS; Date.now() < untilMs; await sleep(20)) {
    if (withFileErrors(store.$client.name, () => truncateWal(store))) return true;
  }
  return false;
}

/** Erases one Discord user in every server and chat, as `/privacy erase` would in each. */
export async function erase(databasePath: string, typed: string): Promise<void> {
  const discordId = /^(?:<@!?)?(\d{15,20})>?$/.exec(typed.trim())?.[1];
  if (!discordId) {
    throw new Fatal(
      "usage",
      `"${printable(typed)}" is not a Discord user id. With Developer Mode on, right-click the user and pick Copy User ID.`,
    );
  }
  const path = existingDatabase(databasePath);
  const sqlite = openBeside(path, sayIfUpgraded);
  try {
    const store = createStore(sqlite);
    applyRestrictions(store);
    const found = withFileErrors(path, () => searchEveryPlace(offlineContext(store), discordId));
    const { servers, crowns } = changeGame(store, (app) => eraseMembers(app, found));
    withFileErrors(path, () => copyRestrictions(store));
    if (!(await truncateSoon(store))) {
      throw new Fatal(
        "locked",
        `The user is erased, but another program is reading ${path}, so their name is still in ${path}-wal. Run this again when it has finished.`,
      );
    }
    console.log(
      servers === 0
        ? "No name or id of that user is stored, so nothing was changed."
        : `Erased that user in ${servers} ${servers === 1 ? "server or chat" : "servers or chats"}. Backups keep their data until they are deleted, but restoring one will not bring it back.`,
    );
    if (crowns > 0) {
      console.log(
        "They hold a champion's role, so their id is kept until the running bot has taken that back.",
      );
    }
  } finally {
    sqlite.close();
  }
}
