import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/store/database.js";
import { rowsOf } from "../../src/store/rows.js";
import { servers } from "../../src/store/schema.js";
import { everyServer, findServer, Servers } from "../../src/store/servers.js";
import { createStore } from "../../src/store/store.js";
import { commit, step } from "../../src/store/transactions.js";

const GUILDS = ["a", "b", "c"];
const newServer = (guildId) => ({ guildId, hashKey: "", settings: {}, seasonStartedAtMs: 0 });
const Plain = rowsOf(servers);
const stored = (store) => store.select().from(servers).all();

const write = fc.record({
  act: fc.constantFrom("count", "count", "both", "copy", "settings", "rename", "remove"),
  guildId: fc.constantFrom(...GUILDS),
  kept: fc.boolean(),
});
const batch = fc.record({ writes: fc.array(write), fails: fc.boolean(), meddled: fc.boolean() });

function apply(store, rows, find, { act, guildId }): void {
  const server = find(guildId);
  const free = GUILDS.find((each) => !find(each));
  const lastEntry = server?.lastEntry + 1;
  if (!server) rows.add(store, newServer(guildId));
  else if (act === "count") rows.change(store, server, { lastEntry });
  else if (act === "both") rows.change(store, server, { lastEntry, season: server.season + 1 });
  else if (act === "copy") rows.change(store, { ...server }, { lastEntry });
  else if (act === "settings") rows.change(store, server, { settings: { gone: undefined, act } });
  else if (act === "rename") rows.change(store, server, { guildId: free ?? guildId });
  else rows.remove(store, server);
}

/** All that is seen after each write, each step and each commit, and all that is stored. */
function history(batches, rows, finder) {
  const store = createStore(openDatabase(":memory:"));
  const find = (guildId) => finder(store, guildId);
  const seen = [];
  const look = () => seen.push(structuredClone(GUILDS.map(find)));
  const failure = new Error("The commit fails");
  for (const { writes, fails, meddled } of batches) {
    if (meddled) store.$client.exec("update servers set last_duel = last_duel + 1");
    try {
      commit(store, () => {
        for (const each of writes) {
          const work = () => {
            apply(store, rows, find, each);
            look();
          };
          step(store, work, () => each.kept);
          look();
        }
        if (fails) throw failure;
      });
    } catch (error) {
      if (error !== failure) throw error;
    }
    seen.push(stored(store));
  }
  store.$client.close();
  return seen;
}

test("live rows behave as plain ones, through writes, undone steps and failed commits", () => {
  const plainly = (store, guildId) => stored(store).find((each) => each.guildId === guildId);
  const property = fc.property(fc.array(batch), (batches) => {
    expect(history(batches, Servers, findServer)).toStrictEqual(history(batches, Plain, plainly));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a query finds a postponed change, however many rows the commit has read", () => {
  const store = createStore(openDatabase(":memory:"));
  const counts = () => new Set(everyServer(store).map(({ lastEntry }) => lastEntry));
  for (let n = 0; n < 5000; n++) Servers.add(store, newServer(`${n}`));
  commit(store, () => {
    for (const server of everyServer(store)) Servers.change(store, server, { lastEntry: 7 });
    expect(counts()).toEqual(new Set([7]));
  });
  expect(commit(store, counts)).toEqual(new Set([7]));
});

test("a value that cannot be stored fails its own step, and not the commit", () => {
  const store = createStore(openDatabase(":memory:"));
  const id = Servers.add(store, newServer("a"));
  const count = (lastEntry) =>
    step(store, () => Servers.change(store, Servers.get(store, id), { lastEntry }));
  commit(store, () => {
    count(3);
    expect(() => count(Number.NaN)).toThrow("NOT NULL");
  });
  expect(stored(store)).toMatchObject([{ lastEntry: 3 }]);
});

test("a write by another program is seen", () => {
  const folder = mkdtempSync(join(tmpdir(), "honorbound-"));
  const store = createStore(openDatabase(join(folder, "a.db")));
  onTestFinished(() => {
    store.$client.close();
    rmSync(folder, { recursive: true });
  });
  const season = () => commit(store, () => findServer(store, "a")?.season);
  Servers.add(store, newServer("a"));
  expect(season()).toBe(1);
  new Sqlite(join(folder, "a.db")).exec("update servers set season = 2").close();
  expect(season()).toBe(2);
});
