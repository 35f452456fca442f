import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newSheet } from "../../src/rules/fighter.js";
import { ITEM_NAMES, ITEMS } from "../../src/rules/items.js";
import { DROP_TABLE, lootFor } from "../../src/rules/loot/drops.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { arena, DAY } from "../arena.js";

describe("experience", () => {
  test("comes from a kill, halves with today's repeats, and a level-up says what improved", () => {
    const { bram, mira } = arena();
    expect(bram.kills(mira)).toContain("+100 xp, +15 gp");
    expect(bram.kills(mira)).toContain("+50 xp, +7 gp");
    expect(bram.kills(mira)).toContain("**Level 2!**");
    expect(bram.presses("Why?") + bram.presses("Next")).toContain("Hit points 18 → 20");
    bram.says("/why");
    expect(bram.presses("Next")).toContain("THAC0 20 → THAC0 19");
    expect(bram.says("/sheet")).toContain("175/750 xp to level 3");
  });

  test("returns the next day, when honor does not", () => {
    const { bram, mira } = arena();
    bram.kills(mira);
    expect(bram.kills(mira, { waitMs: DAY })).toMatch(/\+25 ⚜[\s\S]*\+100 xp/);
  });

  test("is cut by the level gap and by every unpaid case", () => {
    const { bram, mira } = arena();
    expect(bram.is({ level: 3 }).kills(mira)).toContain("+60 xp, +9 gp");
    bram.kills(mira, { waitMs: 10_000 });
    bram.is({ level: 6 }).kills(mira, { waitMs: DAY });
    expect(bram.character).toMatchObject({ xp: 60, gold: 114 });
  });

  test("goes in a small part to the loser of a ranked duel", () => {
    const { bram, mira, duel } = arena();
    expect(duel(bram, mira)).toMatch(/\+100 xp[\s\S]*\*\*Mira\*\* still gains 20 xp, 3 gp/);
  });

  test("comes from three spars a day, whichever character wins them", () => {
    const { bram, finish, skip } = arena();
    const spar = () => {
      bram.says("/spar goblin");
      return finish(bram);
    };
    expect(spar()).toContain("+60 xp, +9 gp\n-# 2 more spars pay today");
    spar();
    bram.says("/character create Wren fighter");
    spar();
    expect(spar()).toContain("No experience: 3 spars a day pay");
    skip(DAY);
    expect(spar()).toContain("+60 xp");
  });

  test("a mage's level-up names the new spells, and level 20 is the last", () => {
    const { bram, mira } = arena();
    bram.says("/character create Wren mage");
    bram.is({ level: 4, xp: 4499 }).kills(mira.is({ level: 4 }));
    expect(bram.says("/why")).toMatch(/Level 5 brings.*fireball/s);
    bram.is({ level: 20, xp: 9_000_000 }).kills(mira.is({ level: 20 }));
    expect(bram.says("/sheet")).toMatch(/level 20 mage[\s\S]*the highest level/);
  });

  test("/sheet has the title, the record, the streak and the chief rival", () => {
    const { bram, mira, player } = arena();
    mira.kills(bram.is({}));
    expect(bram.kills(mira)).toContain("🗡️ New title: **Squire**");
    bram.kills(player("Zed"));
    expect(bram.says("/sheet")).toMatch(
      /100 ⚜ · 2 kills, 1 death.*🗡️ Squire.*streak 2.*rival.*\*\*Mira\*\*.*1–1/s,
    );
  });
});

