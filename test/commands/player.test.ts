import { describe, expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/rules/classes.js";
import { arena, SECOND } from "../arena.js";

describe("/equip", () => {
  test("works as a first command, and shows what changed and what it cost", () => {
    const { bram } = arena();
    expect(bram.says("/equip plate")).toBe(
      "**Bram** buys and equips **plate**.\n🛡️ AC 10 → **AC 3**\n💰 Cost 50 gp · 55 gp left",
    );
    expect(bram.wasPrivate).toBe(false);
    expect(bram.says("/attack @Mira")).toContain("Mira->Bram");
    expect(bram.says("/log")).toContain("need=16 (thac0 20 -ac 3 -str 1)");
  });

  test("never buys what is owned", () => {
    const { bram } = arena();
    bram.says("/equip plate");
    expect(bram.says("/equip plate")).toContain("already have plate");
    expect(bram.says("/unequip armor")).toContain("AC 3 → **AC 10**");
    expect(bram.says("/unequip armor")).toContain("no armor equipped");
    expect(bram.says("/equip plate")).toContain("No cost · 55 gp left");
  });

  test("says what is short, and buys no half of an armor class", () => {
    const { bram } = arena();
    expect(bram.is({ gold: 55 }).says("/equip AC 2")).toContain(
      "Plate and shield costs 60 gp, and you have 55 gp",
    );
    expect(bram.says("/sheet")).toMatch(/unarmored[\s\S]*55 gp/);
  });

  test("a two-handed weapon puts the shield away until it is put down", () => {
    const { bram } = arena();
    bram.says("/equip shield");
    expect(bram.says("/equip great axe")).toMatch(
      /AC 9 → \*\*AC 10\*\*[\s\S]*d8\+1 → \*\*d12\+1\*\*[\s\S]*shield is put away/,
    );
    expect(bram.says("/equip shield")).toContain("needs both hands");
    expect(bram.says("/equip fists")).toContain("AC 10 → **AC 9**");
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

describe("/honor", () => {
  test("says how to begin when it is empty", () => {
    expect(arena().bram.says("/honor")).toContain("try `/attack @someone`");
  });

  test("keeps ties in the order that they were reached, and gives the caller's rank", () => {
    const { bram, mira, player } = arena();
    const crowd = Array.from({ length: 12 }, (_, n) => player(`P${n}`).is({}));
    for (const one of crowd.toReversed()) one.kills(mira);
    const [last] = crowd;
    const board = last.says("/honor");
    expect(board.match(/\*\*P\d+\*\* 50/g)).toEqual(
      [11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((n) => `**P${n}** 50`),
    );
    expect(board).toContain("You, **P0**, are **#12** with 50 ⚜ · 1 kill, 0 deaths");
    expect(last.presses("Next")).toMatch(/page 2\n`#11` \*\*P1\*\*.*\n`#12` \*\*P0\*\*/);
    expect(bram.says("/honor page:99")).toMatch(/page 2[\s\S]*You, \*\*Bram\*\*, are unranked/);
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
    expect(bram.says("/character list").match(/^- /gm)).toHaveLength(5);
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

describe("look-ups", () => {
  test("are private, can be shared, and store nothing about a stranger", () => {
    const { bram, mira } = arena();
    const sheet = bram.says("/sheet @Mira");
    expect(bram.wasPrivate).toBe(true);
    expect(sheet).toContain("A bystander");
    expect(mira.character).toBeUndefined();
    expect(bram.presses("Share")).toBe(sheet);
    expect(bram.wasPrivate).toBe(false);
  });

  test("/log can keep to one player", () => {
    const { bram, mira, player, skip } = arena();
    bram.says("/attack @Mira");
    player("Zed").says("/attack @Ash");
    skip(2 * SECOND);
    mira.says("/attack @Zed");
    const numbers = (line) =>
      bram
        .says(line)
        .match(/(?<=^#)\d+/gm)
        .map(Number);
    expect(numbers("/log")).toEqual([1, 2, 3, 4, 5, 6]);
    expect(numbers("/log @Mira")).toEqual([1, 2, 5, 6]);
    expect(bram.says("/log @Nobody")).toContain("nothing for **Nobody**");
  });

  test("/why explains an award, and the swing before it die by die", () => {
    const { bram, mira } = arena();
    mira.is({});
    bram.is({ level: 3 }).kills(mira);
    bram.kills(mira);
    expect(bram.says("/why")).toMatch(
      /worth 50[\s\S]*2 levels higher[\s\S]*60%[\s\S]*1 earlier kill[\s\S]* = 15, rounded down/,
    );
    const swing = bram.presses("Previous");
    const [, d20, damage] = swing.match(/d20=(\d+) .* HIT (\d+)/);
    expect(swing).toContain("needed 7 or more");
    expect(swing).toContain(`The d20 showed ${d20}`);
    expect(swing).toContain(`d8 for the long sword showed ${damage - 1}\n- +1 for Strength`);
    expect(bram.says("/why 9999")).toContain("no entry");
  });
});

describe("/settings", () => {
  test.each([
    ["cooldown", "90s", "90 s"],
    ["respawn", "2 min", "120 s"],
    ["Spawn Protection", "0", "0 s"],
    ["kill-memory", "3", "3 days"],
    ["kill-memory", "12h", "12 h"],
    ["season-length", "1 month", "30 days"],
    ["crit-damage", "ON", "on"],
    ["targets", "Duels Only", "duels-only"],
  ])("%s %s is %s", (name, value, shown) => {
    const { bram } = arena();
    expect(bram.says("/settings set x x", { name, value })).toContain(`→ **${shown}**`);
    expect(bram.says("/settings show")).toContain(`**${shown}** ✎`);
    bram.says("/settings reset x", { name });
    expect(bram.says("/settings show")).not.toContain("** ✎");
  });

  test.each([
    ["cooldwn", "1", "Did you mean **cooldown**?"],
    ["cooldown", "-1", "0 to 3600 seconds"],
    ["turn-time", "1", "2 to 600 seconds"],
    ["ruleset", "5e", "ascending, evasion, matrix, target20 or thac0"],
    ["channels", "lobby", "all, here"],
    ["kill-memory", "0", "off, or up to 3650 days"],
    ["season-length", "1m", "1 month"],
  ])("%s %s is refused with what would work", (name, value, advice) => {
    const { bram, rows } = arena();
    expect(bram.says("/settings set x x", { name, value })).toContain(advice);
    expect(rows("select * from audit")).toEqual([]);
  });

  test("channels can be added and removed one at a time", () => {
    const { bram, server } = arena();
    const [general, other] = server.channels.map(({ id }) => `<#${id}>`);
    bram.says("/settings set channels here");
    expect(bram.says("/settings set channels add #arena")).toContain(`**${general} ${other}**`);
    expect(bram.says("/settings set channels remove here")).toContain(`**${other}**`);
  });

  test("autocomplete offers names, then that setting's values", () => {
    const { bram } = arena();
    expect(bram.types("settings set", "name", "kill").map(({ value }) => value)).toEqual([
      "kill-memory",
    ]);
    const values = (typed, name) =>
      bram.types("settings set", "value", typed, { name }).map(({ value }) => value);
    expect(values("", "targets")).toEqual(["anyone", "players", "duels-only"]);
    expect(values("17s", "cooldown")).toEqual(["17s"]);
    expect(values("3", "cooldown")).toEqual(["3", "30s"]);
  });

  test("presets set several at once", () => {
    const { bram, server } = arena();
    const reply = bram.says("/settings preset community");
    for (const part of ["**players**", `**<#${server.general.id}>**`, "**7 days**"])
      expect(reply).toContain(part);
    bram.says("/settings preset friends");
    expect(bram.says("/settings show")).not.toContain("** ✎");
  });
});
