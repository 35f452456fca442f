import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../src/core/store/file/connect.js";
import { openDatabase } from "../../src/core/store/file/database.js";
import { CHECKPOINT_PAGES, checkpoint, WAL_KEPT_BYTES } from "../../src/core/store/file/wal.js";
import { WalBacklog } from "../../src/core/store/file/wal-backlog.js";
import { arena } from "../arena.js";
import { scratchFolder } from "./host.js";

const MIB = 2 ** 20;

/** A database to which that much has been written while a reader, which is still open, read it. */
function heldUp(mebibytes: number) {
  const path = join(scratchFolder(), "honorbound.db");
  const sqlite = openDatabase(path);
  const backlog = new WalBacklog(sqlite);
  const reader = connect(path, { readonly: true });
  onTestFinished(async () => {
    await backlog.stop();
    reader.close();
    sqlite.close();
  });
  sqlite.exec("create table ballast (bytes)");
  reader.exec("begin; select * from ballast");
  const write = (bytes: number) => sqlite.exec(`insert into ballast values (zeroblob(${bytes}))`);
  for (let count = 0; count < mebibytes; count++) write(MIB);
  const automatic = () => sqlite.pragma("wal_autocheckpoint", { simple: true });
  return { path, sqlite, backlog, reader, write, automatic };
}

test("after a long read no commit copies the backlog, or cuts the WAL back all at once", async () => {
  const { path, sqlite, backlog, reader, write, automatic } = heldUp(110);
  const walBytes = () => statSync(`${path}-wal`).size;
  const clearing = backlog.clear();
  reader.close();
  write(1);
  expect(checkpoint(sqlite, "noop").checkpointed).toBeLessThan(CHECKPOINT_PAGES);

  const cuts: number[] = [];
  const playing = setInterval(() => {
    const before = walBytes();
    write(1);
    cuts.push(before - walBytes());
  }, 10);
  await clearing.finally(() => clearInterval(playing));
  expect(Math.max(...cuts)).toBeLessThan(17 * MIB);
  expect(walBytes()).toBe(WAL_KEPT_BYTES);
  expect(automatic()).toBe(CHECKPOINT_PAGES);
  expect(sqlite.prepare("select count(*) from ballast").pluck().get()).toBe(111 + cuts.length);
  expect(sqlite.pragma("integrity_check", { simple: true })).toBe("ok");
});

test("a tick copies a part-filled WAL, and leaves a backlog alone", () => {
  const game = arena({ path: join(scratchFolder(), "honorbound.db") });
  game.sqlite.exec("create table ballast (bytes); pragma wal_autocheckpoint = 0");
  const uncopiedAfter = (mebibytes: number) => {
    game.sqlite.exec(`insert into ballast values (zeroblob(${mebibytes * MIB}))`);
    game.dispatch([{ kind: "tick" }]);
    const { log, checkpointed } = checkpoint(game.sqlite, "noop");
    return log - checkpointed;
  };
  game.dispatch([{ kind: "tick" }]);
  expect(uncopiedAfter(4)).toBe(0);
  expect(uncopiedAfter(20)).toBeGreaterThan(CHECKPOINT_PAGES);
});

test("a stop does not wait for the reader", async () => {
  const { backlog, automatic } = heldUp(20);
  const errors: unknown[] = [];
  backlog.watch((error) => errors.push(error));
  await expect.poll(automatic).toBe(0);
  await backlog.stop();
  expect([automatic(), errors]).toEqual([CHECKPOINT_PAGES, []]);
});

test("a short read is left to SQLite", async () => {
  const { backlog, automatic } = heldUp(1);
  const clearing = backlog.clear();
  expect(automatic()).toBe(CHECKPOINT_PAGES);
  await clearing;
});
