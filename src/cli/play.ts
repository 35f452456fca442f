/** `honorbound play`: the game in memory, at the keyboard or from a script. */
import { createHash, randomBytes } from "node:crypto";
import type { Readable } from "node:stream";
import { destination, pino } from "pino";
import { commands } from "../../commands/index.js";
import { localizedDefinitions } from "../../commands/localizations.js";
import { CATALOGS, type Catalog } from "../../locales/index.js";
import { createDispatch } from "../core/chat/dispatch/dispatch.js";
import { loggedLanguages } from "../core/chat/language.js";
import { localeNamed } from "../core/settings/kinds.js";
import { openDatabase } from "../core/store/file/database.js";
import { MIB, TextFileError, textDecoder } from "../core/store/file/text.js";
import { dueMatches } from "../core/store/queries/match-clocks.js";
import { Matches } from "../core/store/queries/matches.js";
import { createStore, type Store } from "../core/store/store.js";
import { features } from "../features/index.js";
import { dueTournaments, Tournaments } from "../features/tournaments/queries/tournaments.js";
import { OPEN_GUILD } from "../transports/terminal/discord/server.js";
import { Clock } from "../transports/terminal/session.js";
import { playLive, playScript } from "../transports/terminal/terminal.js";
import { exitCodes, Fatal } from "./exit.js";

export interface PlayOptions {
  seed?: string;
  debug?: boolean;
  strict?: boolean;
  locale?: string;
}

const seededStartMs = Date.UTC(2026, 0, 1, 12);

function secretsFrom(seed: string): () => string {
  let drawn = 0;
  return () => createHash("sha256").update(`${drawn++} ${seed}`).digest("hex").slice(0, 32);
}

/** The earliest tournament deadline and the earliest match deadline, where there is one. */
function nextDeadlines(store: Store): number[] {
  const ever = Number.MAX_SAFE_INTEGER;
  return [
    ...dueTournaments(store, ever, 1).flatMap((id) => Tournaments.get(store, id).dueAtMs ?? []),
    ...dueMatches(store, ever, 1).flatMap((id) => Matches.get(store, id).deadlineAtMs ?? []),
  ];
}

function reportBadLines([first, ...later]: readonly number[]): void {
  if (first === undefined) return;
  const others = later.length > 0 ? `, nor could ${later.length} more` : "";
  console.error(
    `Line ${first} of the script could not be carried out${others}. See "!" in the transcript.`,
  );
  // Not thrown as a Fatal, whose immediate exit could cut a piped transcript short.
  process.exitCode = exitCodes.failure;
}

function languageNamed(typed: string): [locale: string, catalog: Catalog] {
  const locales = Object.keys(CATALOGS);
  const locale = locales.includes(typed) ? typed : localeNamed(locales, typed);
  const catalog = CATALOGS[locale ?? ""];
  if (locale && catalog) return [locale, catalog];
  throw new Fatal(
    "usage",
    `There is no language "${typed}". Give --locale one of: ${locales.join(", ")}.`,
  );
}

/** The game lives in memory. It reads no configuration, so it cannot find the live database. */
export async function play({
  seed,
  debug,
  strict,
  locale: typed = "en",
}: PlayOptions): Promise<void> {
  const [locale, catalog] = languageNamed(typed);
  const { stdin, stdout, stderr } = process;
  // In a script, or with a seed, only `wait` moves the clock.
  const startMs = seed === undefined ? Math.floor(Date.now() / 1000) * 1000 : seededStartMs;
  const sqlite = openDatabase(":memory:");
  const store = createStore(sqlite);
  const source = stdin.isTTY && seed === undefined ? Date.now : () => startMs;
  const clock = new Clock(source, () => nextDeadlines(store));
  const log = pino(
    { level: debug ? "debug" : "warn", base: null, timestamp: false },
    destination({ fd: stderr.fd, sync: true }),
  );
  const dispatch = createDispatch({
    store,
    commands,
    features,
    now: clock.now,
    freshSecret: secretsFrom(seed ?? randomBytes(32).toString("hex")),
    log,
    guildCacheOf: () => OPEN_GUILD,
    floodLimit: 0,
  });
  const definitions = localizedDefinitions(commands, loggedLanguages(log, { [locale]: catalog }));
  const colour = stdout.isTTY === true && stdout.hasColors();
  const game = { dispatch, definitions, clock, colour, locale };
  if (stdin.isTTY && stdout.isTTY) {
    await playLive(game, stdin, stdout);
  } else {
    const badLines = await playScript(game, scriptLines(stdin), stdout);
    if (strict) reportBadLines(badLines);
  }
  sqlite.close();
}

const MOST_SCRIPT_BYTES = 16 * MIB;

/** Yields each line as soon as it is whole, so that another program can play turn by turn. */
export async function* scriptLines(input: Readable): AsyncGenerator<string> {
  const decode = textDecoder(MOST_SCRIPT_BYTES);
  let unfinished = "";
  let afterReturn = false;
  try {
    for await (const bytes of input) {
      const text = decode(bytes, false);
      if (text === "") continue;
      // A CRLF can fall across two reads.
      const lines = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\r|\n/);
      afterReturn = text.endsWith("\r");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
    yield unfinished + decode(new Uint8Array(), true);
  } catch (error) {
    if (!(error instanceof TextFileError)) throw error;
    throw new Fatal("usage", `Cannot read the script: ${error.why}. ${error.fix ?? "Shorten it."}`);
  }
}