describe("loot", () => {
  const find = (d100, sheet, owned = [], level = 5) => {
    const { loot, purse } = lootFor(
      d100,
      { level },
      () => ({ sheet, owned, found: new Set() }),
      DEFAULT_RULES,
    );
    return loot ?? purse;
  };

  test.each([
    ["armor for a mage", 74, { className: "mage" }],
    ["a shield for a ranger", 77, { className: "ranger" }],
    ["a shield beside a two-handed weapon", 77, { weapon: "great axe" }],
    ["a +1 sword for one with a +2", 69, { weaponPlus: 2 }],
    [
      "a shield whose plus the armor already gives",
      77,
      { armor: "plate", armorPlus: 1, shield: true },
    ],
  ])("gives a purse in place of %s", (_, d100, changes) => {
    expect(find(d100, newSheet(changes))).toBe(35);
  });

  test("gives no second copy of magic gear that is in the pack", () => {
    const owned = [{ name: "long sword", plus: 1 }];
    expect(find(69, newSheet(), owned)).toBe(35);
    expect(find(79, newSheet(), owned)).toEqual({ name: "long sword", plus: 2 });
  });

  test("the table covers the d100, and a +2 needs a foe of level 5", () => {
    expect(DROP_TABLE.at(-1).upTo).toBe(100);
    const sheet = newSheet({ armor: "chain" });
    expect([54, 55, 67, 69, 74, 77, 79, 81, 82].map((d100) => find(d100, sheet))).toEqual([
      undefined,
      { name: "healing potion", plus: 0 },
      { name: "elixir", plus: 0 },
      { name: "long sword", plus: 1 },
      { name: "chain", plus: 1 },
      { name: "shield", plus: 1 },
      { name: "long sword", plus: 2 },
      { name: "chain", plus: 2 },
      { name: "shield", plus: 2 },
    ]);
    expect(find(82, sheet, [], 4)).toEqual({
      name: "shield",
      plus: 1,
    });
  });

  test("is rolled on a day's first kill of each victim, and lands in the pack", () => {
    const { bram, mira } = arena();
    const drops = Array.from({ length: 30 }, () => {
      const first = bram.is({ level: 1, xp: 0 }).kills(mira, { waitMs: DAY });
      expect(bram.says("/why")).toContain("The d100 for loot showed");
      expect(bram.kills(mira)).not.toContain("Loot");
      return first.match(/Loot: \*\*(?!a purse)(.*?)\*\*/)?.[1].toLowerCase() ?? [];
    }).flat();
    expect(drops.length).toBeGreaterThan(0);
    const owned = bram
      .types("sell", "item", "")
      .map(({ name }) => name.split(" · ")[0].toLowerCase());
    expect(owned).toEqual(expect.arrayContaining(drops));
  });

  test("magic gear shows in the trace, and cannot be bought", () => {
    const { bram, mira } = arena();
    expect(bram.says("/equip plate +1")).toContain("won as loot");
    expect(bram.owns("long sword", 1).says("/equip long sword")).toContain("d8+1 → d8+2");
    expect(mira.owns("plate", 2).says("/equip plate")).toContain("No cost");
    expect(bram.says("/attack @Mira")).toContain(
      "need=17 (thac0 20 -ac 3 -str 1 -magic 1 +ward 2)",
    );
  });
});

describe("the shop", () => {
  test("sells potions from level 2, which /use drinks", () => {
    const game = arena();
    const { bram } = game;
    expect(bram.says("/shop")).toContain("Potions are sold from level 2");
    expect(bram.buttons).toEqual([
      "Starter kit",
      "Armor",
      "Weapons",
      "Enchant",
      "Style",
      "Gear",
      "Home",
      "Share",
    ]);
    bram.is({ level: 2 }).says("/shop");
    expect(bram.presses("Buy healing potion")).toContain("Cost 25 gp · 80 gp left");
    expect(bram.says("/use potion")).toContain("not hurt");
    bram.is({ wounds: 15, fought_at_ms: game.nowMs });
    const [, healed, first, second] = bram
      .says("/use potion")
      .match(/heals \*\*(\d+)\*\* \(2d4\+2 showed (\d) and (\d)/)
      .map(Number);
    expect([healed, bram.character.wounds]).toEqual([first + second + 2, 15 - healed]);
    expect(bram.says("/use potion")).toContain("You have no healing potion");
    bram.owns("elixir").says("/use elixir");
    expect(bram.character.wounds).toBe(0);
  });

  test("fits in a message with every shelf open", () => {
    const { bram, set } = arena();
    set({ firearms: "on", ruleset: "evasion", "soak-dice": "2dth" });
    bram.says("/shop");
    expect(bram.presses("Guns")).toContain("horse pistol");
  });

  test("buys the spare copy, and asks before it takes magic", () => {
    const { bram } = arena();
    bram.owns("long sword", 1).says("/equip long sword");
    expect(bram.says("/sell long sword")).toContain("+5 gp");
    expect(bram.says("/sell long sword")).toContain("Its plus is lost with it");
    const confirm = bram.finds("Confirm");
    expect(bram.presses(confirm)).toContain("+55 gp");
    bram.says("/equip dagger");
    expect(bram.presses(confirm)).toContain("expired");
  });

  test("/inventory pages", () => {
    const { bram } = arena();
    for (const name of ITEM_NAMES.filter((item) => ITEMS[item].slot)) bram.owns(name, 1);
    expect(bram.says("/inventory")).toContain("long sword: damage d8+1");
    expect(bram.presses("Next")).toContain("**plate +1** · 75 gp");
    expect(bram.presses("horse pistol +1")).toContain("horse pistol +1");
  });

  test("no run of buying and selling makes a profit", () => {
    const trade = fc.tuple(fc.constantFrom("equip", "sell"), fc.constantFrom(...ITEM_NAMES));
    const { bram, set } = arena();
    set({ firearms: "on" });
    bram.says("/sell long sword");
    const everythingSold = () => {
      for (const name of ITEM_NAMES) bram.says(`/sell ${name}`);
      return bram.character.gold;
    };
    fc.assert(
      fc.property(fc.array(trade, { maxLength: 12 }), (trades) => {
        bram.is({ gold: 200 });
        for (const [verb, name] of trades) bram.says(`/${verb} ${name}`);
        expect(everythingSold()).toBeLessThanOrEqual(200);
      }),
      { seed: 5, numRuns: 25 },
    );
  });
});
