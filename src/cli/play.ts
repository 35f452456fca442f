import { createHash, randomBytes } from "node:crypto";
import { destination, pino } from "pino";
import { commands } from "../../commands/index.js";
import { createDispatch } from "../chat/dispatch.js";
import { openDatabase } from "../store/database.js";
import { createStore } from "../store/store.js";
import { Clock } from "../transports/terminal/clock.js";
import { playLive, playScript } from "../transports/terminal/terminal.js";

export interface PlayOptions {
  seed?: string;
  debug?: boolean;
}

const seededStartMs = Date.UTC(2026, 0, 1, 12);

function secretsFrom(seed: string): () => string {
  let drawn = 0;
  return () => createHash("sha256").update(`${drawn++} ${seed}`).digest("hex").slice(0, 32);
}

/** The game lives in memory. It reads no configuration, so it cannot find the live database. */
export async function play({ seed, debug }: PlayOptions): Promise<void> {
  const { stdin, stdout, stderr } = process;
  // In a script, or with a seed, only `wait` moves the clock.
  const startMs = seed === undefined ? Math.floor(Date.now() / 1000) * 1000 : seededStartMs;
  const clock = new Clock(stdin.isTTY && seed === undefined ? Date.now : () => startMs);
  const sqlite = openDatabase(":memory:");
  const dispatch = createDispatch({
    store: createStore(sqlite),
    commands,
    now: clock.now,
    freshSecret: secretsFrom(seed ?? randomBytes(32).toString("hex")),
    log: pino(
      { level: debug ? "debug" : "warn", base: null, timestamp: false },
      destination({ fd: stderr.fd, sync: true }),
    ),
    floodLimit: 0,
  });
  const definitions = commands.flatMap((command) => command.definitions);
  const colour = stdout.isTTY === true && stdout.hasColors();
  const run = stdin.isTTY && stdout.isTTY ? playLive : playScript;
  await run({ dispatch, definitions, clock, colour }, stdin, stdout);
  sqlite.close();
}
