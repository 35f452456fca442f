import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { openDatabase } from "../../src/core/store/file/database.js";
import { honorFor } from "../../src/rules/honor.js";
import { arena, DAY, HOUR, MINUTE } from "../arena.js";
import { scratchFolder } from "../hosting/host.js";

const honorIn = (reply) => Number(reply.match(/\+(\d+) ⚜/)[1]);
const timesIn = (reply) => [...reply.matchAll(/<t:(\d+)/g)].map(([, at]) => at * 1000);
const midnightAfter = (atMs) => atMs - (atMs % DAY) + DAY;

/** Bram beats Mira, and both stay at level 1. */
function rivals(settings = {}) {
  const game = arena();
  game.set(settings);
  const level = () => [game.bram, game.mira].map((one) => one.is({ level: 1, xp: 0 }));
  return {
    game,
    duel() {
      game.skip(2 * MINUTE);
      return game.duel(...level());
    },
    brawl(waitMs?) {
      const [bram, mira] = level();
      return bram.kills(mira, { waitMs });
    },
  };
}

describe("repeats", () => {
  test("brawls and duels use up neither each other's honor nor their experience", () => {
    const { duel, brawl } = rivals();
    const paid = [brawl(), brawl(), duel(), duel(), brawl()];
    expect(paid.map(honorIn)).toEqual([50, 25, 50, 25, 12]);
    expect(paid.map((reply) => Number(reply.match(/\+(\d+) xp/)[1]))).toEqual([
      100, 50, 100, 50, 25,
    ]);
  });

  test.each([
    ["7 days", midnightAfter],
    ["1h", (atMs) => atMs + HOUR],
  ])("with a memory of %s, a ranked win recovers just when it says", (memory, expected) => {
    for (const [earlyMs, honor] of [
      [1, 25],
      [0, 50],
    ]) {
      const { game, duel } = rivals({ "kill-memory": memory });
      duel();
      const [fullAtMs] = timesIn(duel());
      expect(fullAtMs).toBe(expected(game.nowMs));
      game.skip(fullAtMs - game.nowMs - 2 * MINUTE - earlyMs);
      const paid = honorIn(duel());
      expect(earlyMs ? paid <= honor : paid === honor).toBe(true);
    }
  });

  test("with kill-memory off, ranked wins count until the season ends", () => {
    const { game, duel } = rivals({ "kill-memory": "off" });
    duel();
    game.skip(30 * DAY);
    expect(duel()).toMatch(/\+25 ⚜[\s\S]*next season/);
  });

  test("two kills a day cannot hold a victim at 0", () => {
    const { brawl } = rivals();
    const days = Array.from({ length: 15 }, () => honorIn(brawl(DAY)) + honorIn(brawl()));
    expect(days.slice(0, 7)).toEqual([75, 18, 4, 0, 0, 0, 0]);
    expect(days.slice(7).filter((honor) => honor > 0).length).toBeGreaterThanOrEqual(4);
  });

  test("a kill that repeats left unpaid puts off neither time that it names", () => {
    const { game, brawl } = rivals();
    for (let kill = 0; kill < 6; kill++) brawl(HOUR);
    const lastPaidAtMs = game.nowMs;
    const said = timesIn(brawl(DAY));
    expect(said).toEqual([lastPaidAtMs - 5 * HOUR + 7 * DAY, lastPaidAtMs + 7 * DAY]);
    expect(timesIn(brawl(DAY))).toEqual(said);
    expect(honorIn(brawl(said[1] - game.nowMs))).toBe(50);
  });

  test("an upgrade tells ranked wins from brawls, and finds the kills that repeats left unpaid", () => {
    const path = join(scratchFolder(), "game.db");
    const frozen = new URL("../frozen/schema-5.sqlite.gz", import.meta.url);
    writeFileSync(path, gunzipSync(readFileSync(frozen)));
    const cases = [1, 4, 8, 9].flatMap((killerLevel) =>
      [0, 5, 6, 7, 8, 30].flatMap((priorKills) =>
        [{}, { foughtLevel: 1 }, { unpaid: "spawn-camping" }].map((rest) => ({
          ...{ killerLevel, victimLevel: 4, priorKills },
          ...rest,
        })),
      ),
    );
    const old = new Sqlite(path);
    const columns =
      "server_id, season, at_ms, killer_id, killer_character_id, victim_id, victim_character_id, victim_level, paid_bystander";
    const copy = old.prepare(
      `insert into kills (${columns}, facts) select ${columns}, ? from kills limit 1`,
    );
    for (const facts of cases) copy.run(JSON.stringify(facts));
    old.close();

    const upgraded = openDatabase(path);
    const kills = upgraded.prepare("select facts, ranked, counted from kills").all();
    upgraded.close();
    expect(kills.length).toBeGreaterThan(cases.length);
    for (const { facts: stored, ranked, counted } of kills) {
      const facts = JSON.parse(stored);
      const spent = honorFor(facts) === 0 && honorFor({ ...facts, priorKills: 0 }) > 0;
      expect([stored, ranked, counted]).toEqual([stored, +("foughtLevel" in facts), +!spent]);
    }
  });
});

