import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exitCodes } from "../../src/cli/exit.js";
import { loadConfig } from "../../src/cli/host/config.js";
import { honorbound, scratchFolder } from "./host.js";

const token = "MTIz.Gh_x-9.abc";

function configFrom(file: string | Buffer, env = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), file);
  return loadConfig(env, folder);
}

test("with nothing set, there is no token and the rest has defaults", () => {
  const folder = scratchFolder();
  expect(loadConfig({}, folder)).toEqual({
    databasePath: join(folder, "data/honorbound.db"),
    allowTemporaryDisk: false,
    logLevel: "info",
    floodLimit: 30,
    apiUrl: "https://discord.com/api",
    healthHost: "127.0.0.1",
  });
});

const windows = `DISCORD_TOKEN=${token}\r\nFLOOD_LIMIT=5\r\n`;

test.each<[string, string | Buffer]>([
  ["Windows line ends", windows],
  ["a byte-order mark", `\ufeff${windows}`],
  ["UTF-16", Buffer.from(`\ufeff${windows}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${windows}`, "utf16le").swap16()],
  ["double quotes", `DISCORD_TOKEN="${token}"\nFLOOD_LIMIT="5"`],
  ["single quotes", `DISCORD_TOKEN='${token}'\nFLOOD_LIMIT='5'`],
  ["curled quotes", `DISCORD_TOKEN=“${token}”\nFLOOD_LIMIT=5`],
  ["Bot before the token", `DISCORD_TOKEN=Bot ${token}\nFLOOD_LIMIT=5`],
  ["all three at once", `\ufeffDISCORD_TOKEN="Bot ${token}"\r\nFLOOD_LIMIT=5\r\n`],
  ["spaces, export and a comment", ` export discord_token = ${token} # mine\nFLOOD_LIMIT=5`],
  ["a zero-width space", `DISCORD_TOKEN=${token}\u200b\nFLOOD_LIMIT=5`],
  ["an empty repeat", `${windows}DISCORD_TOKEN=`],
])("a .env with %s works", (_, file) => {
  expect(configFrom(file)).toMatchObject({ token, floodLimit: 5 });
});

test.each([
  [["on", "True", "YES", "1", "enabled"], true],
  [["off", '"Off"', "false", "no", "0", "disabled "], false],
  [[""], undefined],
])("USER_INSTALL reads %j as %s", (spellings, wanted) => {
  for (const typed of spellings)
    expect(configFrom(`USER_INSTALL=${typed}`).userInstall).toBe(wanted);
});

test("the environment wins over .env, unless it is empty", () => {
  const env = { DISCORD_TOKEN: "", FLOOD_LIMIT: '"0"' };
  expect(configFrom(windows, env)).toMatchObject({ token, floodLimit: 0 });
});

test.each([
  [{ PORT: "5000" }, 5000, undefined],
  [{ PORT: "5000", HEALTH_HOST: "::1" }, 5000, "::1"],
  [{ PORT: "5000", HEALTH_PORT: "81" }, 81, "127.0.0.1"],
  [{ PORT: "a pipe", HEALTH_PORT: "81" }, 81, "127.0.0.1"],
  [{ PORT: "" }, undefined, "127.0.0.1"],
])("with %j, health is on port %s of host %s", (env, healthPort, healthHost) => {
  expect(configFrom("", env)).toMatchObject({ healthPort, healthHost });
});

test("a bad PORT is refused, and another program's PORT and HOST in .env are left alone", () => {
  expect(() => configFrom("", { PORT: "http" })).toThrow(/^PORT in the environment .*HEALTH_PORT/);
  expect(configFrom("PORT=3000\nHOST=0.0.0.0").healthPort).toBeUndefined();
});

test("paths and addresses are read as people write them", () => {
  const path = (value: string) => configFrom(`DATABASE_PATH=${value}`).databasePath;
  expect(path(String.raw`"C:\new\rpg.db"`)).toContain(String.raw`C:\new\rpg.db`);
  expect(path("~/duels.db")).toBe(join(homedir(), "duels.db"));
  expect(configFrom("DISCORD_API_URL=http://127.0.0.1:81/api/v10/\nLOG_LEVEL=DEBUG")).toMatchObject(
    {
      apiUrl: "http://127.0.0.1:81/api",
      logLevel: "debug",
    },
  );
});

test.each(["bot#1/game.db", "Server #2/game.db", "Server # 2/game.db", "v1.2 #2/a.db", "#1.db"])(
  "the path %s is never cut short at its #",
  (path) => {
    expect(() => configFrom(`DATABASE_PATH=${path}`)).toThrow(/Line 1 .* "#".* in double quotes/);
    expect(configFrom(`DATABASE_PATH="${path}" # mine`).databasePath).toContain(`/${path}`);
  },
);

