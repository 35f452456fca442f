/** What may go wrong on the host's side, and how the program ends. */

import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";
import { exitCodes } from "../../src/cli/exit.js";
import { refusal } from "../standin/rest.js";
import { Bot, PROGRAM, until } from "./bot.js";
import { NO_WAITING } from "./load.js";
import { COUNT_ATTACKS, freePort, stage } from "./stage.js";

async function expectEnd(bot: Bot, reason: keyof typeof exitCodes, words: string) {
  expect(await bot.exited).toBe(exitCodes[reason]);
  expect(bot.stderr.split("\n")).toEqual([expect.stringContaining(words), ""]);
}

test("a wrong token is one line, and is asked about only twice", async () => {
  const { discord, spawn } = await stage({ DISCORD_TOKEN: "not.the.token" });
  await expectEnd(spawn(), "token", "Reset Token");
  expect(discord.rest.calls).toMatchObject([{ status: 401 }, { status: 401 }]);
  expect(discord.gateway.identifies).toBe(0);
});

test.each([4004, 4010, 4011, 4012, 4013, 4014])(
  "close %i at login is never retried",
  async (code) => {
    const { discord, spawn } = await stage();
    discord.gateway.refuseWith = code;
    if (code === 4004) await expectEnd(spawn(), "token", "DISCORD_TOKEN");
    else await expectEnd(spawn(), code < 4012 ? "later" : "gateway", `${code}`);
    expect(discord.gateway.identifies).toBe(1);
  },
);

test("a token that is reset while the bot runs ends it", async () => {
  const { discord, start } = await stage();
  const bot = await start();
  discord.gateway.drop(0, 4004);
  await expectEnd(bot, "token", "DISCORD_TOKEN");
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 0 });
});

test("a bot that has spent most of the day's logins waits, and one with none left says so", async () => {
  const { discord, spawn } = await stage();
  discord.gateway.identifies = 900;
  const waiting = spawn();
  await waiting.logs("logged in too often");
  expect(await waiting.kill("SIGTERM")).toBe(0);
  expect(discord.gateway.identifies).toBe(900);
  discord.gateway.identifies = 1000;
  await expectEnd(spawn(), "later", "no more logins today");
});

test("Discord being down at the start is one line, with a code that says to try again", async () => {
  const { discord, spawn } = await stage();
  discord.rest.inject({ route: "application", reply: refusal(503, 0), times: 100 });
  await expectEnd(spawn(), "unreachable", "cannot be reached");
});

test("a second process on the same file leaves the first one alone", async () => {
  const { discord, bram, say, spawn, start } = await stage();
  await start();
  await expect.poll(() => discord.rest.statuses("commands", "/guilds/")).toEqual([200]);
  const requests = discord.rest.calls.length;
  await expectEnd(spawn(), "locked", "honorbound.db");
  expect(discord.rest.calls).toHaveLength(requests);
  expect((await say(bram, "/attack @Mira")).text).toContain("Bram->Mira");
});

test("a health port that is taken is one line", async () => {
  const { discord, spawn } = await stage();
  const { port } = new URL(discord.env.DISCORD_API_URL);
  await expectEnd(spawn({ HEALTH_PORT: port }), "config", "HEALTH_PORT");
});

test("the bot stops when the shell that npm start put above it is stopped", async () => {
  const { discord, databasePath } = await stage();
  const env = {
    ...discord.env,
    DATABASE_PATH: databasePath,
    npm_lifecycle_event: "start",
    npm_package_json: resolve("package.json"),
  };
  // As Debian's shell does, it dies of a signal without passing it on.
  const shell = `require("child_process").spawn(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;
  const bot = await new Bot(dirname(databasePath), env, ["-e", shell, PROGRAM]).connected();
  await bot.kill("SIGTERM");
  expect(bot.lines("Stopping")).toHaveLength(1);
});

test.each(["SIGINT", "SIGTERM"] as const)(
  "%s lets a reply that is under way arrive",
  async (signal) => {
    const { discord, bram, start, stored } = await stage();
    const bot = await start();
    const closed = until(() => discord.gateway.connectedShards === 0, "the gateway to close");
    discord.rest.inject({ route: "callback", reply: refusal(500, 0), until: closed });
    const answered = discord.ask(bram.types("/attack @Mira"));
    await bot.logs("Bram->Mira");
    bot.process.kill(signal);
    expect((await answered).text).toContain("Bram->Mira");
    expect(await bot.exited).toBe(0);
    expect(bot.stderr).toBe("");
    expect(stored(COUNT_ATTACKS)).toEqual([1]);
  },
);

// A limit on the size of files fails a write as a full disk does, and any user can set and lift it.
const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;

test.runIf(hasPrlimit)(
  "a full disk gives private errors, stores nothing by halves, and passes",
  async () => {
    const port = await freePort();
    const { bram, databasePath, say, start, stored } = await stage({ HEALTH_PORT: `${port}` });
    const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).json();
    const bot = await start(...NO_WAITING);
    const limitFiles = (bytes: number | "unlimited") =>
      execFileSync("prlimit", [`--pid=${bot.process.pid}`, `--fsize=${bytes}:`]);
    limitFiles(statSync(`${databasePath}-wal`).size + 150_000);

    let attacks = 0;
    let reply = await say(bram, "/attack @Mira");
    for (; !reply.isPrivate; attacks++) reply = await say(bram, "/attack @Mira");
    expect(attacks).toBeGreaterThan(0);
    const [, reference] = /nothing was changed.*`(\w+)`/.exec(reply.text) ?? [];
    await expect
      .poll(() => bot.log)
      .toContainEqual(expect.objectContaining({ level: "error", reference }));
    limitFiles(0);
    expect((await say(bram, "/attack @Newcomer")).isPrivate).toBe(true);
    expect(await health()).toEqual({ ok: false, gateway: true, database: false });
    expect(stored(COUNT_ATTACKS)).toEqual([attacks]);
    expect(stored("select id from named_members where name = 'Newcomer'")).toEqual([]);

    limitFiles("unlimited");
    expect((await say(bram, "/attack @Mira")).isPrivate).toBe(false);
    expect(await health()).toMatchObject({ ok: true });
    await bot.kill();
    expect(stored(COUNT_ATTACKS)).toEqual([attacks + 1]);
    expect(stored("pragma integrity_check")).toEqual(["ok"]);
  },
);
