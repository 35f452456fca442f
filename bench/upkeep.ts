import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Interaction, Server } from "../test/standin/people.js";
import { PROGRAM } from "../test/wire/bot.js";
import { figure, median, quantile, table, verdict } from "./figures.js";
import { largeFile, sizeOf } from "./large-file.js";
import { memberOf } from "./populate.js";
import { anyOf, Rig, twoBelow } from "./rig.js";

const TARGET_MS = 100;
const ATTACK_EVERY_MS = 10;
/** What was written during a long read is copied out of the log only after it. */
const AFTERMATH_MS = 3000;

/** Each wait, from now until a while after `work`. Attacks keep coming while one is unanswered. */
async function waitsDuring(
  rig: Rig,
  next: () => Interaction,
  work: Promise<unknown>,
): Promise<number[]> {
  async function attack(): Promise<number> {
    const exchange = await rig.discord.deliver(next()).settled;
    assert(exchange.message?.isPrivate === false, exchange.message?.text ?? "Too late");
    rig.discord.forget(exchange);
    return exchange.ageMs;
  }
  const waits: Promise<number>[] = [];
  const timer = setInterval(() => waits.push(attack()), ATTACK_EVERY_MS);
  await work;
  await sleep(AFTERMATH_MS);
  clearInterval(timer);
  return Promise.all(waits);
}

export async function measureUpkeep(
  databasePath: string,
  servers: Server[],
  members: number,
): Promise<void> {
  console.log(`An attack every ${ATTACK_EVERY_MS} ms, on a file of ${sizeOf(databasePath)}`);
  function next(): Interaction {
    const server = anyOf(servers);
    const [attacker, target] = twoBelow(members);
    return memberOf(server, attacker).rightClicks(memberOf(server, target), "Attack");
  }
  const rig = await Rig.start({ servers: 0, databasePath });
  for (const server of servers) rig.discord.servers.set(server.id, server);
  await rig.restart();
  const check = await waitsDuring(rig, next, rig.logs("Checked the database"));
  const command = [PROGRAM, "backup", rig.folder, "--database", databasePath];
  const backup = await waitsDuring(rig, next, promisify(execFile)(process.execPath, command));
  const neither = await waitsDuring(rig, next, sleep(AFTERMATH_MS));
  await rig.stop();

  const row = (label: string, waitsMs: number[]) => [
    label,
    figure(waitsMs.length),
    ...[median(waitsMs), quantile(waitsMs, 0.99), quantile(waitsMs, 1)].map((ms) => figure(ms, 1)),
  ];
  table([
    ["During", "Attacks", "Median wait, ms", "p99", "Longest"],
    row("The check for damage", check),
    row("A backup", backup),
    row("Neither", neither),
  ]);
  const longestMs = quantile([...check, ...backup], 1);
  const measure = `the longest wait during the check or a backup was ${figure(longestMs)} ms`;
  verdict(measure, `${TARGET_MS} at most`, longestMs <= TARGET_MS);
}

async function upkeepOf(characters: number): Promise<void> {
  const file = largeFile(characters);
  await measureUpkeep(file.path, file.servers, characters / file.servers.length);
  file.close();
}

export const upkeep = (): Promise<void> => upkeepOf(100_000);
export const upkeepLarge = (): Promise<void> => upkeepOf(1_000_000);