test("a comment may follow a path", () => {
  expect(configFrom("DATABASE_PATH=my game.db # mine").databasePath).toMatch(/\/my game\.db$/);
});

test("a value or an argument that is too long is refused", async () => {
  const long = "x".repeat(4097);
  expect(() => configFrom("", { DATABASE_PATH: long })).toThrow(/DATABASE_PATH .*4096 characters/);
  expect(await honorbound(scratchFolder(), ["simulate", long])).toMatchObject({
    code: exitCodes.usage,
    stderr: expect.stringMatching(/^Argument 2 is over 4096 characters.*\n$/),
  });
});

test.each([[[]], [["start"]]])("the start %j makes a copied .env private", async (args) => {
  const folder = scratchFolder();
  const file = join(folder, ".env");
  // Even a start that goes no further.
  writeFileSync(file, "FLOOD_LIMIT=lots");
  chmodSync(file, 0o664);
  expect((await honorbound(folder, ["doctor"])).stdout).toMatch(/warn Secrets +Every user/);
  expect(statSync(file).mode & 0o777).toBe(0o664);
  await honorbound(folder, args);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test.each([
  ["is empty", ""],
  ["stays silent", null],
])(
  "with no token, no terminal and input that %s, it asks for the token",
  async (_, input) => {
    expect(await honorbound(scratchFolder(), [], { input })).toEqual({
      code: exitCodes.config,
      stdout: "",
      stderr: expect.stringMatching(/^No token is set: put DISCORD_TOKEN=.*\n$/),
    });
  },
  30_000,
);

test(".env.example is valid as it is, and with every line switched on", () => {
  const example = readFileSync(".env.example", "utf8");
  expect(configFrom(example).token).toBeUndefined();
  expect(configFrom(example.replace(/^# (?=[A-Z_]+=)/gm, ""))).toMatchObject({
    healthPort: 8080,
    floodLimit: 30,
  });
});

test.each([
  ["FLOOD_LIMIT=lots", /FLOOD_LIMIT in \.env must be a whole number/],
  ["FLOOD_LIMIT=-1", /0 for no limit/],
  ["LOG_LEVEL=loud", /one of trace, debug, info/],
  ["HEALTH_PORT=70000", /up to 65535/],
  ["DISCORD_GUILD_ID=My Server", /Copy Server ID/],
  ["DISCORD_API_URL=discord.com", /http or https/],
  ["DATABASE_PATH=:memory:", /path of a file/],
  ["DATABASE_PATH=store/", /not of a folder/],
  ["DATABASE_PATH=$HOME/duels.db", /not expanded/],
  ["DATABASE_PATH=%APPDATA%/duels.db", /not expanded/],
  [`DISCORD_BOT_TOKEN=${token}`, /Rename it to DISCORD_TOKEN/],
  ["DB_PATH=x.db", /Rename it to DATABASE_PATH/],
  ["USER_INSTALL=maybe", /USER_INSTALL in .env must be on or off/],
  ["ALLOW_TEMPORARY_DISK=never", /must be 1 or 0/],
  ["GUILD_ID=1", /Rename it to DISCORD_GUILD_ID/],
  ["DATABASE_PAHT=x.db", /Line 1 .* Did you mean DATABASE_PATH\?/],
  [`# mine\n${token}`, /Line 2 .* must read NAME=value/],
  [`DISCORD_TOKEN="${token}`, /the token alone/],
])("%j is refused with the fix, and the token is not shown", (file, fix) => {
  expect(() => configFrom(file)).toThrow(fix);
  expect(() => configFrom(file)).not.toThrow(token);
});

test("another program's name for a setting may stand beside ours", () => {
  expect(configFrom(`TOKEN=theirs\n${windows}`).token).toBe(token);
});

test.skipIf(process.getuid?.() === 0)("a .env that cannot be read is to stay private", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), windows);
  chmodSync(join(folder, ".env"), 0);
  expect(() => loadConfig({}, folder)).toThrow(/Run this as its owner/);
});

test("a .env that is a folder is refused", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, ".env"));
  expect(() => loadConfig({}, folder)).toThrow(/Cannot read .*it is a folder/);
});

test("start without a token says where to put one, and spots Notepad's .env.txt", async () => {
  const folder = scratchFolder();
  expect(await honorbound(folder, ["start"])).toMatchObject({
    code: exitCodes.config,
    stderr: expect.stringMatching(/^No token is set: put DISCORD_TOKEN=.*\n$/),
  });
  writeFileSync(join(folder, ".env.txt"), windows);
  expect((await honorbound(folder, ["start"])).stderr).toContain(".env.txt to .env");
});

test("a mistyped command is a usage error with a suggestion", async () => {
  const { code, stderr } = await honorbound(scratchFolder(), ["docter"]);
  expect(code).toBe(exitCodes.usage);
  expect(stderr).toContain("Did you mean doctor?");
});
