/** The built dispatch in this process, on a real file: the game's own cost, with no transport. */

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { commands } from "../dist/commands/index.js";
import { createLog } from "../dist/src/cli/host/log.js";
import { freshSecret } from "../dist/src/cli/host/secrets.js";
import { createDispatch } from "../dist/src/core/chat/dispatch/dispatch.js";
import { openDatabase } from "../dist/src/core/store/file/database.js";
import { createStore } from "../dist/src/core/store/store.js";
import { features } from "../src/features/index.js";
import { type Interaction, Server } from "../test/standin/people.js";
import { NO_WAITING } from "../test/wire/load.js";
import { scratchFolder } from "./rig.js";

const DEFINITIONS = commands
  .flatMap(({ definitions }) => definitions)
  .map((definition) => ({ ...definition, type: definition.type ?? 1 }));

const HOME = { now: Date.now, commands: () => DEFINITIONS, announce: () => {} };

export class Desk {
  private readonly folder = scratchFolder();
  readonly path = join(this.folder, "honorbound.db");
  readonly sqlite = openDatabase(this.path);
  readonly servers: Server[];
  private readonly dispatch = createDispatch({
    store: createStore(this.sqlite),
    commands,
    features,
    now: Date.now,
    freshSecret,
    guildCacheOf: () => undefined,
    log: createLog("warn"),
    floodLimit: 0,
  });

  constructor(servers: number) {
    this.servers = Array.from({ length: servers }, () => new Server(Date.now(), HOME));
    this.set(NO_WAITING);
  }

  set(settings: string[]): void {
    const admins = this.servers.map((server) => server.member("Admin"));
    for (const setting of settings) {
      const lines = admins.map((admin) => admin.types(`/settings set ${setting}`));
      this.time(lines, new RegExp(`\`${setting.split(" ")[0]}\``));
    }
  }

  /** The milliseconds that one batch takes, commit included. */
  timeInputs(inputs: object[]) {
    const startMs = performance.now();
    const { answers } = this.dispatch(inputs as never);
    return { answers, tookMs: performance.now() - startMs };
  }

  /** The same for interactions, whose replies must each match. */
  time(interactions: Interaction[], expected: RegExp): number {
    const inputs = interactions.map((interaction) => ({ kind: "interaction", interaction }));
    const { answers, tookMs } = this.timeInputs(inputs);
    assert.equal(answers.length, inputs.length);
    for (const { response } of answers) assert.match(JSON.stringify(response), expected);
    return tookMs;
  }

  close(): void {
    this.sqlite.close();
    rmSync(this.folder, { recursive: true });
  }
}
