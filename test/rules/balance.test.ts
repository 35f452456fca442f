import { beforeAll, describe, expect, test } from "vitest";
import { medianRounds, reversed, winRate } from "../../src/rules/balance/series.js";
import {
  judgeKits,
  judgeReport,
  kitRequests,
  REPORT_DUELS,
  reportRequests,
} from "../../src/rules/balance/targets.js";
import { CLASS_NAMES, CLASSES } from "../../src/rules/classes/index.js";
import { duellistOf, NOVICE_LEVEL } from "../../src/rules/duel/setup.js";
import { newSheet } from "../../src/rules/fighter.js";
import { kitted } from "../../src/rules/kits.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { bundled } from "./bundled.js";

const { runRoundRobin } = bundled<typeof import("../../src/rules/balance/round-robin.js")>(
  new URL("../../src/rules/balance/round-robin.ts", import.meta.url),
);

const { runKits } = bundled<typeof import("../../src/rules/balance/kits.js")>(
  new URL("../../src/rules/balance/kits.ts", import.meta.url),
);

// `honorbound simulate` makes the whole report. This is its first table, with the same dice.
describe("the report's table for thac0 at level 1", () => {
  let table = runRoundRobin;
  const unmet = (tables) => judgeReport(tables).flatMap(({ name, met }) => (met ? [] : name));
  const NOT_IN_THIS_TABLE = ["Each class at levels 7, 13 and 20", "Each class in other rulesets"];
  beforeAll(() => {
    table = runRoundRobin(reportRequests(REPORT_DUELS, "honorbound")[0]);
  }, 300_000);

  test("meets every target that it bears on", () => {
    expect(table).toMatchObject({ level: 1, rules: { ruleset: "thac0" } });
    expect(table.standings).toHaveLength(6);
    expect(unmet([table])).toEqual(NOT_IN_THIS_TABLE);
  });

  test.each([
    ["Each pairing", (worse) => Object.assign(worse.standings[2].against[0], { rate: 0.66 })],
    [
      "Best play against random presses",
      (worse) => Object.assign(worse.starters.best, { rate: 0.57 }),
    ],
    ["The median duel", (worse) => Object.assign(worse, { medianRounds: 9 })],
    [
      "Classes that share a best weapon",
      (worse) => {
        for (const { contender } of worse.standings.slice(3)) contender.sheet.weapon = "halberd";
      },
    ],
    [
      "Each armor, build and technique, behind the best",
      (worse) => {
        for (const { shortfalls } of worse.standings) shortfalls.armor.plate = 0.04;
      },
    ],
  ])("would miss the target %s, if the figures were worse", (name, spoil) => {
    const worse = structuredClone(table);
    spoil(worse);
    expect(unmet([worse]).filter((each) => !NOT_IN_THIS_TABLE.includes(each))).toEqual([name]);
  });

  test("no stance can be played every round, and reading wins", () => {
    for (const { contender, mirror } of table.standings) {
      const who = contender.sheet.className;
      for (const { low } of Object.values(mirror.stances)) expect(low, who).toBeLessThan(0.57);
      expect(mirror.reading.rate, who).toBeGreaterThanOrEqual(0.6);
    }
  });

  test("the search for gear finds what each trait needs", () => {
    const sheets = Object.fromEntries(
      table.standings.map(({ contender: { sheet } }) => [sheet.className, sheet]),
    );
    expect(sheets.rogue.weapon).toBe("short sword");
    expect(sheets.cleric.weapon).toBe("mace");
    expect(sheets.mage).toMatchObject({ weapon: "quarterstaff", armor: "none" });
  });
});

describe("the kits at level 1, with half the report's duels", () => {
  let table: ReturnType<typeof runKits>;
  const unmet = (kits) => judgeKits([kits]).flatMap(({ name, met }) => (met ? [] : name));
  beforeAll(() => {
    table = runKits(kitRequests(REPORT_DUELS / 2, "honorbound")[0]);
  }, 300_000);

  test("meet their targets, in 15 pairings and 6 mirrors", () => {
    expect(unmet(table)).toEqual([]);
    expect(table.roundOne).toHaveLength(21);
    expect(table.roundOne.some(({ random }) => random > 0)).toBe(true);
  });

  test.each([
    [
      "Each kit, under best play",
      (worse) => Object.assign(worse.standings[4].best, { rate: 0.459 }),
    ],
    [
      "Each kit, when both press at random",
      (worse) => Object.assign(worse.standings[0].random, { rate: 0.581 }),
    ],
    [
      "Duels of level 1 kits that end in round 1",
      (worse) => Object.assign(worse.roundOne[20], { best: 0.011 }),
    ],
  ])("would miss the target %s, if the figures were worse", (name, spoil) => {
    const worse = structuredClone(table);
    spoil(worse);
    expect(unmet(worse)).toEqual([name]);
  });
});

test.each(CLASS_NAMES)("the starting gold buys the whole kit of a %s", (className) => {
  const { weapon, armor } = CLASSES[className].kit;
  expect(kitted(className, 1, DEFAULT_RULES).sheet).toMatchObject({ weapon, armor });
});

test("a novice's padding is a floor, which armor does not add to and a level ends", () => {
  const padding = (changes) =>
    duellistOf({ sheet: newSheet({ className: "mage", ...changes }) }, DEFAULT_RULES).padding;
  expect(padding({ level: NOVICE_LEVEL })).toBe(CLASSES.mage.novicePadding);
  expect(padding({ armor: "leather" })).toBe(CLASSES.mage.novicePadding);
  expect(padding({ level: NOVICE_LEVEL + 1 })).toBe(0);
  expect(padding({ className: "fighter" })).toBe(0);
});

test("the search for gear leaves alone what was asked for", () => {
  const { sheet } = runRoundRobin({
    entrants: [
      { className: "barbarian", potions: 0, given: { shield: true, armor: "leather", level: 7 } },
      "bear",
    ],
    rules: DEFAULT_RULES,
    level: 3,
    duels: 200,
    seed: "gear",
    mirrors: false,
    blind: true,
  }).standings[0].contender;
  expect(sheet).toMatchObject({ shield: true, armor: "leather", level: 7 });
  expect(sheet.weapon).not.toBe("great axe");
});

test("rates count a draw as half, with Wilson's interval", () => {
  const series = { duels: 100, wins: 76, draws: 8, lengths: [0, 10, 39, 1, 50] };
  const { rate, low, high } = winRate(series);
  expect([rate, low.toFixed(3), high.toFixed(3)]).toEqual([0.8, "0.711", "0.867"]);
  expect(winRate(reversed(series)).rate).toBe(0.2);
  expect(medianRounds(series)).toBe(3);
});
