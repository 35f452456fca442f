import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { openDatabase } from "../../src/store/database.js";
import { arena, DAY } from "../arena.js";
import { scratchFolder } from "../hosting/host.js";

/** Opens a copy of a frozen database, and checks that every row kept every value that it had. */
function opened(name, nowMs) {
  const folder = scratchFolder();
  const path = join(folder, "game.db");
  writeFileSync(
    path,
    gunzipSync(readFileSync(new URL(`../frozen/${name}.sqlite.gz`, import.meta.url))),
  );
  const old = new Sqlite(path);
  const tables = old.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  const before = tables.map((table) => old.prepare(`select * from ${table}`).all());
  old.close();

  const migrated = openDatabase(path);
  expect(tables.map((table) => migrated.prepare(`select * from ${table}`).all())).toMatchObject(
    before,
  );
  migrated.close();
  const game = arena({ path, nowMs });
  onTestFinished(() => void game.sqlite.close());
  return game;
}

const SCHEMA_2_MADE_AT_MS = 1_772_453_480_000;

test("a database from before careers and seasons opens whole, and play goes on", () => {
  const game = opened("schema-2", SCHEMA_2_MADE_AT_MS + DAY);
  const { bram, mira, player, shown } = game;
  const zed = player("Zed");
  expect(bram.says("/honor")).toMatch(
    /🥇 \*\*Bram\*\* 137 ⚜ · 4 kills, 1 death\n🥈 \*\*Mira\*\* 50 ⚜/,
  );
  expect(bram.says("/sheet")).toMatch(
    /plate: AC 3\n💰 55 gp[\s\S]*0\/160 xp[\s\S]*chief rival: \*\*Mira\*\*, 3–1/,
  );
  expect(bram.says("/settings show")).toContain("`kill-memory` **30 days**");
  expect(bram.says("/attack @Zed")).toContain("opted out");
  for (const { number } of game.rows("select number from entries"))
    expect(bram.says(`/why ${number}`)).toContain(`Entry #${number}`);

  expect(zed.says("/duel")).toMatch(/\*\*Mira\*\* · ✅ ready[\s\S]*\*\*Round 2:\*\* choose/);
  while (!shown().includes("The secret was"))
    for (const one of [zed, mira]) if (shown().includes("choose")) one.presses("Strike");
  for (const number of [1, 2]) {
    bram.says(`/replay ${number}`);
    expect(verifyTranscript(JSON.parse(bram.answer.files[0].text))).toMatchObject({
      verified: true,
    });
  }

  expect(bram.kills(mira)).toMatch(/\+6 ⚜[\s\S]*gains 100 xp/);
  mira.says("/admin void @Bram");
  mira.presses("Confirm");
  expect([bram.character.honor, game.offLedger()]).toEqual([0, []]);
});
