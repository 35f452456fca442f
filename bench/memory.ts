import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Crowd } from "./crowd.js";
import { figure, table, verdict } from "./figures.js";
import { IN_FLIGHT, type Usage } from "./rig.js";

const STEADY = { servers: 100, members: 100, perSecond: 100, targetMiB: 256 };
const FLAT_OUT = { servers: 5000, members: 5, targetMiB: 640 };
const LEVEL = { total: 1_000_000, step: 100_000, warmSteps: 2, mostGrowth: 1.1 };

/** The peak resident memory of a process, and then of each of its children. It needs Linux. */
function peaksMiB(pid: number | string): number[] {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  return [Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1]) / 1024, ...children.flatMap(peaksMiB)];
}

async function flatOut(crowd: Crowd, count: number): Promise<void> {
  let left = count;
  async function actInTurn(): Promise<void> {
    while (left-- > 0) await crowd.act();
  }
  await Promise.all(Array.from({ length: IN_FLIGHT }, actInTurn));
}

async function steadily(crowd: Crowd, seconds: number): Promise<void> {
  const acts: Promise<void>[] = [];
  const startMs = performance.now();
  while (acts.length < seconds * STEADY.perSecond) {
    acts.push(crowd.act());
    await sleep(Math.max(0, startMs + (1000 * acts.length) / STEADY.perSecond - performance.now()));
  }
  await Promise.all(acts);
}

async function judgePeak(
  { servers, members, targetMiB }: typeof STEADY | typeof FLAT_OUT,
  play: (crowd: Crowd) => Promise<void>,
): Promise<void> {
  const crowd = await Crowd.gather(servers, members);
  const startMs = performance.now();
  await play(crowd);
  const perSecond = (1000 * crowd.settled) / (performance.now() - startMs);
  const [bot = 0, ...children] = peaksMiB((await crowd.rig.usage()).pid);
  await crowd.rig.stop();
  assert(crowd.pictures > 0, "No picture was drawn");
  const total = children.reduce((sum, peak) => sum + peak, bot);
  const load = `${figure(servers)} servers at ${figure(perSecond)} a second`;
  const parts = `the bot ${figure(bot)}, its children ${figure(total - bot)}`;
  console.log(`  ${load}: ${figure(crowd.pictures)} pictures, ${figure(crowd.late)} answers late`);
  verdict(`a peak of ${figure(total)} MiB: ${parts}`, `${targetMiB} at most`, total <= targetMiB);
}

async function peaks(steadySeconds: number, flatOutCount: number): Promise<void> {
  console.log("Peak resident memory under mixed play, with the process that draws pictures");
  await judgePeak(STEADY, (crowd) => steadily(crowd, steadySeconds));
  await judgePeak(FLAT_OUT, (crowd) => flatOut(crowd, flatOutCount));
}

export const memory = (): Promise<void> => peaks(40, 15_000);
export const memoryLong = (): Promise<void> => peaks(300, 200_000);

export async function memoryLevel(): Promise<void> {
  const { total, step, warmSteps, mostGrowth } = LEVEL;
  console.log(`${figure(total)} mixed interactions, with a full collection before each reading`);
  const crowd = await Crowd.gather(STEADY.servers, STEADY.members, ["--expose-gc"]);
  const samples: Usage[] = [];
  table([["After    ", "Heap, MiB", "Resident, MiB"]]);
  while (crowd.settled < total) {
    await flatOut(crowd, step);
    const usage = await crowd.rig.usage();
    samples.push(usage);
    const [heap, resident] = [figure(usage.heapMiB, 1), figure(usage.residentMiB, 1)];
    table([[figure(crowd.settled).padStart(9), heap.padStart(9), resident.padStart(13)]]);
  }
  await crowd.rig.stop();
  console.log(`  ${figure(crowd.late)} were answered too late`);

  for (const [name, key] of [
    ["heap", "heapMiB"],
    ["resident memory", "residentMiB"],
  ] as const) {
    const growth = (samples.at(-1)?.[key] ?? 0) / (samples[warmSteps - 1]?.[key] ?? 0);
    const measure = `${name} ended at ${figure(growth, 2)} times its size after ${figure(warmSteps * step)}`;
    verdict(measure, `level, taken as ${mostGrowth} at most`, growth <= mostGrowth);
  }
}
