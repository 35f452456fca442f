/** A bot in its own process, on a real file, driven through a stand-in in this one. */

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import seedrandom from "seedrandom";
import { Discord } from "../test/standin/discord.js";
import type { Interaction, Member, Server } from "../test/standin/people.js";
import { Bot, PROGRAM } from "../test/wire/bot.js";
import { load } from "../test/wire/load.js";
import { quantile } from "./figures.js";

export const IN_FLIGHT = 64;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const random = seedrandom("bench");

export const below = (limit: number): number => Math.floor(random() * limit);
export const anyOf = <T>(list: readonly T[]): T => list[below(list.length)] as T;

/** Two different numbers below `limit`. */
export function twoBelow(limit: number): [number, number] {
  const first = below(limit);
  return [first, (first + 1 + below(limit - 1)) % limit];
}

export function attackIn(server: Server, members: number): Interaction {
  const [attacker, target] = twoBelow(members);
  return server.member(`Player${attacker}`).types(`/attack @Player${target}`);
}

/** Not under the system's temporary folder, which may be memory, where a sync costs nothing. */
export function scratchFolder(): string {
  mkdirSync(here("../data"), { recursive: true });
  const folder = mkdtempSync(here("../data/bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface Usage {
  cpuMs: number;
  peakMiB: number;
  residentMiB: number;
  heapMiB: number;
}

export interface Run {
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  cpuUsEach: number;
  peakMiB: number;
}

export class Rig {
  readonly folder = scratchFolder();

  readonly servers: Server[];
  private bot: Bot;

  static async start({
    servers = 1,
    yardstick = false,
    nodeFlags = [] as string[],
    databasePath = undefined as string | undefined,
  } = {}): Promise<Rig> {
    const program = yardstick ? [here("yardstick.js")] : [PROGRAM, "start"];
    const discord = await Discord.start({ keepsHistory: false });
    const rig = new Rig(
      discord,
      servers,
      [...nodeFlags, "--import", here("probe.js"), ...program],
      databasePath,
    );
    await rig.bot.connected(discord.gateway.shards);
    return rig;
  }

  private constructor(
    readonly discord: Discord,
    servers: number,
    private readonly args: string[],
    readonly databasePath = join(this.folder, "honorbound.db"),
  ) {
    this.servers = Array.from({ length: servers }, () => discord.addServer());
    this.bot = this.spawn();
    process.on("exit", () => this.bot.process.kill("SIGKILL"));
  }

  private spawn(): Bot {
    // The flood limit is counted as usual, but no member here reaches it.
    const env = { ...this.discord.env, DATABASE_PATH: this.databasePath, FLOOD_LIMIT: "1000" };
    return new Bot(this.folder, env, this.args);
  }

  async halt(): Promise<void> {
    await this.bot.kill("SIGTERM");
  }

  /** The milliseconds from a new process's start until it has connected. */
  async restart(): Promise<number> {
    await this.halt();
    const startMs = performance.now();
    this.bot = this.spawn();
    await this.bot.connected(this.discord.gateway.shards);
    return performance.now() - startMs;
  }

  /** Waits for these words in the bot's log. */
  async logs(words: string): Promise<void> {
    while (this.bot.lines(words).length === 0) await sleep(50);
  }

  async usage(): Promise<Usage> {
    const times = this.bot.lines("Usage").length + 1;
    this.bot.process.kill("SIGUSR2");
    await this.bot.logs("Usage", times);
    return this.bot.lines("Usage").at(-1) as unknown as Usage;
  }

  /** Has each of these members type a line. */
  async each(members: Member[], line: string): Promise<void> {
    const waiting = [...members];
    await load(
      this.discord,
      IN_FLIGHT,
      () => waiting.pop()?.types(line),
      (exchange) => {
        assert(exchange.response, `${line} was not answered in time`);
        this.discord.forget(exchange);
      },
    );
  }

  async set(settings: string[]): Promise<void> {
    const admins = this.servers.map((server) => server.member("Admin"));
    for (const setting of settings) await this.each(admins, `/settings set ${setting}`);
  }

  /** Every interaction must get a public reply in time. */
  async run(count: number, next: () => Interaction, inFlight = IN_FLIGHT): Promise<Run> {
    const waitsMs: number[] = [];
    const before = await this.usage();
    const startMs = performance.now();
    let left = count;
    await load(
      this.discord,
      inFlight,
      () => (left-- > 0 ? next() : undefined),
      (exchange) => {
        waitsMs.push(exchange.ageMs);
        if (exchange.message?.isPrivate !== false)
          assert.fail(exchange.message?.text ?? "Too late");
        this.discord.forget(exchange);
      },
    );
    const seconds = (performance.now() - startMs) / 1000;
    const { cpuMs, peakMiB } = await this.usage();
    return {
      perSecond: count / seconds,
      p50Ms: quantile(waitsMs, 0.5),
      p99Ms: quantile(waitsMs, 0.99),
      cpuUsEach: (1000 * (cpuMs - before.cpuMs)) / count,
      peakMiB,
    };
  }

  async stop(): Promise<void> {
    await this.halt();
    await this.discord.close();
    assert.deepEqual(this.discord.violations, []);
    assert.deepEqual(
      this.bot.log.filter(({ level }) => level === "error"),
      [],
    );
    rmSync(this.folder, { recursive: true });
  }
}
