import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));

export interface LogLine {
  level: string;
  msg: string;
  [field: string]: unknown;
}

/** Waits for something that another process brings about. */
export async function until<T>(look: () => T, what: string): Promise<NonNullable<T>> {
  for (const endMs = Date.now() + 60_000; Date.now() < endMs; await sleep(10)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** The built program in a process of its own. It sees no environment but the one given. */
export class Bot {
  readonly process: ChildProcess;
  readonly log: LogLine[] = [];
  stderr = "";
  /** The exit code, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  private ended = false;

  constructor(
    folder: string,
    env: { DISCORD_API_URL: string } & Record<string, string>,
    args = [PROGRAM, "start"],
  ) {
    const child = spawn(process.execPath, args, { cwd: folder, env });
    createInterface(child.stdout).on("line", (line) => this.log.push(JSON.parse(line)));
    child.stderr.on("data", (text) => {
      this.stderr += text;
    });
    this.process = child;
    this.exited = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        this.ended = true;
        resolve(code ?? String(signal));
      });
    });
  }

  lines(words: string): LogLine[] {
    return this.log.filter(({ msg }) => msg.includes(words));
  }

  async logs(words: string, times = 1): Promise<void> {
    await until(() => this.lines(words).length >= times || this.ended, `"${words}" in the log`);
    if (this.lines(words).length < times) throw new Error(`The bot ended: ${this.stderr}`);
  }

  /** Counts each shard's every login and resume. */
  async connected(times = 1): Promise<this> {
    await this.logs("Connected to Discord", times);
    return this;
  }

  kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | string> {
    this.process.kill(signal);
    return this.exited;
  }
}
