/**
 * Has pictures drawn in a process of their own, since native code that crashes in a thread would end
 * the bot. Whatever goes wrong, its caller only gets no picture.
 */
import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import type { Figure, HostLog } from "../core/chat/messages.js";
import { packageRoot } from "../core/store/file/installation.js";
import type { Drawn } from "./worker.js";

const WORKER_PATH = join(packageRoot, "dist/src/pictures/worker.js");

export const PAINTER_LIMITS = {
  /** The longest that the worker's queue may be. More pictures would not be drawn in time. */
  mostWaiting: 16,
  /** A worker that has not answered for this long is stopped. */
  stuckMs: 30_000,
  /** From a worker's death until another may be started. */
  restMs: 60_000,
};

interface Job {
  askedAtMs: number;
  settle(png?: Uint8Array): void;
}

export class Painter {
  #worker: ChildProcess | undefined;
  /** The worker answers in order, so a job stays here until its answer, even after its timeout. */
  readonly #jobs: Job[] = [];
  #restsUntilMs = 0;
  readonly #causesLogged = new Set<string>();

  constructor(
    private readonly log: HostLog,
    private readonly workerPath = WORKER_PATH,
    private readonly limits = PAINTER_LIMITS,
  ) {}

  /** A PNG, or nothing if there is none within `withinMs`. It never rejects. */
  async draw(figure: Figure, withinMs: number): Promise<Uint8Array | undefined> {
    const askedAtMs = performance.now();
    if (askedAtMs - (this.#jobs[0]?.askedAtMs ?? askedAtMs) > this.limits.stuckMs) {
      this.#lose("the worker is stuck");
    }
    if (askedAtMs < this.#restsUntilMs) return undefined;
    if (withinMs <= 0) return this.#without("there was no time to draw");
    if (this.#jobs.length >= this.limits.mostWaiting) return this.#without("too many are waiting");
    try {
      this.#worker ??= this.#start();
      this.#worker.send(figure);
    } catch (error) {
      return this.#lose(String(error));
    }
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(this.#without("drawing took too long")), withinMs);
      const settle = (png?: Uint8Array): void => {
        clearTimeout(timer);
        resolve(png);
      };
      this.#jobs.push({ askedAtMs, settle });
    });
  }

  #start(): ChildProcess {
    // Reading the system's fonts is slow, and the worker has no need of the host's variables.
    // The other two settings hand each picture's buffers back promptly, which saves about 10 MiB.
    const worker = fork(this.workerPath, {
      env: { DISABLE_SYSTEM_FONTS_LOAD: "1", MALLOC_MMAP_THRESHOLD_: "65536" },
      execArgv: ["--max-semi-space-size=1"],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const isCurrent = (): boolean => this.#worker === worker;
    worker.on("message", (drawn: Drawn) => {
      if (!isCurrent()) return;
      if ("fatal" in drawn) this.#lose(drawn.fatal);
      else this.#jobs.shift()?.settle("png" in drawn ? drawn.png : this.#without(drawn.fault));
    });
    worker.on("error", (error) => isCurrent() && this.#lose(String(error)));
    worker.on("exit", (code, signal) => {
      if (isCurrent()) this.#lose(`the worker ended with ${signal ?? `code ${code}`}`);
    });
    // After the listeners, since one for messages would hold the process open again.
    worker.unref();
    worker.channel?.unref();
    return worker;
  }

  #lose(cause: string): undefined {
    this.#worker?.kill("SIGKILL");
    this.#worker = undefined;
    this.#restsUntilMs = performance.now() + this.limits.restMs;
    for (const { settle } of this.#jobs.splice(0)) settle();
    return this.#without(cause);
  }

  /** Logs why a message has no picture, once for each cause. */
  #without(fault: string): undefined {
    const [cause = ""] = fault.split("\n");
    if (!this.#causesLogged.has(cause)) {
      this.log.warn(
        { cause },
        "A picture was not drawn, so its message goes out without it. Each cause is logged once",
      );
    }
    this.#causesLogged.add(cause);
    return undefined;
  }
}
