import { parentPort } from "node:worker_threads";
import { type GauntletJob, runGauntlets } from "../../rules/balance/gauntlet/report.js";
import type { PlayedRun } from "../../rules/balance/gauntlet/runs.js";
import { type KitRequest, type KitTable, runKits } from "../../rules/balance/kits.js";
import { type MeleeRequest, type MeleeTable, runMelees } from "../../rules/balance/melees.js";
import {
  type RoundRobin,
  type RoundRobinRequest,
  runRoundRobin,
} from "../../rules/balance/round-robin.js";

export type Job = RoundRobinRequest | KitRequest | MeleeRequest | GauntletJob;
export type ResultOf<J extends Job> = J extends MeleeRequest
  ? MeleeTable
  : J extends KitRequest
    ? KitTable
    : J extends GauntletJob
      ? PlayedRun[]
      : RoundRobin;

/** The share of the job that is done, and at last its result. */
function tell(news: number | ResultOf<Job>): void {
  parentPort?.postMessage(news);
}

function run(job: Job): ResultOf<Job> {
  if ("way" in job) return runGauntlets(job);
  if ("melees" in job) return runMelees(job);
  return "kits" in job ? runKits(job) : runRoundRobin(job, tell);
}

parentPort?.on("message", (job: Job) => tell(run(job)));
