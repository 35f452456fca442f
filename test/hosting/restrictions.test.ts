/** What someone asked to have erased or stopped stays so, whatever is restored. */
import { copyFileSync, cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { snapshot } from "../../src/core/store/file/backups.js";
import { readRestrictions, restrictionsPath } from "../../src/core/store/file/restrictions-file.js";
import { arena, DAY } from "../arena.js";
import { honorbound, scratchFolder } from "./host.js";

function opened(path, options = {}) {
  const game = arena({ path, nowMs: Date.now(), ...options });
  onTestFinished(() => void (game.sqlite.open && game.sqlite.close()));
  return game;
}

/** A backup, and then an erasure, an opt-out, a rename and two bars, one of someone new. */
function changedSinceBackup() {
  const folder = scratchFolder();
  const path = join(folder, "data/honorbound.db");
  const backup = join(folder, "data/backups/before.db");
  const game = opened(path);
  const { bram, player } = game;
  for (const name of ["Quillon", "Zed", "Ex", "Rude", "Back"]) player(name).says("/equip plate");
  player("Back").says("/pvp off");
  snapshot(game.sqlite, backup);
  player("Quillon").says("/privacy erase");
  player("Quillon").presses("Confirm");
  player("Zed").says("/pvp off");
  player("Back").says("/pvp on");
  for (const line of ["bar @Ex", "bar @Newt", "rename @Rude"]) bram.says(`/admin ${line}`);
  game.sqlite.close();
  return { folder, path, backup, id: player("Quillon").member.id };
}

function expectAllHold(path, id) {
  expect(readFileSync(path, "latin1")).not.toMatch(new RegExp(`Quillon|Rude|${id}`));
  const { mira, player, sqlite } = opened(path);
  expect(mira.says("/attack @Quillon")).toContain("left the game");
  expect(mira.says("/attack @Zed")).toContain("opted out");
  for (const name of ["Ex", "Newt"]) expect(player(name).says("/attack @Mira")).toContain("barred");
  expect(player("Rude").says("/sheet")).toContain("№");
  expect(mira.says("/attack @Back")).toContain("attacks **Back**");
  sqlite.close();
}

test.each([
  ["sound", () => {}],
  ["damaged", (path) => writeFileSync(path, "x".repeat(9000))],
  ["gone", (path) => rmSync(path)],
])("a restore over a database that is %s keeps them all", async (_, spoil) => {
  const { folder, path, backup, id } = changedSinceBackup();
  spoil(path);
  const { code, stdout } = await honorbound(folder, ["restore", backup]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("applied again: 6")]);
  expectAllHold(path, id);
});

test("a restore keeps a bar's end, in a list from before bars had ends, which holds no reason", async () => {
  const { folder, path, backup } = changedSinceBackup();
  const list = new Sqlite(restrictionsPath(path));
  list.exec("drop table ends").close();
  const game = opened(path);
  game.bram.says("/admin bar @Ex length:2d reason:Griefing");
  game.sqlite.close();
  await honorbound(folder, ["restore", backup]);
  expect(readFileSync(restrictionsPath(path), "latin1")).not.toContain("Griefing");
  const { player, skip } = opened(path);
  expect(player("Ex").says("/duel")).toContain("The bar ends");
  skip(2 * DAY);
  expect(player("Ex").says("/equip chain")).not.toContain("barred");
  expect(player("Newt").says("/duel")).toContain("barred");
});

test("a restore keeps an erasure that was made everywhere, and a chat that it lacked is a chat again", async () => {
  const folder = scratchFolder();
  const [path, backup] = ["honorbound.db", "backups/before.db"].map((name) =>
    join(folder, "data", name),
  );
  const game = opened(path);
  for (const player of [game.player("Quillon"), ...game.chat("Quillon", "Mira")])
    player.says("/play");
  snapshot(game.sqlite, backup);
  const [quillon] = game.chat("Quillon", "Tam");
  quillon.says("/privacy erase");
  for (const label of ["Erase everywhere", "Confirm"]) quillon.presses(label);
  game.sqlite.close();
  expect((await honorbound(folder, ["restore", backup])).stdout).toContain("applied again: 3");
  expect(readFileSync(path, "latin1")).not.toMatch(new RegExp(`Quillon|${quillon.member.id}`));
  const restored = opened(path);
  expect(restored.chat("Tam", "Quillon")[0].says("/attack @Quillon")).toContain("left the game");
  restored.chat("Tam", "Quillon")[0].says("/play");
  expect(restored.rows("select kind from servers").map(({ kind }) => kind)).toEqual([
    "server",
    "dm",
    "dm",
  ]);
});

