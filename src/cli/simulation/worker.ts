import { parentPort } from "node:worker_threads";
import { type MeleeRequest, type MeleeTable, runMelees } from "../../rules/balance/melees.js";
import {
  type RoundRobin,
  type RoundRobinRequest,
  runRoundRobin,
} from "../../rules/balance/round-robin.js";

export type Job = RoundRobinRequest | MeleeRequest;
export type ResultOf<J extends Job> = J extends MeleeRequest ? MeleeTable : RoundRobin;

/** The share of the job that is done, and at last its result. */
function tell(news: number | ResultOf<Job>): void {
  parentPort?.postMessage(news);
}

parentPort?.on("message", (job: Job) =>
  tell("melees" in job ? runMelees(job) : runRoundRobin(job, tell)),
);
