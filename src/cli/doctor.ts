import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import picocolors from "picocolors";
import { localizedDefinitions } from "../../commands/localizations.js";
import { CATALOGS } from "../../locales/index.js";
import { Languages } from "../core/chat/language.js";
import { backupPath, dailyBackups, refuseIfLost } from "../core/store/file/backups.js";
import { isLocked, sqliteVersion } from "../core/store/file/connect.js";
import { realPath } from "../core/store/file/database.js";
import { withFileErrors } from "../core/store/file/errors.js";
import { holdsDatabase, soundVersion } from "../core/store/file/inspect.js";
import { reinstallAdvice } from "../core/store/file/installation.js";
import { releasedMigrations } from "../core/store/file/migrate.js";
import type { Application } from "../transports/discord/application.js";
import type { DiscordFailure } from "../transports/discord/failure.js";
import { asFatal, exitCodes } from "./exit.js";
import { proxyWarning, tokenAdvice, withAdvice } from "./host/advice.js";
import { type Config, loadConfig } from "./host/config.js";
import {
  checkDiskLasts,
  databaseBytes,
  lastWrittenMs,
  nearestExisting,
  roomForBackup,
  size,
} from "./host/disk.js";
import { isReadableByAll } from "./host/env-file.js";

const MOST_DAYS_BEHIND = 2;
const MOST_CLOCK_ERROR_MS = 5000;
const colors = picocolors.createColors(process.stdout.isTTY === true && process.stdout.hasColors());

function say(mark: string, name: string, finding: string): void {
  console.log(`${mark} ${name.padEnd(13)} ${finding}`);
}

function fail(name: string, error: unknown): void {
  say(colors.red("FAIL"), name, (asFatal(error) ?? (error as Error)).message);
  process.exitCode = exitCodes.failure;
}

/** A probe returns what it found, or throws a line that names the fix. */
async function check(name: string, probe: () => string | Promise<string>): Promise<boolean> {
  try {
    say(colors.green("ok  "), name, await probe());
    return true;
  } catch (error) {
    fail(name, error);
    return false;
  }
}

/** Leaves the exit code alone: the bot can run, and the host may know better. */
function warn(name: string, warning: string | undefined): void {
  if (warning) say(colors.yellow("warn"), name, warning);
}

function skip(reason: string, ...names: string[]): void {
  for (const name of names) say(colors.dim("skip"), name, `Mend the ${reason} first.`);
}

/** The same range as `engines` in package.json. */
export function examineNode(version: string): string {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return version;
  throw new Error(
    `${version} is not supported. Install Node 24 (or 20.19+, 22.12+). ${reinstallAdvice()}`,
  );
}

function mustBeWritable(path: string): void {
  accessSync(nearestExisting(path), constants.R_OK | constants.W_OK);
}

function examineDatabase(path: string): string {
  const exists = holdsDatabase(path);
  if (!exists) refuseIfLost(path);
  for (const each of [path, dirname(path), `${path}.lock`]) mustBeWritable(each);
  if (!exists) return `None yet: the first start makes ${path}`;
  const latest = releasedMigrations().length;
  const version = soundVersion(path, latest, "integrity_check");
  const upgrade = version < latest ? `, to be upgraded to ${latest} at the next start` : "";
  const use = isLocked(path) ? "the bot is running" : "the bot is not running";
  return `${path} is sound (${size(databaseBytes(path))}, schema ${version}${upgrade}); ${use}`;
}

function examineBackups(path: string): string {
  const folder = dirname(backupPath(path, ""));
  withFileErrors(folder, () => mustBeWritable(folder));
  const [latest] = dailyBackups(path);
  if (!latest) return "No daily one yet: the bot makes it a minute after it starts";
  // Beside the last write, not the clock: a bot that has been stopped needs no new backup.
  const days = Math.floor((lastWrittenMs(path) - Date.parse(latest.slice(-13, -3))) / 86_400_000);
  if (days <= MOST_DAYS_BEHIND) return `The latest daily one is ${latest}`;
  throw new Error(
    `${latest} is ${days} days behind the database. The bot makes one a minute after it starts. If it has been running, look for "daily backup failed" in its log.`,
  );
}

