import { homedir } from "node:os";
import { resolve } from "node:path";
import * as z from "zod";
import { Fatal } from "../exit.js";
import { readEnvFile } from "./env-file.js";

const logLevels = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

/** For a variable or a command-line argument. It holds the longest path that Linux allows. */
export const MOST_VALUE_LENGTH = 4096;

export interface Config {
  token: string | undefined;
  /** Register the commands in this server only. */
  guildId: string | undefined;
  /** Whether people may add the app to their own accounts, if the host has said. */
  userInstall: boolean | undefined;
  /** Absolute. */
  databasePath: string;
  /** Run even on a disk that will be wiped. */
  allowTemporaryDisk: boolean;
  logLevel: (typeof logLevels)[number];
  /** Interactions that a member may send in 10 s. 0 is no limit. */
  floodLimit: number;
  /** The REST base, with no version and no trailing slash. */
  apiUrl: string;
  /** The health endpoint is off without a port. */
  healthPort: number | undefined;
  /** Without one, it listens on every interface. */
  healthHost: string | undefined;
}

export type BotConfig = Config & { token: string };

function wholeNumber(most: number, error: string): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().max(most, error));
}

/** Discord's portal and other bots' guides show the token in all of these forms. */
function bareToken(text: string): string {
  return unquote(text.replace(/^Bot\s+/i, "")).replace(/^<(.*)>$/, "$1");
}

const port = wholeNumber(65_535, "a port number up to 65535");

const environment = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform(bareToken)
    .pipe(
      z
        .string()
        .regex(/^[\w.-]+$/, "the token alone, from the Bot page of Discord's developer portal"),
    )
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "a server's id, in digits (right-click the server, Copy Server ID)")
    .optional(),
  USER_INSTALL: z.stringbool({ error: "on or off" }).optional(),
  DATABASE_PATH: z
    .string()
    .refine((path) => path !== ":memory:", "the path of a file")
    .refine(
      (path) => !/(^|[/\\])\.{0,2}$/.test(path),
      "the path of a file, such as data/honorbound.db, not of a folder",
    )
    .refine(
      (path) => !/(^|[/\\])(\$[{A-Za-z]|%\w+%)/.test(path),
      "written out in full: a variable in it is not expanded",
    )
    .default("data/honorbound.db"),
  ALLOW_TEMPORARY_DISK: z.stringbool({ error: "1 or 0" }).default(false),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(logLevels, `one of ${logLevels.join(", ")}`))
    .default("info"),
  FLOOD_LIMIT: wholeNumber(1_000_000, "a whole number up to 1000000, or 0 for no limit").default(
    30,
  ),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "an http or https address" })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ""))
    .default("https://discord.com/api"),
  HEALTH_PORT: port.optional(),
  HEALTH_HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, "an address such as 127.0.0.1")
    .optional(),
});

/** What other bots call these settings. */
const otherNames: Record<string, keyof typeof environment.shape> = {
  TOKEN: "DISCORD_TOKEN",
  BOT_TOKEN: "DISCORD_TOKEN",
  DISCORD_BOT_TOKEN: "DISCORD_TOKEN",
  GUILD_ID: "DISCORD_GUILD_ID",
  SERVER_ID: "DISCORD_GUILD_ID",
  DISCORD_SERVER_ID: "DISCORD_GUILD_ID",
  USER_INSTALLS: "USER_INSTALL",
  DB_PATH: "DATABASE_PATH",
  DB_FILE: "DATABASE_PATH",
  DATABASE_FILE: "DATABASE_PATH",
};

/** `docker run --env-file` and Windows' `set` keep quotes, and word processors curl them. */
function unquote(text: string): string {
  return text
    .trim()
    .replace(/^["'“”‘’](.*)["'“”‘’]$/, "$1")
    .trim();
}

/** A hosting platform sets PORT, and calls it from outside. In `.env` it is another program's. */
function platformPort(env: NodeJS.ProcessEnv): number | undefined {
  const { data, error } = port.optional().safeParse(unquote(env.PORT ?? "") || undefined);
  if (!error) return data;
  throw new Fatal(
    "config",
    "PORT in the environment must be a port number up to 65535. Correct it, or set HEALTH_PORT.",
  );
}

/** The environment wins over the `.env` in `folder`. An empty value counts as unset. */
export function loadConfig(env: NodeJS.ProcessEnv = process.env, folder = process.cwd()): Config {
  const names = Object.keys(environment.shape);
  const file = readEnvFile(resolve(folder, ".env"), names);
  const tooLong = names.find((name) => (env[name] || file[name] || "").length > MOST_VALUE_LENGTH);
  if (tooLong) {
    throw new Fatal("config", `${tooLong} is over ${MOST_VALUE_LENGTH} characters. Correct it.`);
  }
  const given = Object.fromEntries(
    names.map((name) => [name, unquote(env[name] ?? "") || unquote(file[name] ?? "") || undefined]),
  );
  for (const [other, name] of Object.entries(otherNames)) {
    if (file[other] && !given[name]) {
      throw new Fatal(
        "config",
        `.env sets ${other}, which Honorbound does not read. Rename it to ${name}.`,
      );
    }
  }
  const { data, error } = environment.safeParse(given);
  if (error) {
    const faults = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      const source = env[name] ? "the environment" : ".env";
      return `${name} in ${source} must be ${message}.`;
    });
    throw new Fatal("config", faults.join(" "));
  }
  const publicPort = data.HEALTH_PORT === undefined ? platformPort(env) : undefined;
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    userInstall: data.USER_INSTALL,
    databasePath: resolve(folder, data.DATABASE_PATH.replace(/^~(?=[/\\])/, homedir)),
    allowTemporaryDisk: data.ALLOW_TEMPORARY_DISK,
    logLevel: data.LOG_LEVEL,
    floodLimit: data.FLOOD_LIMIT,
    apiUrl: data.DISCORD_API_URL,
    healthPort: data.HEALTH_PORT ?? publicPort,
    healthHost: data.HEALTH_HOST ?? (publicPort === undefined ? "127.0.0.1" : undefined),
  };
}