test("they hold on another machine, from a copy of the backups, whose list names nobody", async () => {
  const { folder, id } = changedSinceBackup();
  const elsewhere = scratchFolder();
  cpSync(join(folder, "data/backups"), join(elsewhere, "copied"), { recursive: true });
  const path = join(elsewhere, "data/game.db");
  await honorbound(elsewhere, ["restore", "copied/before.db", "--database", path]);
  expectAllHold(path, id);
  const list = join(elsewhere, "data/backups/game.restrictions.db");
  expect(readFileSync(list, "latin1")).not.toMatch(new RegExp(`Quillon|${id}`));
  expect(statSync(list).mode & 0o077).toBe(0);
});

test("a backup that was put in place by hand is brought up to date when it is next opened", async () => {
  const { folder, path, backup, id } = changedSinceBackup();
  copyFileSync(backup, path);
  await honorbound(folder, ["erase", "123456789012345678"]);
  expectAllHold(path, id);
});

test("someone who has come back since erasing is not erased again by a later backup's restore", async () => {
  const { folder, path } = changedSinceBackup();
  const game = opened(path);
  game.player("Quillon").says("/equip chain");
  snapshot(game.sqlite, join(folder, "later.db"));
  game.sqlite.close();
  await honorbound(folder, ["restore", "later.db"]);
  expect(opened(path).player("Quillon").character).toMatchObject({ name: "Quillon", gold: 75 });
});

test("a server that was purged does not come back, and the list keeps nothing of its members", async () => {
  const { folder, path, backup } = changedSinceBackup();
  const game = opened(path);
  game.dispatch([{ kind: "servers", guildIds: [] }]);
  const hashes = game.rows("select hash from members").map(({ hash }) => hash);
  game.skip(31 * DAY);
  game.sqlite.close();
  const list = readFileSync(join(folder, "data/backups/honorbound.restrictions.db"), "latin1");
  expect(hashes.filter((hash) => list.includes(hash))).toEqual([]);

  await honorbound(folder, ["restore", backup]);
  const restored = opened(path);
  restored.dispatch([{ kind: "servers", guildIds: [] }]);
  restored.skip(1);
  expect(restored.rows("select * from members")).toEqual([]);
});

test("a damaged list stops a restore before anything is replaced", async () => {
  const { folder, path, backup } = changedSinceBackup();
  writeFileSync(join(folder, "data/backups/honorbound.restrictions.db"), "x".repeat(9000));
  const before = readFileSync(path);
  const { code, stderr } = await honorbound(folder, ["restore", backup]);
  expect([code, stderr]).toEqual([6, expect.stringContaining("list of erasures")]);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("an upgrade lists the erasure, the opt-out and the bar that the database already has", () => {
  const path = join(scratchFolder(), "game.db");
  const frozen = new URL("../frozen/schema-18.sqlite.gz", import.meta.url);
  writeFileSync(path, gunzipSync(readFileSync(frozen)));
  expect(opened(path).rows("select kind, copied from restrictions order by kind")).toEqual(
    ["bar", "erase", "opt-out"].map((kind) => ({ kind, copied: 1 })),
  );
});

test("a bar that was lifted leaves nothing, in the list either, of someone who never played", () => {
  const folder = scratchFolder();
  const game = opened(join(folder, "game.db"));
  for (const action of ["bar", "unbar"]) game.bram.says(`/admin ${action} @Quillon`);
  const [{ member_hash: hash }] = game.rows("select * from restrictions");
  const listed = () => readFileSync(join(folder, "backups/game.restrictions.db"), "latin1");
  expect(listed()).toContain(hash);
  game.skip(366 * DAY);
  expect(game.rows("select * from restrictions")).toEqual([]);
  expect(listed()).not.toContain(hash);
});

test("restoring a backup from before the upgrade does not list what had been undone since", async () => {
  const folder = scratchFolder();
  const path = join(folder, "data/honorbound.db");
  opened(path).sqlite.close();
  const erase = () => honorbound(folder, ["erase", "123456789012345678"]);
  await erase();
  const frozen = new URL("../frozen/schema-18.sqlite.gz", import.meta.url);
  writeFileSync(join(folder, "old.db"), gunzipSync(readFileSync(frozen)));
  await honorbound(folder, ["restore", "old.db"]);
  const { stdout } = await erase();
  expect(stdout).toMatch(/Upgraded the database from schema 18 .* restore .*schema-18\.db/);
  expect(readRestrictions(restrictionsPath(path))).toEqual([]);
});
