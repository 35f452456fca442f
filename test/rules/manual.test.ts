import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLASSES, type ClassName, maxHitPoints } from "../../src/rules/classes.js";
import { notation } from "../../src/rules/dice.js";
import { WEAPONS } from "../../src/rules/weapons.js";

const manual = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
const missing = (rows: unknown[][]) =>
  rows.map((cells) => `| ${cells.join(" | ")} |`).filter((row) => !manual.includes(row));

test("the rules page has each class's numbers as they are tuned", () => {
  const rows = Object.entries(CLASSES).map(([name, { hitDie, weapon, build }]) => {
    const hp = [1, 20].map((level) => maxHitPoints(name as ClassName, level, 12));
    return [name, `d${hitDie}`, ...hp, weapon, build];
  });
  expect(missing(rows)).toEqual([]);
});

test("the rules page has each weapon's", () => {
  const rows = Object.entries(WEAPONS).map(([name, { dice, speed, gp, twoHanded }]) => [
    name,
    notation(dice),
    speed,
    gp,
    twoHanded ? 2 : 1,
  ]);
  expect(missing(rows)).toEqual([]);
});
