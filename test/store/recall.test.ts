import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/store/database.js";
import { purgeStep } from "../../src/store/pruning.js";
import { everyServer, findServer, Servers } from "../../src/store/servers.js";
import { createStore, type Store } from "../../src/store/store.js";
import { commit, step } from "../../src/store/transactions.js";

const GUILDS = ["a", "b", "c"];
const add = (store: Store, guildId: string) =>
  Servers.add(store, { guildId, hashKey: "", settings: {}, seasonStartedAtMs: 0 });

const write = fc.record({
  act: fc.constantFrom("count", "count", "settings", "rename", "remove", "purge"),
  guildId: fc.constantFrom(...GUILDS),
  kept: fc.boolean(),
});
const batch = fc.record({ writes: fc.array(write), fails: fc.boolean(), meddled: fc.boolean() });

function apply(store: Store, act: string, guildId: string): void {
  const server = findServer(store, guildId);
  const free = GUILDS.find((each) => !findServer(store, each));
  if (!server) add(store, guildId);
  else if (act === "count") Servers.change(store, server, { lastEntry: server.lastEntry + 1 });
  else if (act === "settings") Servers.change(store, server, { settings: { gone: undefined } });
  else if (act === "rename") Servers.change(store, server, { guildId: free ?? guildId });
  else if (act === "remove") Servers.remove(store, server);
  else purgeStep(store, server.id);
}

function expectTruth(store: Store): void {
  const stored = everyServer(store);
  for (const guildId of GUILDS) {
    const row = stored.find((each) => each.guildId === guildId);
    expect(Object.keys(findServer(store, guildId)?.settings ?? {})).toEqual([]);
    expect(findServer(store, guildId)).toEqual(row);
  }
}

test("a recalled row is the stored row, through writes, undone steps and failed commits", () => {
  const property = fc.property(fc.array(batch), (batches) => {
    const store = createStore(openDatabase(":memory:"));
    const failure = new Error("The commit fails");
    for (const { writes, fails, meddled } of batches) {
      if (meddled) store.$client.exec("update servers set last_duel = last_duel + 1");
      try {
        commit(store, () => {
          expectTruth(store);
          for (const { act, guildId, kept } of writes) {
            const work = () => {
              apply(store, act, guildId);
              expectTruth(store);
            };
            step(store, work, () => kept);
            expectTruth(store);
          }
          if (fails) throw failure;
        });
      } catch (error) {
        if (error !== failure) throw error;
      }
    }
    store.$client.close();
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a write by another program is seen", () => {
  const folder = mkdtempSync(join(tmpdir(), "honorbound-"));
  const store = createStore(openDatabase(join(folder, "a.db")));
  onTestFinished(() => {
    store.$client.close();
    rmSync(folder, { recursive: true });
  });
  const season = () => commit(store, () => findServer(store, "a")?.season);
  add(store, "a");
  expect(season()).toBe(1);
  new Sqlite(join(folder, "a.db")).exec("update servers set season = 2").close();
  expect(season()).toBe(2);
});
