import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { arena, DAY, MINUTE } from "../arena.js";
import { Habits } from "./habits.js";

const GOALS = [2, 5, 10];

/**
 * Every player has five fights a day through the real commands, with real dice: two brawls to the
 * finish and two ranked duels, each against someone drawn at random, and one spar.
 */
function daysToReachGoals(playerCount) {
  const game = arena({ quiet: true, nowMs: Date.UTC(2026, 2, 2) });
  const habits = new Habits(game, seedrandom("careers"));
  const players = Array.from({ length: playerCount }, (_, n) => game.player(`P${n}`));
  for (const one of players) one.says("/equip plate and shield");

  const reached = players.map(() => []);
  for (let day = 1; reached.some((days) => days.length < GOALS.length) && day <= 100; day++) {
    for (const fight of ["brawl", "duel", "brawl", "duel"]) {
      for (const pair of habits.pairs(players)) habits[fight](...pair);
      game.skip(10 * MINUTE);
    }
    for (const [n, one] of players.entries()) {
      habits.spar(one);
      while (one.character.level >= GOALS[reached[n].length]) reached[n].push(day);
    }
    game.skip(DAY - (game.nowMs % DAY));
  }
  const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
  return GOALS.map((_, goal) =>
    median(reached.map((days) => days[goal] ?? Number.POSITIVE_INFINITY)),
  );
}

const MANUAL = readFileSync(new URL("../../docs/balance.md", import.meta.url), "utf8");

test("at five fights a day: level 2 on the first day, 5 in about a week, 10 in about seven weeks", () => {
  const [two, five, ten] = daysToReachGoals(8);
  expect(two).toBe(1);
  expect(five).toBeGreaterThanOrEqual(6);
  expect(five).toBeLessThanOrEqual(9);
  expect(ten).toBeGreaterThanOrEqual(44);
  expect(ten).toBeLessThanOrEqual(60);
  expect(MANUAL).toContain(`| Eight players | ${two} | ${five} | ${ten} |`);
}, 600_000);

test("two friends alone keep growing too", () => {
  const days = daysToReachGoals(2);
  expect(days[2]).toBeLessThan(100);
  expect(MANUAL).toContain(`| Two friends | ${days.join(" | ")} |`);
}, 600_000);
