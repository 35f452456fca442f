import { describe, expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.js";
import { arena, DAY } from "../arena.js";

const UPDATE = 7;

describe("the shop", () => {
  test("compares each item, and a purchase redraws its shelf", () => {
    const { bram } = arena();
    bram.says("/shop");
    expect(bram.presses("Armor")).toContain("**plate** · 50 gp\n-# Better: AC 10 → 3");
    const buy = bram.finds("Buy plate");
    expect(bram.presses(buy)).toMatch(
      /buys and equips.*Worse: AC 3 → 8.*\*\*plate\*\* · equipped/s,
    );
    expect(bram.presses(buy)).toContain("Nothing was spent");
  });

  test("makes a player of one who buys, and stores nothing of one who looks", () => {
    const { bram, rows } = arena();
    bram.says("/shop");
    bram.presses("Armor");
    expect(rows("select * from members")).toEqual([]);
    bram.presses("Buy shield");
    expect(bram.character.gold).toBe(95);
  });

  test("sells one potion for a double tap", () => {
    const { bram } = arena();
    bram.is({ level: 2 }).says("/shop");
    const buy = bram.finds("Buy healing potion");
    bram.presses(buy);
    expect(bram.answer.response.type).toBe(UPDATE);
    expect(bram.presses(buy)).toContain("Nothing more was done");
    expect(bram.presses("Buy healing potion")).toMatch(/carry 2.*55 gp left/s);
  });
});

describe("the pack", () => {
  test("equips, puts away, drinks and repairs in place", () => {
    const { bram, set, sqlite, nowMs } = arena();
    set({ ruleset: "evasion", "armor-wear": "on" });
    bram.owns("plate", 1).owns("elixir").is({ wounds: 5, fought_at_ms: nowMs });
    sqlite.exec("update items set steps_lost = 1 where name = 'plate'");
    expect(bram.says("/inventory")).toContain("Better: adds soak d6, defence bonus +1");
    for (const [label, news] of [
      ["Equip plate +1", "equips **plate +1**"],
      ["Repair for 25 gp", "soak d6 → d8"],
      ["Drink elixir", "heals **5**"],
      ["Put away plate +1", "puts away **plate +1**"],
    ]) {
      bram.says("/inventory");
      expect(bram.presses(label)).toContain(news);
      expect(bram.answer.response.type).toBe(UPDATE);
    }
  });

  test("sells one of a stack for a double tap", () => {
    const { bram } = arena();
    bram.owns("chain").owns("chain").says("/inventory");
    const sell = bram.finds("Sell chain");
    expect(bram.presses(sell)).toContain("+15 gp");
    expect(bram.presses(sell)).toContain("expired");
    expect(bram.character.gold).toBe(120);
  });
});

describe("a change of gear", () => {
  test.each(Object.keys(RULESETS))("says what armor and a magic shield do under %s", (ruleset) => {
    const { bram, set } = arena();
    set({ ruleset });
    const gain = (reply) => {
      const [, now, was] = reply.match(/a new fighter now \D+([\d.]+)\D+([\d.]*\d)/).map(Number);
      return was - now;
    };
    expect(gain(bram.says("/equip plate and shield"))).toBeGreaterThan(0);
    const reply = bram.owns("shield", 2).says("/equip shield +2");
    expect(gain(reply)).toBeGreaterThan(0);
    expect(reply).toContain("one swing in three");
  });

  test.each([
    ["ranger", "/equip shield", "Twin blades", 95],
    ["ranger", "/equip halberd", "Twin blades", 95],
    ["mage", "/equip plate and shield", "your spells", 45],
  ])("warns a %s before %s is paid for", (className, line, lost, goldAfter) => {
    const { bram } = arena();
    bram.says(`/character create Wren ${className}`);
    expect(bram.says(line)).toContain(`switches off **${lost}**`);
    expect([bram.wasPrivate, bram.character.gold]).toEqual([true, 105]);
    bram.presses("Confirm");
    expect(bram.character.gold).toBe(goldAfter);
  });

  test.each(["/unequip shield", "/sell shield", "/equip AC 10"])(
    "warns a fighter before %s",
    (line) => {
      const { bram } = arena();
      bram.says("/equip shield");
      expect(bram.says(line)).toContain("switches off **Shield bash**");
      expect(bram.says("/inventory")).toContain("shield: AC 9");
      bram.presses("Confirm");
      expect(bram.says("/inventory")).toContain("unarmored: AC 10");
    },
  );

  test("is flagged in the shop if it would stop a spell", () => {
    const { bram } = arena();
    bram.says("/character create Wren mage");
    bram.says("/shop");
    expect(bram.presses("Armor")).toContain("**leather** · 15 gp\n-# ⚠️ Stops your spells");
  });

  test("is answered in private outside the game's channels", () => {
    const { bram, set } = arena();
    set({ channels: "<#123456789012345678>" });
    expect(bram.says("/equip plate")).toContain("equips **plate**");
    expect(bram.wasPrivate).toBe(true);
  });
});

test("loot is compared, and its buttons answer only its finder, in private", () => {
  const { bram, mira } = arena();
  let reply = "";
  while (!reply.includes("Loot: **long sword +1**"))
    reply = bram.is({ level: 1, xp: 0 }).kills(mira, { waitMs: DAY });
  expect(reply).toContain("Better: damage d8+1 → d8+2");
  const [equip, sell] = [bram.finds("Equip"), bram.finds("Sell")];
  for (const control of [equip, sell]) expect(mira.presses(control)).toContain("not yours");

  bram.says("/character create Wren mage");
  expect(bram.presses(equip)).toContain("Switch back first");
  bram.presses("Switch");
  expect(bram.presses(equip)).toContain("equips **long sword +1**");
  expect(bram.wasPrivate).toBe(true);
  expect(bram.presses(sell)).toContain("Its plus is lost with it");
  expect(bram.presses("Confirm")).toContain("+55 gp");
  expect(bram.presses(sell)).toContain("You have no long sword +1");
});
