import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/core/settings/table.js";
import { findTopic, rulesIndex } from "../../src/features/help/views/lookup.js";
import { TABLE_WIDTH, table } from "../../src/features/help/views/topic.js";
import { features } from "../../src/features/index.js";
import { HARNESSES, harnessName } from "../../src/rules/armor.js";
import { CLASS_NAMES, SIGNATURE_NAMES } from "../../src/rules/classes/index.js";
import { notation } from "../../src/rules/dice.js";
import { MONSTER_NAMES, MONSTERS } from "../../src/rules/duel/monsters.js";
import { TECHNIQUE_NAMES } from "../../src/rules/duel/techniques.js";
import { ITEM_NAMES } from "../../src/rules/items.js";
import { SPELL_NAMES } from "../../src/rules/magic/spells.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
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

test("the overview is private, keeps the released labels, and can be shared", () => {
  const { bram } = reader();
  expect(bram.says("/rules")).toMatch(/You have a fighter.*`thac0`/s);
  expect(bram.wasPrivate).toBe(true);
  const released =
    "Combat Attack Armor Gear Firearms Classes Initiative Spells Duels Honor Titles Levels Loot";
  expect(bram.buttons).toEqual(expect.arrayContaining(released.split(" ")));
  expect(bram.presses("Honor")).toBe(bram.says("/rules honor"));
  const overview = bram.presses("Overview");
  expect(bram.presses("Share")).toBe(overview);
  expect(bram.wasPrivate).toBe(false);
});

