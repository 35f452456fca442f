import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statfsSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUpToday } from "../../src/cli/backup.js";
import { exitCodes } from "../../src/cli/exit.js";
import { backupPath } from "../../src/core/store/file/backups.js";
import { openDatabase } from "../../src/core/store/file/database.js";
import { digest, honorbound, scratchFolder } from "./host.js";

const dayMs = 86_400_000;

function hosted() {
  const folder = scratchFolder();
  const path = join(folder, "data/honorbound.db");
  openDatabase(path).exec("CREATE TABLE marks (n); INSERT INTO marks VALUES (1), (-1)").close();
  return { folder, path, run: (...args: string[]) => honorbound(folder, args) };
}

function marksIn(path: string) {
  const sqlite = new Sqlite(path, { readonly: true });
  const marks = sqlite.prepare("SELECT count(*) AS count, sum(n) AS sum FROM marks").get();
  sqlite.close();
  return marks as { count: number; sum: number };
}

/** A process that holds the database as the bot does, and commits pairs of rows that sum to 0. */
async function writerOn(path: string) {
  const program = `
    import { openDatabase } from "${pathToFileURL("dist/src/core/store/file/database.js")}";
    const sqlite = openDatabase(process.argv[1]);
    const write = sqlite.transaction(() => {
      sqlite.exec("INSERT INTO marks VALUES (1); INSERT INTO marks VALUES (-1)");
    });
    write();
    setInterval(write, 2);
    console.log("writing");`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program, path]);
  const ended = once(child, "close");
  const kill = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  onTestFinished(kill);
  await once(child.stdout, "data");
  return kill;
}

