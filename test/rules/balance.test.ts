import { beforeAll, describe, expect, test } from "vitest";
import { medianRounds, reversed, winRate } from "../../src/rules/balance/series.js";
import { judgeReport, REPORT_DUELS, reportRequests } from "../../src/rules/balance/targets.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { bundled } from "./bundled.js";

const { runRoundRobin } = bundled<typeof import("../../src/rules/balance/round-robin.js")>(
  new URL("../../src/rules/balance/round-robin.ts", import.meta.url),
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