function examineDisk(path: string): string {
  return `${size(roomForBackup(path, backupPath(path, "")))} free, and the next backup fits`;
}

async function examineCommands(
  { commands, duplicated, hasEndpoint, inviteUrl }: Application,
  { guildId }: Config,
): Promise<string> {
  if (hasEndpoint) {
    throw new Error(
      "Discord sends them to an Interactions Endpoint URL, not to this bot. Clear that field on the General Information page of the developer portal.",
    );
  }
  if (commands === "uninvited") {
    throw new Error(
      `The bot is not in server ${guildId}. Correct DISCORD_GUILD_ID, or invite it: ${inviteUrl}`,
    );
  }
  if (commands === "stale") {
    throw new Error("Not registered, or out of date. The bot registers them when it starts.");
  }
  // Imported late, so that the doctor still runs when discord.js is missing.
  const { DUPLICATES_ADVICE } = await import("../transports/discord/registration.js");
  if (duplicated) throw new Error(DUPLICATES_ADVICE);
  return `Registered and current, ${guildId ? `in server ${guildId}` : "in every server"}`;
}

const INVITE_ADVICE =
  "Create Public Threads gives a tournament's duels a thread, Create Events lists it among the server's events, and Pin Messages with Read Message History pins the leaderboard. A server that invited the bot without them works all the same.";

function clockWarning({ clockAheadMs = 0 }: Application): string | undefined {
  if (Math.abs(clockAheadMs) < MOST_CLOCK_ERROR_MS) return undefined;
  const error = `${Math.round(Math.abs(clockAheadMs) / 1000)} s ${clockAheadMs > 0 ? "fast" : "slow"}`;
  return `This host's clock is about ${error}. The game follows Discord's, but the log and the backups' names do not. Turn on time synchronization.`;
}

async function checkDiscord(config: Config): Promise<void> {
  let application: Application | undefined;
  await check("Token", async () => {
    const { token } = config;
    if (!token) throw new Error(`None is set: ${tokenAdvice()}.`);
    const { commands } = await import("../../commands/index.js");
    const { inspectApplication } = await import("../transports/discord/application.js");
    const definitions = localizedDefinitions(commands, new Languages(CATALOGS, () => undefined));
    application = await inspectApplication({ ...config, token }, definitions).catch(
      (failure: DiscordFailure) => {
        throw new Error(withAdvice(failure, config.apiUrl));
      },
    );
    return `Accepted, for ${JSON.stringify(application.name)}. Invite it: ${application.inviteUrl}`;
  });
  const found = application;
  if (!found) return skip("token", "Commands");
  say(colors.dim("note"), "Invite", INVITE_ADVICE);
  say(colors.dim("note"), "User install", found.userInstallNote);
  await check("Commands", () => examineCommands(found, config));
  warn("Clock", clockWarning(found));
}

/** Changes nothing, on disk or on Discord, and is safe while the bot runs. */
export async function doctor(): Promise<void> {
  await check("Node", () => examineNode(process.versions.node));
  const hasSqlite = await check(
    "Native module",
    () => `better-sqlite3, with SQLite ${sqliteVersion()}`,
  );
  const isBuilt = await check("Build", () => `Has all ${releasedMigrations().length} migrations`);
  if (isReadableByAll(".env")) {
    warn("Secrets", "Every user of this machine can read .env, until a start makes it private.");
  }
  const readable = await check("Configuration", () => {
    loadConfig();
    return existsSync(".env")
      ? "Read from the environment and .env"
      : "Read from the environment; there is no .env here";
  });
  if (!readable) return skip("configuration", "Token", "Commands", "Database", "Backups", "Disk");
  const config = loadConfig();
  warn("Proxy", proxyWarning(config.apiUrl));
  await checkDiscord(config);
  const path = realPath(config.databasePath);
  if (!hasSqlite || !isBuilt) skip(hasSqlite ? "build" : "native module", "Database");
  else await check("Database", () => withFileErrors(path, () => examineDatabase(path)));
  await check("Backups", () => withFileErrors(path, () => examineBackups(path)));
  await check("Disk", () => withFileErrors(path, () => examineDisk(path)));
  try {
    warn("Platform", checkDiskLasts(config));
  } catch (error) {
    fail("Platform", error);
  }
}
