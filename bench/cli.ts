import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import type { Server } from "../test/standin/people.js";
import { PROGRAM } from "../test/wire/bot.js";
import { figure, median, table } from "./figures.js";
import { largeFile, sizeOf } from "./large-file.js";
import { memberOf } from "./populate.js";
import { Rig, scratchFolder } from "./rig.js";

const TRANSCRIPTS = fileURLToPath(new URL("../test/frozen/duels", import.meta.url));
const STARTS = 3;

type Timing = [label: string, ms: number];

/** From the process's start to its end, which must be a success. */
async function time(args: string[], cwd: string, env = {}, input = ""): Promise<number> {
  const startMs = performance.now();
  const options = { cwd, env, maxBuffer: 2 ** 28 };
  const running = promisify(execFile)(process.execPath, [PROGRAM, ...args], options);
  running.child.stdin?.end(input);
  await running;
  return performance.now() - startMs;
}

/** Lists an opt-out for each of so many members, as if they had asked since the last backup. */
function listOptOuts(path: string, count: number): void {
  const sqlite = new Sqlite(path);
  const { changes } = sqlite
    .prepare(`insert into restrictions (guild_id, hash_key, member_hash, kind, in_force, at_ms, copied)
      select guild_id, hash_key, hash, 'opt-out', 1, ${Date.now()}, 0
      from members join servers on servers.id = server_id limit ${count}`)
    .run();
  sqlite.close();
  assert.equal(changes, count);
}

async function onDatabase(characters: number): Promise<Timing[]> {
  const file = largeFile(characters);
  const optOuts = characters / 10;
  const input = `${sizeOf(file.path)}, ${figure(optOuts)} opt-outs`;
  const rig = await Rig.start({ databasePath: file.path });
  await rig.halt();
  const env = { ...rig.discord.env, DATABASE_PATH: file.path };
  const timings: Timing[] = [];
  const run = async (name: string, ...args: string[]) =>
    timings.push([`${name}: ${input}`, await time([name, ...args], rig.folder, env)]);

  const backup = join(rig.folder, "backup.db");
  await run("backup", backup);
  listOptOuts(file.path, optOuts);
  // This start copies them to their list, from which the restore will apply them again.
  await rig.restart();
  const startsMs: number[] = [];
  while (startsMs.length < STARTS) {
    await rig.halt();
    startsMs.push(await rig.restart());
  }
  timings.push([`start, until connected: ${input}`, median(startsMs)]);
  await rig.halt();
  await run("doctor");
  await run("erase", memberOf(file.servers[0] as Server, 1).id);
  await run("restore", backup);
  await rig.stop();
  file.close();
  return timings;
}

async function withNoDatabase(): Promise<Timing[]> {
  const folder = scratchFolder();
  const transcripts = readdirSync(TRANSCRIPTS)
    .map((name) => join(TRANSCRIPTS, name))
    .sort((one, other) => statSync(one).size - statSync(other).size);
  const script = (lines: number) => "/attack @Mira\n".repeat(lines);
  const cases: [label: string, args: string[], input?: string][] = [
    ["--help", ["--help"]],
    ["verify: the shortest frozen duel", ["verify", `${transcripts[0]}`]],
    ["verify --trace: the longest", ["verify", "--trace", `${transcripts.at(-1)}`]],
    ["play: one line", ["play", "--seed", "bench"], script(1)],
    ["play: 5,000 lines", ["play", "--seed", "bench"], script(5000)],
    ["simulate: two fighters", ["simulate", "fighter", "mage"]],
    ["simulate: six classes at one level", ["simulate", "--level", "5", "--ruleset", "thac0"]],
    ["simulate --melee: one level", ["simulate", "--melee", "--level", "5"]],
  ];
  const timings: Timing[] = [];
  for (const [label, args, input] of cases)
    timings.push([label, await time(args, folder, {}, input)]);
  rmSync(folder, { recursive: true });
  return timings;
}

export async function cli(): Promise<void> {
  console.log(
    "Each subcommand in a process of its own, on small and large inputs, the worst first",
  );
  const timings = [
    ...(await withNoDatabase()),
    ...(await onDatabase(1000)),
    ...(await onDatabase(100_000)),
  ].sort(([, one], [, other]) => other - one);
  table([["", "ms"], ...timings.map(([label, ms]) => [label, figure(ms)])]);
}