describe("a ranked duel", () => {
  test("pays as between equals at the level fought at, whoever is the higher", () => {
    const { bram, mira, duel } = arena();
    bram.is({ level: 9 });
    mira.is({ level: 2 });
    expect(duel(bram, mira)).toMatch(/\+100 ⚜[\s\S]*\+200 xp[\s\S]*40 xp/);
    expect(bram.says("/why")).toMatch(/fought at level 2[\s\S]*2 × 50 = 100/);
    const { xp } = bram.character;
    expect(duel(mira, bram)).toMatch(/\+100 ⚜[\s\S]*\+200 xp/);
    expect(bram.character.xp).toBe(xp + 40);
  });

  test("against a friend's higher character is a repeat, if it is fought at the same level", () => {
    const { game, duel } = rivals();
    duel();
    game.mira.says("/character create Wren fighter");
    game.mira.is({ level: 5 });
    expect(honorIn(game.duel(game.bram, game.mira))).toBe(25);
  });

  test.each([
    ["plain", "ranked", false],
    ["own", "ranked", true],
    ["plain", "friendly", true],
  ])("with `ranked-gear %s`, %s: magic and potions are %s", (gear, terms, counts) => {
    const game = arena();
    const { bram, mira } = game;
    game.set({ "ranked-gear": gear });
    bram.says("/equip plate and shield");
    bram.owns("healing potion");
    game.sqlite.exec("update items set plus = 2 where equipped");
    expect(bram.says(`/duel @Mira ${terms}`).includes("Plain gear")).toBe(!counts);
    mira.presses("Accept");
    const { duellists, rules } = JSON.parse(game.rows("select setup from matches")[0].setup);
    const pluses = JSON.stringify(duellists[0].fighter).match(/plus":2/gi) ?? [];
    expect([pluses.length, duellists[0].potions]).toEqual(counts ? [3, 1] : [0, 0]);
    expect(duellists[0].fighter.armor).toBe("plate");
    expect(rules).not.toHaveProperty("rankedGear");
  });
});

describe("the absent", () => {
  test("five of them pay within kill-memory, be they bystanders or players who are away", () => {
    const { bram, player, skip, duel } = arena();
    const kill = (name) => bram.is({ level: 1, xp: 0 }).kills(player(name));
    for (const name of ["A", "B", "C", "F"]) player(name).says("/play");
    skip(5 * MINUTE);
    expect(["A", "B", "C", "D", "E"].map(kill).map(honorIn)).toEqual([50, 50, 50, 50, 50]);
    expect(bram.says("/odds @F")).toContain("only 5 absent");
    expect(kill("F")).toMatch(/\+0 ⚜.*only 5 absent/);
    expect(honorIn(kill("A"))).toBe(25);
    expect(honorIn(duel(bram.is({ level: 1 }), player("F")))).toBe(50);
    expect(honorIn(kill("F"))).toBe(25);
    skip(7 * DAY);
    expect(honorIn(kill("G"))).toBe(50);
  });

  test.each([
    [5 * MINUTE, true],
    [0, false],
  ])("away for %i ms, a defender whose attacker falls is whole again: %s", (awayMs, whole) => {
    const { bram, mira, set, skip } = arena();
    set({ cooldown: 0 });
    mira.is({ level: 10 });
    skip(awayMs);
    let reply = "";
    while (!reply.includes("💀")) {
      mira.is({ wounds: 10, fought_at_ms: null });
      reply = bram.is({ wounds: 17 }).says("/attack @Mira");
    }
    expect([mira.character.wounds === 0, reply.includes("whole again")]).toEqual([whole, whole]);
  });

  test("a bystander gathers no deaths, and a player does", () => {
    const { bram, mira } = arena();
    bram.kills(mira);
    expect(mira.character.deaths).toBe(0);
    mira.says("/play");
    bram.kills(mira, { waitMs: HOUR });
    expect(mira.character.deaths).toBe(1);
  });
});

test("`/pvp on` works once a day, erased or not, and `/pvp off` always", () => {
  const game = arena();
  const { bram, mira } = game;
  for (const state of ["on", "off", "on", "on"])
    expect(mira.says(`/pvp ${state}`)).not.toMatch(/once a day/);
  expect(timesIn(mira.says("/pvp off"))).toContain(midnightAfter(game.nowMs));
  mira.says("/privacy erase");
  mira.presses("Confirm");
  mira.says("/play");
  expect(mira.says("/pvp on")).toContain("once a day");
  expect(bram.says("/attack @Mira")).toContain("opted out");
  game.skip(midnightAfter(game.nowMs) - game.nowMs);
  mira.says("/pvp on");
  expect(bram.says("/attack @Mira")).toContain("attacks");
});
