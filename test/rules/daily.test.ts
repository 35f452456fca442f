import { describe, expect, test } from "vitest";
import { countersHabit, randomPresses } from "../../src/rules/balance/strategies.js";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { extendStreak } from "../../src/rules/daily/calendar.js";
import { generateDaily, learner, tryFight } from "../../src/rules/daily/generate.js";
import { quickDice, seededDice } from "../../src/rules/dice.js";
import { roundSeed } from "../../src/rules/duel/step.js";
import { INITIATIVE_NAMES } from "../../src/rules/initiative.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import { finished } from "./steps.js";

const secretOf = (day) => `secret of day ${day}`;
const fightOn = (day, secret) => finished(generateDaily(day, secret));
const year = Array.from({ length: 365 }, (_, day) => fightOn(day, secretOf(day)));

test("on every day of a year, knowing the habit wins at least 30 points more than random presses", {
  timeout: 120_000,
}, () => {
  // These players' choices are not the ones that the generator tried.
  const dice = quickDice("other players");
  const rates = year.map(({ setup }, day) => {
    const rate = (player, tries) =>
      Array.from({ length: tries }, () =>
        tryFight(setup, (round) => seededDice(roundSeed(secretOf(day), round)), player, dice),
      ).filter(({ ending }) => ending.winner === 0).length / tries;
    return {
      day,
      knowing: rate(countersHabit, 2),
      learning: rate(learner, 2),
      random: rate(randomPresses, 24),
    };
  });
  expect(rates.filter(({ knowing, random }) => knowing - random < 0.3)).toEqual([]);
  expect(rates.reduce((total, { learning }) => total + learning, 0) / year.length).toBeGreaterThan(
    0.8,
  );
});

test("any month has every class, ruleset and initiative system, and no two days running are alike", () => {
  for (let from = 0; from + 28 <= year.length; from += 28) {
    const month = year.slice(from, from + 28);
    const seen = (of) => [...new Set(month.map(of))].sort();
    expect(seen(({ className }) => className)).toEqual(CLASS_NAMES.toSorted());
    expect(seen(({ setup }) => setup.rules.ruleset)).toEqual(RULESET_NAMES.toSorted());
    expect(seen(({ setup }) => setup.rules.initiative)).toEqual(INITIATIVE_NAMES.toSorted());
    expect(seen(({ setup }) => setup.duellists[0].fighter.weapon.kind)).toEqual(["gun", "melee"]);
    expect(seen(({ monster }) => monster).length).toBeGreaterThan(3);
  }
  const alike = year
    .slice(1)
    .filter(
      ({ className, setup }, day) =>
        className === year[day].className || setup.rules.ruleset === year[day].setup.rules.ruleset,
    );
  expect(alike).toEqual([]);
});

test("a day and its secret always give the same fight", () => {
  expect(fightOn(7, secretOf(7))).toEqual(year[7]);
  expect(fightOn(7, "another")).not.toEqual(year[7]);
});

describe("a streak", () => {
  const after = (days, down = []) =>
    days.reduce(
      (streak, day) => extendStreak(streak, day, (each) => down.includes(each)),
      undefined,
    ).length;

  test.each([
    ["counts the days played", [1, 2, 3], [], 3],
    ["forgives one missed day", [1, 3], [], 2],
    ["but not two running", [1, 4], [], 1],
    ["nor two in a week", [1, 3, 4, 5, 6, 7, 9], [], 1],
    ["and forgives again a week later", [1, 3, 4, 5, 6, 7, 8, 10], [], 8],
    ["and any day on which the bot was down, besides", [1, 5], [2, 3], 2],
  ])("%s", (_, days, down, length) => expect(after(days, down)).toBe(length));
});