test("the optional rules are those that count here, six to a page", () => {
  const { bram, set, read } = reader({ firearms: "on", "armor-wear": "on" });
  expect(read("switches")).toContain("`firearms` on");
  expect(read("switches")).not.toContain("armor-wear");
  set({ ruleset: "evasion", ...EVERY_SWITCH });
  const pages = [read("switches"), bram.presses("Next")];
  expect(pages.map((page) => page.match(/^`/gm)?.length)).toEqual([6, 5]);
  expect(bram.buttons).not.toContain("Next");
});

test("menus alone lead from the overview to every item, class, spell, armor and monster", () => {
  const { bram } = reader();
  bram.says("/rules");
  const seen = new Set<string>();
  const explore = () => {
    const options = controlsOf(bram.answer.response.data).filter(({ values }) => values?.length);
    const fresh = options.filter(({ values }) => !seen.has(values[0]));
    const presses = fresh.map(({ label }) => bram.finds(label));
    for (const { values } of fresh) seen.add(values[0]);
    for (const press of presses) {
      const title = press.control.label.replace(/^\p{Extended_Pictographic}\S* /u, "");
      expect(bram.presses(press)).toContain(`### ${title}\n`);
      expect(bram.buttons).toContain("Home");
      explore();
    }
  };
  explore();
  const spells = SPELL_NAMES.map((name) => (name === "shield" ? "shield spell" : name));
  const wanted = [ITEM_NAMES, CLASS_NAMES, spells, HARNESSES.map(harnessName), MONSTER_NAMES];
  expect([...seen]).toEqual(expect.arrayContaining(wanted.flat()));
  expect(seen.size).toBe(rulesIndex({ features }).contents.size - 1);
});

test("each word of the game's own has a page, and no word belongs to two", () => {
  const { read } = reader();
  const words =
    "edge,gap,ward,rating,read,stance,THAC0,AC,soak,evasion,streak,bystander,season,spawn protection,kit,off balance,signature move,techniques,poise,padding,riposte,crushing,focus,might,nimbleness";
  for (const word of [...words.split(","), ...SIGNATURE_NAMES, ...TECHNIQUE_NAMES])
    expect(read(word).split("\n")[0].toLowerCase()).toBe(`### ${word.toLowerCase()}`);
  for (const { topic } of rulesIndex({ features }).contents.values()) {
    for (const word of [topic.id, ...(topic.aliases ?? [])])
      expect(findTopic(rulesIndex({ features }), DEFAULT_SETTINGS, word), word).toMatchObject({
        topic: { id: topic.id },
      });
  }
  expect(read("matrix")).toContain("`matrix` is not in force here");
});

test("a monster's page follows the ruleset, and starts a spar", () => {
  const { bram, read, set } = reader();
  const { level, hp, hide, weapon } = MONSTERS.wolf;
  expect(read("wolf")).toContain(`Level ${level} · ${hp} hit points · AC ${hide.ac}`);
  expect(read("wolf")).toContain(`bite, for ${notation(weapon.dice)}`);
  expect(read("wolf")).toContain("It circles");
  set({ ruleset: "evasion" });
  expect(read("wolf")).toMatch(/evasion 12.*soaks d4/s);
  expect(bram.presses("Spar")).toMatch(/Round 1.*Wolf/s);
});

test("an item's page equips it, unless it is a gun where they are off", () => {
  const { bram, read } = reader();
  read("plate");
  bram.presses("Equip plate");
  expect(bram.character.gold).toBe(55);
  read("musket");
  expect(bram.buttons).not.toContain("Equip musket");
});

test("reading the rules stores nothing about the reader", () => {
  const { bram, rows } = arena();
  bram.says("/rules");
  bram.presses("Levels");
  expect(rows("select name from named_members")).toEqual([]);
});

test("a table lines up under wide letters, and cuts words but never numbers", () => {
  expect(
    tableRows(
      table([
        ["b", "速度"],
        ["a", 5],
      ]),
    ),
  ).toEqual(["b  速度", "a     5"]);
  const rows = [
    ["x".repeat(30), "y".repeat(30)],
    ["z", 1_200_000],
  ];
  expect(tableRows(table(rows))).toEqual([
    `${"x".repeat(14)}… ${"y".repeat(15)}…`,
    `z${" ".repeat(24)}1200000`,
  ]);
});

describe.each(RULESET_NAMES)("under %s", (ruleset) => {
  test.each([{}, EVERY_SWITCH])("every page fits a phone, and has no gap in it", (switches) => {
    const { bram, read } = reader({ ruleset, ...switches });
    bram.is({ level: 20 });
    for (const topic of rulesIndex({ features }).contents.keys()) {
      const page = read(topic);
      expect(page, topic).toMatch(/^### /);
      expect(page).not.toMatch(/undefined|NaN|false|\[object|…|\b(rules|names)\.[a-z]/);
      expect(tableRows(page).filter((line) => line.length > TABLE_WIDTH)).toEqual([]);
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
    const need = cells(read("attack table"))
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
  expect(cells(read("attack by level"))).toContain("10 11 14 16 17");
  expect(cells(read("armor"))).toEqual(
    expect.arrayContaining(["unarmored 10 60% 0", "plate 3 25% 50"]),
  );
  expect(read("leather")).toMatch(/AC 8.*OD&D AC 7.*AC 12.*penalty 0, movement 90/s);
  expect(cells(read("gear"))).toContain("*great axe d12 10 25");
  set({ ruleset: "matrix" });
  expect(cells(read("attack table"))).toContain("+shield 17 15 12 10 8 5");
  expect(cells(read("attack by level"))).toContain("16-20 6 4 4 3");
  expect(cells(read("gear"))).toContain("*great axe d6 10 25");
  expect(cells(read("gear"))).toContain("fists d2 1 0");
  set({ ruleset: "evasion" });
  expect(cells(read("armor"))).toContain("plate 10 d8 50");
  expect(read("plate")).toContain("penalty -6, movement 60");
});

test("the pages follow the server's settings", () => {
  const { read, set } = reader();
  expect(cells(read("honor"))).toEqual(expect.arrayContaining(["0 50 25 12 6", "4 10 5 2 1"]));
  expect(read("repeats") + read("no honor")).toMatch(/after 7 days.*less than 5 s ago/s);
  expect(read("firearms")).toContain("Firearms are off here");
  set({
    "kill-memory": "off",
    "spawn-protection": 0,
    firearms: "on",
    initiative: "side",
    riposte: "off",
  });
  expect(read("repeats") + read("no honor")).not.toMatch(/7 days|respawned/);
  expect(read("firearms")).not.toContain("off here");
  expect(read("initiative")).toContain("The system here is `side`");
  expect(read("combat")).toContain("Only the attacker swings");
});

test("the levels page quotes what a kill pays, and the loot page covers the d100", () => {
  const { bram, mira, read } = reader();
  const [, xp, gp] = /kill .* pays (\d+) xp and (\d+) gp/.exec(read("xp")) ?? [];
  bram.kills(mira);
  expect(bram.character).toMatchObject({ xp: Number(xp), gold: 105 + Number(gp) });
  expect(cells(read("loot")).join()).toMatch(/nothing 1-\d+ \d+%,.*98-100 3%$/);
});

test("the shield and the shield spell have a page each", () => {
  const { read } = reader();
  expect(read("shield")).toContain("10 gp");
  expect(read("shield spell")).toContain("casting time");
});

test("a bad topic gets the near ones and the valid ones", () => {
  const { read } = reader();
  expect(read("armr")).toMatch(/Did you mean `armor`.*The topics are `overview`, .*honor/s);
  expect(read("sword")).toContain("`short sword`, `long sword` or `two-handed sword`");
  expect(read("AC 6")).toContain("Try AC 2, 3, 4, 5, 7, 8,");
  expect(read("@everyone `x`")).toContain("“\\@everyone ˋxˋ”");
  for (const topic of ["constructor", "__proto__", "?"]) expect(read(topic)).toContain("no topic");
});

test("autocomplete offers topics, items and armor classes, and guns only where they are on", () => {
  const { bram, set } = reader();
  const offered = (typed: string) => bram.types("rules", "topic", typed).map(({ name }) => name);
  expect(offered("").slice(0, 3)).toEqual(["overview", "duels", "combat"]);
  expect(offered("pla")[0]).toBe("plate");
  expect(offered("ac 16")).toEqual(["AC 16 · plate"]);
  expect(offered("musk")).not.toContain("musket");
  set({ firearms: "on" });
  expect(offered("musk")).toContain("musket");
});
