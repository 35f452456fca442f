import { describe, expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { arena } from "../arena.js";

describe("/equip", () => {
  test("works as a first command, and shows what changed and what it cost", () => {
    const { bram } = arena();
    expect(bram.says("/equip plate")).toBe(
      "**Bram** buys and equips **plate**.\n🛡️ AC 10 → 3: a new fighter now hits you **25%** of the time, not 60%.\n💰 Cost 50 gp · 55 gp left",
    );
    expect(bram.wasPrivate).toBe(false);
    expect(bram.says("/attack @Mira")).toContain("Mira->Bram");
    expect(bram.says("/log")).toContain("need=16 (thac0 20 -ac 3 -str 1)");
  });

  test("never buys what is owned", () => {
    const { bram } = arena();
    bram.says("/equip plate");
    expect(bram.says("/equip plate")).toContain("already have plate");
    expect(bram.says("/unequip armor")).toContain("AC 3 → 10");
    expect(bram.says("/unequip armor")).toContain("no armor equipped");
    expect(bram.says("/equip plate")).toContain("No cost · 55 gp left");
  });

  test("says what is short, and buys no half of an armor class", () => {
    const { bram } = arena();
    expect(bram.is({ gold: 55 }).says("/equip AC 2")).toContain(
      "You need 60 gp for the plate and shield, and you have 55 gp",
    );
    expect(bram.says("/sheet")).toMatch(/55 gp[\s\S]*unarmored/);
  });

  test("a two-handed weapon puts the shield away until it is put down", () => {
    const { bram } = arena();
    bram.says("/equip shield");
    bram.says("/equip great axe");
    expect(bram.presses("Confirm")).toMatch(
      /AC 9 → 10[\s\S]*d8\+1 → d12\+1[\s\S]*shield is put away/,
    );
    expect(bram.says("/equip shield")).toContain("needs both hands");
    expect(bram.says("/equip fists")).toContain("AC 10 → 9");
  });

  test("a second gun does not dodge the first one's reload", () => {
    const { bram, set, sqlite, nowMs } = arena();
    set({ firearms: "on" });
    bram.says("/equip pistol");
    sqlite.exec(`update items set busy_at_ms = ${nowMs}, busy_ms = 4000 where name = 'pistol'`);
    bram.says("/equip belt pistol");
    expect(bram.says("/sheet")).toContain("reloading, 4 s");
  });

  test("suggests items with their figures and prices", () => {
    const { bram, rows } = arena();
    expect(bram.types("equip", "item", "pl")).toEqual([
      { name: "plate · AC 3 · 50 gp", value: "plate" },
    ]);
    expect(bram.types("equip", "item", "long")).toEqual([
      { name: "long sword · d8 · equipped", value: "long sword" },
    ]);
    expect(bram.types("equip", "item", "musket")).toEqual([]);
    expect(rows("select * from members")).toEqual([]);
  });
});

describe("/character", () => {
  test.each(CLASS_NAMES)("makes a %s, who becomes the active one", (className) => {
    const { bram } = arena();
    expect(bram.says(`/character create Wren ${className}`)).toContain(
      `**Wren** · level 1 ${className}`,
    );
    expect(bram.says("/attack @Mira")).toContain("Wren->Mira");
  });

  test("takes a build, and allows five", () => {
    const { bram } = arena();
    expect(bram.says("/character create A barbarian tough")).toMatch(
      /23\/23 hp\nStr 12 · Dex 12 · Con 17/,
    );
    for (const name of "BCD") bram.says(`/character create ${name} mage`);
    expect(bram.says("/character create E mage")).toContain("You have 5 characters");
    expect(bram.says("/character list").match(/^-# level 1/gm)).toHaveLength(5);
  });

  test("switches, renames and refuses bad names", () => {
    const { bram } = arena();
    bram.says("/character create Wren rogue");
    expect(bram.types("character switch", "name", "")).toEqual([
      { name: "Bram · level 1 fighter", value: "Bram" },
    ]);
    expect(bram.says("/character switch nobody")).toContain("Try **Bram** or **Wren**");
    expect(bram.says("/character switch bram")).toContain("You now play **Bram**");
    expect(bram.says("/character rename WREN")).toContain("already have a character");
    expect(bram.says("/character rename x", { name: "\u200b " })).toContain("1 to 32 visible");
    expect(bram.says("/character rename Sir Bram")).toBe("**Bram** is now called **Sir Bram**.");
  });

  test("retires only on Confirm, and never the last", () => {
    const { bram, mira } = arena();
    expect(bram.says("/character retire Bram")).toContain("only character");
    bram.says("/character create Wren fighter");
    bram.kills(mira);
    bram.is({ wounds: 0 }).says("/character retire Wren");
    expect(bram.presses("Cancel")).toContain("Nothing was changed");
    bram.says("/character retire Wren");
    const confirm = bram.finds("Confirm");
    expect(mira.presses(confirm)).toContain("expired");
    expect(bram.presses(confirm)).toBe("**Wren** has retired. You play **Bram**.");
    expect(bram.presses(confirm)).toContain("expired");
    expect(bram.says("/honor")).not.toContain("Wren");
  });

  test("rolled starting gold is rolled once for each user", () => {
    const { bram, player, set } = arena();
    set({ "starting-gold": "rolled" });
    const purses = Array.from({ length: 20 }, (_, n) => {
      const glimpsed = bram.says(`/sheet @P${n}`);
      const one = player(`P${n}`).is({});
      const { gold } = one.character;
      expect(glimpsed).toContain(`💰 ${gold} gp`);
      one.says("/character create Wren mage");
      expect(one.character.gold).toBe(gold);
      return gold;
    });
    expect(purses.every((gold) => gold % 10 === 0 && gold >= 30 && gold <= 180)).toBe(true);
    expect(new Set(purses).size).toBeGreaterThan(3);
  });
});
