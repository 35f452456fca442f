import { join } from "node:path";
import { commands } from "../../commands/index.js";
import { localizedDefinitions } from "../../commands/localizations.js";
import { createDispatch } from "../core/chat/dispatch/dispatch.js";
import { loggedLanguages } from "../core/chat/language.js";
import type { HostLog } from "../core/chat/messages.js";
import { type OpenedDatabase, openDatabase } from "../core/store/file/database.js";
import { packageRoot } from "../core/store/file/installation.js";
import { releasedMigrations } from "../core/store/file/migrate.js";
import { WalBacklog } from "../core/store/file/wal-backlog.js";
import { canStore, watchFiles } from "../core/store/file/watch.js";
import { createStore } from "../core/store/store.js";
import { features } from "../features/index.js";
import { Painter } from "../pictures/painter.js";
import { DiscordFailure } from "../transports/discord/failure.js";
import { type Gateway, type Health, openGateway } from "../transports/discord/gateway.js";
import { startDailyBackups } from "./backup.js";
import { Fatal } from "./exit.js";
import { proxyWarning, withAdvice } from "./host/advice.js";
import type { BotConfig } from "./host/config.js";
import { checkDiskLasts } from "./host/disk.js";
import { findDamage, serveHealth } from "./host/health.js";
import { createLog } from "./host/log.js";
import { freshSecret } from "./host/secrets.js";
import { applyRestrictions } from "./offline.js";

/** npm passes on a signal that the terminal has sent already, so a second one must not kill. */
function nextSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
}

/**
 * `npm start` runs the bot through a shell, and passes a signal to that shell alone. Debian's dies
 * without passing it on, so a panel's Stop would leave the bot running, with the database locked.
 */
function npmStopped(): Promise<NodeJS.Signals> {
  const { npm_package_json, npm_lifecycle_event } = process.env;
  const isUnderNpm =
    npm_lifecycle_event === "start" && npm_package_json === join(packageRoot, "package.json");
  const parent = process.ppid;
  return new Promise((resolve) => {
    if (isUnderNpm) setInterval(() => process.ppid !== parent && resolve("SIGTERM"), 250).unref();
  });
}

function logOpening(log: HostLog, { fromSchema, checked: _, ...fields }: OpenedDatabase): void {
  if (fromSchema === 0) log.info(fields, "Made a new database");
  else if (fields.backup) log.info({ ...fields, fromSchema }, "Upgraded the database");
  else log.info(fields, "Opened the database");
}

/** Runs the bot until a signal stops it, Discord refuses it, or its database is gone or damaged. */
export async function start(config: BotConfig): Promise<void> {
  const { apiUrl, databasePath, healthPort, healthHost, floodLimit } = config;
  const log = createLog(config.logLevel);
  const orphaned = npmStopped();
  // discord.js builds objects of its own from each event, and a payload that it cannot read rejects.
  // Dispatch has the JSON all the same, so that must not end the bot.
  process.on("unhandledRejection", (error) =>
    log.error({ stack: Object(error).stack }, "A promise was rejected, and nothing handled it"),
  );
  const diskWarning = checkDiskLasts(config);
  let checked = false;
  // Locked before the login, so that a second process on this file never reaches Discord.
  const sqlite = openDatabase(databasePath, releasedMigrations(), (opening) => {
    logOpening(log, opening);
    checked = opening.checked;
  });
  for (const warning of [diskWarning, proxyWarning(apiUrl)]) {
    if (warning) log.warn({}, warning);
  }
  const stopBackups = startDailyBackups(databasePath, log);
  const stopping = new AbortController();
  let backlog: WalBacklog | undefined;
  let stopHealth: (() => void) | undefined;
  let gateway: Gateway | undefined;
  try {
    if (healthPort !== undefined) {
      const checks = (): Health => gateway?.health() ?? { gateway: false, database: true };
      stopHealth = await serveHealth(healthPort, healthHost, checks);
    }
    const store = createStore(sqlite);
    const applied = applyRestrictions(store);
    if (applied > 0)
      log.info({ applied }, "Applied the erasures, opt-outs and bars that the database lacked");
    const definitions = localizedDefinitions(commands, loggedLanguages(log));
    const files = watchFiles(sqlite);
    backlog = new WalBacklog(sqlite);
    backlog.watch((err) => log.error({ err }, "Copying the write-ahead log's backlog failed"));
    gateway = await openGateway({
      account: config,
      definitions,
      dispatchWith: (discord) =>
        createDispatch({ ...discord, store, commands, features, freshSecret, log, floodLimit }),
      canStore: () => canStore(sqlite),
      painter: new Painter(log),
      log,
    });
    const damage = checked ? [] : [findDamage(sqlite.name, log, stopping.signal)];
    const ending = await Promise.race([
      nextSignal(),
      orphaned,
      gateway.failed,
      files.lost,
      ...damage,
    ]);
    stopping.abort();
    if (typeof ending === "string") log.info({ signal: ending }, "Stopping");
    await gateway.stop();
    await backlog.stop();
    files.rescueIfLost(Date.now());
    if (ending instanceof Error) throw ending;
  } catch (error) {
    throw error instanceof DiscordFailure
      ? new Fatal(error.reason, withAdvice(error, apiUrl))
      : error;
  } finally {
    stopHealth?.();
    stopBackups();
    await backlog?.stop();
    sqlite.close();
  }
  // A shard between two attempts to connect, or a request that hangs, would hold the process open.
  setTimeout(() => process.exit(), 100).unref();
}
