import { commands } from "../../commands/index.js";
import { createDispatch } from "../chat/dispatch.js";
import { openDatabase } from "../store/database.js";
import { createStore } from "../store/store.js";
import { DiscordFailure } from "../transports/gateway/failure.js";
import { type Gateway, openGateway } from "../transports/gateway/gateway.js";
import type { BotConfig } from "./config.js";
import { startDailyBackups } from "./daily-backup.js";
import { Fatal } from "./exit.js";
import { serveHealth } from "./health.js";
import { createLog } from "./log.js";
import { freshSecret } from "./secrets.js";

/** npm passes on a signal that the terminal has sent already, so a second one must not kill. */
function nextSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
}

/** Runs the bot until a signal stops it, or Discord will not have it. */
export async function start(config: BotConfig): Promise<void> {
  const { databasePath, healthPort, healthHost, floodLimit } = config;
  const log = createLog(config.logLevel);
  // Before Discord hears of us: a second process on this file must not take the first one's place.
  const sqlite = openDatabase(databasePath);
  const stopBackups = startDailyBackups(databasePath, log);
  let stopHealth: (() => void) | undefined;
  let gateway: Gateway | undefined;
  try {
    if (healthPort !== undefined) {
      const checks = (): Record<string, boolean> =>
        gateway?.health() ?? { gateway: false, database: true };
      stopHealth = await serveHealth(healthPort, healthHost, checks);
    }
    const dispatch = createDispatch({
      store: createStore(sqlite),
      commands,
      now: Date.now,
      freshSecret,
      log,
      floodLimit,
    });
    const definitions = commands.flatMap((command) => command.definitions);
    gateway = await openGateway({ account: config, definitions, dispatch, log });
    const ending = await Promise.race([nextSignal(), gateway.failed]);
    if (ending instanceof DiscordFailure) throw ending;
    log.info({ signal: ending }, "Stopping");
  } catch (error) {
    throw error instanceof DiscordFailure ? new Fatal(error.reason, error.message) : error;
  } finally {
    await gateway?.stop();
    stopHealth?.();
    stopBackups();
    sqlite.close();
  }
  // A shard between two attempts to connect, or a request that hangs, would hold the process open.
  setTimeout(() => process.exit(), 100).unref();
}
