import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { examineNode } from "../../src/cli/doctor.js";
import { exitCodes } from "../../src/cli/exit.js";
import { backupPath } from "../../src/core/store/file/backups.js";
import { openDatabase } from "../../src/core/store/file/database.js";
import { Discord } from "../standin/discord.js";
import { Bot } from "../wire/bot.js";
import { honorbound, scratchFolder } from "./host.js";

async function surgery() {
  const discord = await Discord.start();
  onTestFinished(() => discord.close());
  const folder = scratchFolder();
  const doctor = (env = {}) => honorbound(folder, ["doctor"], { env: { ...discord.env, ...env } });
  return { discord, folder, doctor };
}

test("all is well beside a running bot, whose token came from a Windows .env", async () => {
  const { discord, folder, doctor } = await surgery();
  const { DISCORD_TOKEN, DISCORD_API_URL } = discord.env;
  writeFileSync(join(folder, ".env"), `\ufeffDISCORD_TOKEN="Bot ${DISCORD_TOKEN}"\r\n`, "utf16le");
  const bot = new Bot(folder, { DISCORD_API_URL }, [join(process.cwd(), "dist/src/cli/main.js")]);
  onTestFinished(async () => void (await bot.kill()));
  await bot.connected();
  const { code, stdout } = await doctor();
  expect(stdout.match(/^ok /gm)).toHaveLength(9);
  expect(stdout).toContain("the bot is running");
  expect(stdout).toContain(
    `permissions=${274877959168n | (1n << 16n) | (1n << 35n) | (1n << 44n) | (1n << 51n)}`,
  );
  expect(stdout).toMatch(/note Invite .*Create Public Threads.*Pin Messages/);
  expect(stdout).toMatch(/note User install .*integration_type=1/);
  expect(stdout).not.toContain(DISCORD_TOKEN);
  expect(code).toBe(0);
  await bot.kill();
  expect((await doctor()).stdout).toContain("the bot is not running");
});

test("before the first start it names what is left to do, and changes nothing", async () => {
  const { discord, folder, doctor } = await surgery();
  const { code, stdout } = await doctor();
  expect(stdout).toMatch(/FAIL Commands .*registers them when it starts/);
  expect(stdout).toMatch(/ok +Database +None yet/);
  expect(code).toBe(exitCodes.failure);
  expect(readdirSync(folder)).toEqual([]);
  expect(discord.commands.size).toBe(0);
});

test.each([
  [{ DISCORD_TOKEN: "" }, /FAIL Token +None is set: put DISCORD_TOKEN/],
  [{ DISCORD_TOKEN: "not.the.token" }, /FAIL Token .*Reset Token.*\nskip Commands/],
  [{ DISCORD_GUILD_ID: "81384788765712384" }, /FAIL Commands .*not in server.*oauth2/],
  [{ FLOOD_LIMIT: "many" }, /FAIL Configuration FLOOD_LIMIT in the environment must be/],
])("%j fails with its fix", async (env, finding) => {
  const { doctor } = await surgery();
  expect((await doctor(env)).stdout).toMatch(finding);
});

test("it sees an endpoint that takes the bot's interactions away", async () => {
  const { discord, doctor } = await surgery();
  discord.interactionsEndpoint = "https://example.com/interactions";
  expect((await doctor()).stdout).toMatch(/FAIL Commands .*Clear that field/);
});

test("a bad database fails the doctor, and stops the bot with one line", async () => {
  const { discord, folder, doctor } = await surgery();
  mkdirSync(join(folder, "data"));
  writeFileSync(join(folder, "data/honorbound.db"), "Dear diary");
  expect((await doctor()).stdout).toMatch(/FAIL Database .*not a database/);
  expect(await honorbound(folder, ["start"], { env: discord.env })).toMatchObject({
    code: exitCodes.database,
    stderr: expect.stringMatching(/^.*is not a database.*\n$/),
  });
});

test("it sees a daily backup that is far behind, and a database that has gone", async () => {
  const { folder, doctor } = await surgery();
  const path = join(folder, "data/honorbound.db");
  openDatabase(path).close();
  await honorbound(folder, ["backup", backupPath(path, "daily-2020-01-01")]);
  const writtenAt = (day: string) => utimesSync(path, new Date(day), new Date(day));
  writtenAt("2020-01-02");
  expect((await doctor()).stdout).toMatch(/ok +Backups .*daily-2020-01-01/);
  writtenAt("2020-01-31");
  expect((await doctor()).stdout).toMatch(/FAIL Backups .*30 days behind/);
  rmSync(path);
  expect((await doctor()).stdout).toMatch(/FAIL Database .*main.js restore .*daily-2020-01-01/);
});

test.skipIf(process.getuid?.() === 0)(
  "it sees a backups folder that cannot be written",
  async () => {
    const { folder, doctor } = await surgery();
    openDatabase(join(folder, "data/honorbound.db")).close();
    mkdirSync(join(folder, "data/backups"), { mode: 0o500 });
    expect((await doctor()).stdout).toMatch(/FAIL Backups .*backups \(EACCES\)/);
  },
);

test("a refused token is to be replaced where it was set", async () => {
  const { folder, doctor } = await surgery();
  writeFileSync(join(folder, ".env"), "DISCORD_TOKEN=not.the.token");
  expect((await doctor({ DISCORD_TOKEN: "" })).stdout).toContain(`the new one in ${folder}/.env`);
  expect((await doctor({ DISCORD_TOKEN: "old" })).stdout).toContain("new one in the environment");
});

test("the size of the database includes its WAL", async () => {
  const { folder, doctor } = await surgery();
  const sqlite = openDatabase(join(folder, "data/honorbound.db"));
  onTestFinished(() => void sqlite.close());
  sqlite.exec("CREATE TABLE big AS SELECT zeroblob(5000000)");
  expect((await doctor()).stdout).toMatch(/is sound \(5\.\d MB/);
});

test("it knows which versions of Node will do", () => {
  for (const good of ["20.19.0", "22.12.0", "24.0.0", "26.1.0"])
    expect(examineNode(good)).toBe(good);
  for (const bad of ["18.20.0", "20.18.3", "21.7.0", "22.11.0", "23.5.0"]) {
    expect(() => examineNode(bad)).toThrow("Install Node 24");
  }
});

test.each([
  [60_000, /warn Clock .*about 6[01] s fast/],
  [-60_000, /warn Clock .*about (59|60) s slow/],
])("a clock that is %i ms ahead is mentioned", async (hostAheadMs, line) => {
  const { discord, doctor } = await surgery();
  discord.hostAheadMs = hostAheadMs;
  expect((await doctor()).stdout).toMatch(line);
});
