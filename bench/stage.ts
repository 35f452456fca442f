import { rmSync } from "node:fs";
import { join } from "node:path";
import { commands } from "../dist/commands/index.js";
import { createLog } from "../dist/src/cli/host/log.js";
import { freshSecret } from "../dist/src/cli/host/secrets.js";
import { createDispatch } from "../dist/src/core/chat/dispatch/dispatch.js";
import { createStore } from "../dist/src/core/store/store.js";
import { features } from "../dist/src/features/index.js";
import type { Input, Output } from "../src/core/chat/messages.js";
import { type Arena, arena } from "../test/arena.js";
import { scratchFolder } from "./rig.js";

/** A server on a real file, which times each batch of the built dispatch. */
export class Stage {
  readonly #folder = scratchFolder();
  readonly game: Arena = arena({ path: join(this.#folder, "honorbound.db"), quiet: true });
  #batchesMs: number[] = [];

  constructor() {
    const { game } = this;
    const dispatch = createDispatch({
      ...{ store: createStore(game.sqlite), commands, features, floodLimit: 0 },
      now: () => game.nowMs,
      freshSecret,
      guildCacheOf: () => game.guildCache,
      log: createLog("warn"),
    });
    const run = (inputs: readonly Input[]): Output => {
      const startMs = performance.now();
      const output = dispatch(inputs, () => false);
      this.#batchesMs.push(performance.now() - startMs);
      const [interaction] = output.postponed;
      if (!interaction) return output;
      const later = run([{ kind: "interaction", interaction }]);
      return { ...later, requests: [...output.requests, ...later.requests] };
    };
    game.carryWith(run);
    game.skip(0);
  }

  /** The milliseconds of each batch that `work` causes, commit included. */
  time(work: () => void): number[] {
    this.#batchesMs = [];
    work();
    return this.#batchesMs.splice(0);
  }

  /** Adds a copy of some rows for each `n` from 1 to `times`, with these columns changed. */
  copy(name: string, where: string, times: number, own: Record<string, string>): void {
    const values = this.game
      .rows(`select name from pragma_table_info('${name}')`)
      .map((column) => own[column.name] ?? (column.name === "id" ? "null" : column.name));
    this.game.sqlite.exec(`with recursive numbers(n) as
      (select 1 union all select n + 1 from numbers limit ${times})
      insert into ${name} select ${values} from numbers cross join ${name} where ${where}`);
  }

  close(): void {
    this.game.sqlite.close();
    rmSync(this.#folder, { recursive: true });
  }
}
