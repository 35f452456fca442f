import { describe, expect, test } from "vitest";
import { HARNESSES, harnessName } from "../../src/rules/armor.js";
import { CLASS_NAMES } from "../../src/rules/classes.js";
import { ITEM_NAMES } from "../../src/rules/items.js";
import { RULESET_NAMES } from "../../src/rules/rulesets/index.js";
import { arena } from "../arena.js";

const EVERY_SWITCH = {
  "rank-cap": "off",
  "crit-damage": "on",
  "magic-shield": "flat",
  "armor-wear": "on",
  "weapon-vs-armor": "on",
  "bulky-armor": "on",
  "armor-competency": "on",
  "soak-dice": "2dth",
  firearms: "on",
  fouling: "on",
  "firearm-soak": "two-steps",
};

function reader(settings = {}) {
  const world = arena();
  world.set(settings);
  return { ...world, read: (topic: string) => world.bram.says("/rules x", { topic }) };
}

const tableRows = (page: string) =>
  page.split("```").flatMap((part, index) => (index % 2 === 1 ? part.trim().split("\n") : []));
const cells = (page: string) => tableRows(page).map((line) => line.trim().split(/ +/).join(" "));

test("the overview is private, names what is switched on, and leads to each topic", () => {
  const { bram, set } = reader({ firearms: "on", "armor-wear": "on" });
  const overview = bram.says("/rules");
  expect(bram.wasPrivate).toBe(true);
  expect(overview).toMatch(/thac0.*`firearms` on/s);
  expect(overview).not.toContain("armor-wear");
  expect(bram.presses("Honor")).toBe(bram.says("/rules honor"));
  set({ ruleset: "evasion" });
  expect(bram.presses("Overview")).toContain("`armor-wear` on");
  expect(bram.presses("Share")).toContain("evasion");
  expect(bram.wasPrivate).toBe(false);
});

describe.each(RULESET_NAMES)("under %s", (ruleset) => {
  test.each([{}, EVERY_SWITCH])("every page fits a phone, and has no gap in it", (switches) => {
    const { bram, read } = reader({ ruleset, ...switches });
    bram.is({ level: 20 });
    const offered = [..."aeiou"].flatMap((letter) => bram.types("rules", "topic", letter));
    const topics = [...bram.types("rules", "topic", ""), ...offered].map(({ value }) => value);
    for (const topic of new Set([
      ...topics,
      ...ITEM_NAMES,
      ...CLASS_NAMES,
      ...HARNESSES.map(harnessName),
    ])) {
      const page = read(topic);
      expect(page, topic).toMatch(/^### /);
      expect(page).not.toMatch(/undefined|NaN|false|\[object/);
      expect(tableRows(page).filter((line) => line.length > 34)).toEqual([]);
    }
  });

  test("plate, AC 3 and AC 16 are one answer", () => {
    const { bram } = reader({ ruleset });
    const plate = bram.says("/rules plate");
    expect(plate).toMatch(/Plate\n\*\*AC 3\*\*.*\*\*AC 16\*\*/);
    for (const name of ["AC 3", "AC 16", "ac3", "Plate Mail"])
      expect(bram.says(`/rules ${name}`)).toBe(plate);
  });

  test("the attack table's first cell for plate is what a swing needs", () => {
    const { bram, mira, read } = reader({ ruleset });
    bram.is({ build: "tough" });
    mira.says("/equip plate");
    const need = cells(read("attack"))
      .find((line) => line.startsWith("plate"))
      ?.split(" ")[1];
    expect(bram.says("/attack @Mira")).toMatch(new RegExp(`Bram->Mira d20=\\d+ need=${need} `));
  });
});

test("each of the eight armor classes has one page under its three names", () => {
  const { read } = reader({ ruleset: "matrix" });
  const pages = HARNESSES.map((harness, index) => {
    const page = read(harnessName(harness));
    expect([read(`AC ${9 - index}`), read(`AC ${10 + index}`)]).toEqual([page, page]);
    return page;
  });
  expect(new Set(pages).size).toBe(8);
});

test("the tables are those of the ruleset", () => {
  const { read, set } = reader();
  expect(cells(read("attack"))).toContain("10 11 14 16 17");
  expect(cells(read("armor"))).toContain("leather 8 7 12 0 90");
  expect(cells(read("gear"))).toContain("great axe* d12 10 25");
  set({ ruleset: "matrix" });
  expect(cells(read("attack"))).toEqual(
    expect.arrayContaining(["+shield 17 15 12 10 8 5", "16-20 6 4 4 3"]),
  );
  expect(cells(read("gear"))).toContain("great axe* d6 10 25");
  set({ ruleset: "evasion" });
  expect(cells(read("armor"))).toContain("plate 3 16 -6 60 d8");
});

test("the pages follow the server's settings", () => {
  const { read, set } = reader();
  expect(cells(read("honor"))).toEqual(expect.arrayContaining(["0 50 25 12 6", "4 10 5 2 1"]));
  expect(read("honor")).toMatch(/after 7 days.*less than 5 s ago/s);
  expect(read("firearms")).toContain("Firearms are off here");
  set({
    "kill-memory": "off",
    "spawn-protection": 0,
    firearms: "on",
    initiative: "side",
    riposte: "off",
  });
  expect(read("honor")).not.toMatch(/7 days|respawned/);
  expect(read("firearms")).not.toContain("off here");
  expect(read("initiative")).toContain("Initiative · side");
  expect(read("combat")).toContain("Only the attacker swings");
});

test("the levels page quotes what a kill pays, and the loot page covers the d100", () => {
  const { bram, mira, read } = reader();
  const [, xp, gp] = /kill .* pays (\d+) xp and (\d+) gp/.exec(read("xp")) ?? [];
  bram.kills(mira);
  expect(bram.character).toMatchObject({ xp: Number(xp), gold: 105 + Number(gp) });
  expect(cells(read("loot")).join()).toMatch(/nothing 1-\d+,.*100$/);
});

test("the shield and the shield spell have a page each", () => {
  const { read } = reader();
  expect(read("shield")).toContain("10 gp");
  expect(read("shield spell")).toContain("casting time");
});

test("a bad topic gets the near ones and the valid ones", () => {
  const { read } = reader();
  expect(read("armr")).toMatch(/Did you mean \*\*armor\*\*.*The topics are overview, .*honor/s);
  expect(read("sword")).toContain("**short sword**, **long sword** or **two-handed sword**");
  expect(read("AC 6")).toContain("Try AC 2, 3, 4, 5, 7, 8,");
  expect(read("@everyone `x`")).toContain("“\\@everyone ˋxˋ”");
  for (const topic of ["constructor", "__proto__", "?"]) expect(read(topic)).toContain("no topic");
});

test("autocomplete offers topics, items and armor classes, and guns only where they are on", () => {
  const { bram, set } = reader();
  const offered = (typed: string) => bram.types("rules", "topic", typed).map(({ name }) => name);
  expect(offered("").slice(0, 3)).toEqual(["overview", "combat", "attack"]);
  expect(offered("pla")[0]).toBe("plate");
  expect(offered("ac 16")).toEqual(["AC 16 · plate"]);
  expect(offered("musk")).not.toContain("musket");
  set({ firearms: "on" });
  expect(offered("musk")).toContain("musket");
});