describe("backup", () => {
  test("copies one moment of a database that is being written", async () => {
    const { folder, path, run } = hosted();
    await writerOn(path);
    expect(await run("backup", "new folder/copy.db")).toMatchObject({ code: 0, stderr: "" });
    const copy = join(folder, "new folder/copy.db");
    expect(marksIn(copy).count).toBeGreaterThan(2);
    expect(marksIn(copy).sum).toBe(0);
    expect(statSync(copy).mode & 0o777).toBe(0o600);
    expect(readdirSync(join(folder, "new folder"))).toEqual(["copy.db"]);
  });

  test("into a folder names the file by the time", async () => {
    const { folder, run } = hosted();
    await run("backup", "safe/");
    expect(readdirSync(join(folder, "safe")).join()).toMatch(/^honorbound\.20[\dT-]+\.db$/);
  });

  test.each(["data/honorbound.db", "data/honorbound.db-journal"])(
    "never writes %s",
    async (file) => {
      const { path, run } = hosted();
      const before = digest(path);
      expect((await run("backup", file)).code).toBe(exitCodes.usage);
      expect(digest(path)).toBe(before);
    },
  );

  test("of no database says so, and makes none", async () => {
    const folder = scratchFolder();
    expect((await honorbound(folder, ["backup", "copy.db"])).stderr).toContain(
      "There is no database",
    );
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("restore", () => {
  test("refuses while the bot runs, and after a SIGKILL keeps all that it replaces", async () => {
    const { path, run } = hosted();
    await run("backup", "copy.db");
    const kill = await writerOn(path);
    expect(await run("restore", "copy.db")).toMatchObject({
      code: exitCodes.locked,
      stderr: expect.stringContaining("Stop it first"),
    });
    await kill();
    const replaced = marksIn(path);
    expect(replaced.count).toBeGreaterThan(2);
    const { code, stdout } = await run("restore", "copy.db");
    expect(code).toBe(0);
    openDatabase(path).close();
    expect(marksIn(path).count).toBe(2);
    expect(marksIn(/kept as (.*)\.$/m.exec(stdout)?.[1] ?? "")).toEqual(replaced);
  });

  test("mends a ruined database, and fills a new host", async () => {
    const { folder, path, run } = hosted();
    await run("backup", "copy.db");
    writeFileSync(path, "ruined");
    expect((await run("restore", "copy.db")).code).toBe(0);
    expect(marksIn(path).count).toBe(2);
    const elsewhere = scratchFolder();
    writeFileSync(join(elsewhere, ".env"), "");
    await honorbound(elsewhere, ["restore", join(folder, "copy.db")]);
    expect(marksIn(join(elsewhere, "data/honorbound.db")).count).toBe(2);
  });

  test("in a folder that is not the bot's is refused, unless the database is named", async () => {
    const { folder, run } = hosted();
    await run("backup", "safe/copy.db");
    const safe = join(folder, "safe");
    expect(await honorbound(safe, ["restore", "copy.db"])).toMatchObject({
      code: exitCodes.usage,
      stderr: expect.stringContaining("Run this in the bot's folder"),
    });
    expect(readdirSync(safe)).toEqual(["copy.db"]);
    await honorbound(safe, ["restore", "copy.db", "--database", "a.db"]);
    await honorbound(safe, ["restore", "copy.db"], { env: { DATABASE_PATH: "b.db" } });
    expect(["a.db", "b.db"].map((name) => marksIn(join(safe, name)).count)).toEqual([2, 2]);
  });

  test("of a folder asks for a file in it", async () => {
    expect((await hosted().run("restore", "data")).stderr).toContain("Name one backup in it");
  });

  test.runIf(process.getuid?.() === 0)("by root leaves every file to the bot's user", async () => {
    const { folder, path, run } = hosted();
    await run("backup", "copy.db");
    rmSync(`${path}.lock`);
    const data = join(folder, "data");
    chownSync(data, 1234, 1234);
    expect((await run("restore", "copy.db")).code).toBe(0);
    const files = readdirSync(data, { recursive: true, encoding: "utf8" });
    expect(files.join()).toContain("replaced");
    expect(files.filter((file) => statSync(join(data, file)).uid !== 1234)).toEqual([]);
  });

  test("does not take the list of restrictions for a backup", async () => {
    const { stderr } = await hosted().run("restore", "data/backups/honorbound.restrictions.db");
    expect(stderr).toContain("holds no game");
  });

  test.each<[string, (bytes: Buffer) => Buffer, string]>([
    ["cut short", (bytes) => bytes.subarray(0, 8192), "name an earlier backup"],
    ["empty", () => Buffer.alloc(0), "missing or empty"],
    ["some other file", () => Buffer.from("PK"), "not a database"],
    ["compressed", (bytes) => gzipSync(bytes), "Unpack or decrypt it first"],
    ["from a newer release", (bytes) => bytes.fill(99, 63, 64), "newer Honorbound"],
  ])("refuses a backup that is %s", async (_, harm, refusal) => {
    const { folder, path, run } = hosted();
    await run("backup", "copy.db");
    writeFileSync(join(folder, "copy.db"), harm(readFileSync(join(folder, "copy.db"))));
    const before = digest(path);
    const { code, stderr } = await run("restore", "copy.db");
    expect(code).toBe(exitCodes.database);
    expect(stderr).toContain(refusal);
    expect(digest(path)).toBe(before);
  });
});

describe("the daily backup", () => {
  const nowMs = Date.UTC(2030, 0, 20, 9);

  function withOldBackups() {
    const { path } = hosted();
    const folder = join(path, "../backups");
    mkdirSync(folder);
    const plant = (label: string, ageDays: number) => {
      const madeAt = new Date(nowMs - ageDays * dayMs);
      writeFileSync(backupPath(path, label), "");
      utimesSync(backupPath(path, label), madeAt, madeAt);
    };
    for (let day = 11; day < 20; day++) plant(`daily-2030-01-${day}`, 20 - day);
    plant("schema-1", 31);
    plant("schema-2", 29);
    plant("mine", 400);
    const log = {
      debug: vi.fn(),
      info: vi.fn(),
      warn: vi.fn(),
      error: vi.fn(),
      isLevelEnabled: () => true,
    };
    return { path, folder, log };
  }

  test("is made once a day, and the last seven are kept", async () => {
    const { path, folder, log } = withOldBackups();
    await backUpToday(path, log, nowMs);
    await backUpToday(path, log, nowMs + 3_600_000);
    expect(log.info).toHaveBeenCalledOnce();
    expect(log.error).not.toHaveBeenCalled();
    expect(marksIn(backupPath(path, "daily-2030-01-20")).count).toBe(2);
    const kept = [14, 15, 16, 17, 18, 19, 20].map((day) => `daily-2030-01-${day}`);
    expect(readdirSync(folder)).toEqual(
      [...kept, "mine", "schema-2"].map((label) => `honorbound.${label}.db`),
    );
  });

  test("of a damaged database is logged, and pushes out no good backup", async () => {
    const { path, folder, log } = withOldBackups();
    const before = readdirSync(folder);
    writeFileSync(path, readFileSync(path).fill(7, 4096, 8192));
    await backUpToday(path, log, nowMs);
    expect(log.error.mock.calls[0]?.[0].cause).toContain(`${path} is damaged`);
    expect(readdirSync(folder)).toEqual(before);
  });

  test("is not begun when it would fill the disk", async () => {
    const { path, folder, log } = withOldBackups();
    const before = readdirSync(folder);
    const { blocks, bsize } = statfsSync(folder);
    // A hole, which takes no room.
    truncateSync(path, blocks * bsize);
    await backUpToday(path, log, nowMs);
    expect(log.error.mock.calls[0]?.[0].cause).toMatch(/has .* free. Make it/);
    expect(readdirSync(folder)).toEqual(before);
  });

  test("stops quietly when the bot does", async () => {
    const { path, log } = withOldBackups();
    await backUpToday(path, log, nowMs, AbortSignal.abort());
    expect(log.error).not.toHaveBeenCalled();
    expect(existsSync(backupPath(path, "daily-2030-01-11"))).toBe(true);
  });
});
