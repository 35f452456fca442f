/**
 * POSTs to Discord from a thread of their own. They cost a sixth of an attack before any TLS, and
 * so go out while the game's thread plays the next batch or waits on the disk.
 */
import { Worker } from "node:worker_threads";
import type { Answer } from "../../chat/traffic.js";
import { bundling } from "./bundles.js";

export interface PostOptions {
  origin: string;
  userAgent: string;
}

/** These cross between the threads, where tuples are copied faster than objects. */
export type Letter = [number: number, path: string, json: string, files: Answer["files"]];
export type Return = [number: number, ...Posted];

/** The response's status and body. With no status there was no response, and the text says why. */
export type Posted = [status: number | undefined, text: string];

export interface Post {
  /** Never rejects. */
  send(path: string, json: string, files: Answer["files"]): Promise<Posted>;
  close(): Promise<void>;
}

/** The thread holds little, and by default would take as much room for new objects as the game. */
const YOUNG_HEAP_MIB = 6;

/** Should the thread fail, its error ends the process, since no reply could be sent again. */
export function openPost(options: PostOptions): Post {
  const thread = new Worker(new URL("post-thread.js", import.meta.url), {
    workerData: options,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MIB },
  });
  const waiting = new Map<number, (posted: Posted) => void>();
  const hand = bundling<Letter>(queueMicrotask, (letters) => thread.postMessage(letters));
  let sent = 0;

  thread.on("message", (returns: Return[]) => {
    for (const [number, status, text] of returns) {
      waiting.get(number)?.([status, text]);
      waiting.delete(number);
    }
  });
  return {
    send: (path, json, files) =>
      new Promise((resolve) => {
        waiting.set(++sent, resolve);
        hand([sent, path, json, files]);
      }),
    async close(): Promise<void> {
      await thread.terminate();
      for (const resolve of waiting.values()) resolve([undefined, "the bot stopped"]);
    },
  };
}
