import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { d, notation, quickDice, seededDice, sum } from "../../src/rules/dice.js";
import { scripted } from "./scripted.js";

const rolls = (seed: string, sides: number, count: number) => {
  const dice = seededDice(seed);
  return Array.from({ length: count }, () => dice.roll(sides));
};

test("a known seed gives these dice, in every release", () => {
  // seedrandom's README gives 0.9282578795792454, 0.3752569768646784 and 0.7316977468919549.
  expect(rolls("hello.", 20, 3)).toEqual([19, 8, 15]);
  expect(rolls("honorbound", 20, 12)).toEqual([11, 18, 9, 18, 19, 13, 20, 11, 8, 9, 4, 11]);
  const quick = quickDice("honorbound");
  expect([20, 20, 20, 8].map((sides) => quick.roll(sides))).toEqual([12, 20, 17, 1]);
});

test("the first two quick dice of fresh secrets fall evenly, and apart from each other", () => {
  const counts = Array(400).fill(0);
  for (let n = 0; n < 100_000; n++) {
    const dice = quickDice(createHash("md5").update(`${n}`).digest("hex"));
    counts[20 * (dice.roll(20) - 1) + dice.roll(20) - 1]++;
  }
  const chiSquared = sum(counts.map((count) => (count - 250) ** 2 / 250));
  // One fair pair in a thousand passes 492.
  expect(chiSquared).toBeLessThan(492);
});

test("the faces of a die come up evenly", () => {
  const thrown = rolls("even", 20, 100_000);
  const counts = Array.from({ length: 20 }, (_, at) => thrown.filter((n) => n === at + 1).length);
  const chiSquared = counts.reduce((total, count) => total + (count - 5000) ** 2 / 5000, 0);
  expect(counts.reduce((total, count) => total + count)).toBe(100_000);
  // One fair die in a thousand passes 43.8.
  expect(chiSquared).toBeLessThan(43.8);
});

test("dice are written as players write them", () => {
  expect([d(8), d(6, 1), d(4, 0, 2), d(4, -1)].map(notation)).toEqual([
    "d8",
    "d6+1",
    "2d4",
    "d4-1",
  ]);
});

test("scripted dice refuse a roll that the script cannot answer", () => {
  expect(() => scripted(9).roll(8)).toThrow("cannot show 9");
  expect(() => scripted([6, 2]).roll(8)).toThrow("not a d6");
  expect(() => scripted().roll(8)).toThrow("run out");
  expect(() => scripted(3).finish()).toThrow("Never rolled");
});
