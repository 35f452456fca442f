/** Runs simulations on every core. Each has dice of its own, so the number of cores changes no result. */
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Presets, SingleBar } from "cli-progress";
import { packageRoot } from "../../core/store/file/installation.js";
import type { Job, ResultOf } from "./worker.js";

interface Listeners<J extends Job> {
  /** A further `share` of the job is done. */
  onProgress?(job: J, share: number): void;
  /** Called in the order of the jobs, as early as that allows. */
  onResult?(result: ResultOf<J>): void;
}

export async function runInThreads<J extends Job>(
  jobs: readonly J[],
  { onProgress, onResult }: Listeners<J>,
): Promise<ResultOf<J>[]> {
  const results: ResultOf<J>[] = [];
  let told = 0;
  const waiting = jobs.entries();
  const workers = Array.from(
    { length: Math.min(availableParallelism(), jobs.length) },
    () => new Worker(join(packageRoot, "dist/src/cli/simulation/worker.js")),
  );
  const drain = async (worker: Worker): Promise<void> => {
    for (const [place, job] of waiting) {
      let done = 0;
      worker.postMessage(job);
      for await (const [news] of on(worker, "message") as AsyncIterable<[number | ResultOf<J>]>) {
        if (typeof news !== "number") {
          results[place] = news;
          onProgress?.(job, 1 - done);
          break;
        }
        onProgress?.(job, news - done);
        done = news;
      }
      for (let next = results[told]; next; next = results[++told]) onResult?.(next);
    }
  };
  try {
    await Promise.all(workers.map(drain));
    return results;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** `runInThreads` with a progress bar, of which each job has a part by its size. */
export async function runWithBar<J extends Job>(
  jobs: readonly J[],
  sizeOf: (job: J) => number,
): Promise<ResultOf<J>[]> {
  const bar = new SingleBar(
    { format: "{bar} {percentage}% · {duration_formatted}", clearOnComplete: true },
    Presets.shades_classic,
  );
  bar.start(
    jobs.reduce((total, job) => total + sizeOf(job), 0),
    0,
  );
  try {
    return await runInThreads(jobs, {
      onProgress: (job, share) => bar.increment(share * sizeOf(job)),
    });
  } finally {
    bar.stop();
  }
}
