import fc from "fast-check";
import { expect, test } from "vitest";
import { honorFor, type Unpaid } from "../../src/rules/honor.js";
import { SEEDED } from "./fighters.js";

const pay = (killerLevel: number, victimLevel: number, priorKills = 0) =>
  honorFor({ killerLevel, victimLevel, priorKills });

test.each([
  [1, 1, 0, 50],
  [1, 1, 1, 25],
  [1, 1, 2, 12],
  [3, 1, 0, 30],
  [5, 1, 0, 10],
  [6, 1, 0, 0],
  [4, 4, 0, 200],
  [1, 4, 0, 200],
])("level %i kills level %i after %i kills, for %i", (killer, victim, prior, honor) => {
  expect(pay(killer, victim, prior)).toBe(honor);
});

test("a level 1 victim pays 97 in all", () => {
  const awards = Array.from({ length: 7 }, (_, prior) => pay(1, 1, prior));
  expect(awards).toEqual([50, 25, 12, 6, 3, 1, 0]);
});

test.each<Unpaid>(["same-account", "spawn-camping", "bystanders", "young-account"])(
  "%s pays nothing",
  (unpaid) => {
    expect(honorFor({ killerLevel: 1, victimLevel: 20, priorKills: 0, unpaid })).toBe(0);
  },
);

test("a ranked duel takes its base from the level fought at, and its gap from the real levels", () => {
  expect(honorFor({ killerLevel: 2, victimLevel: 9, foughtLevel: 2, priorKills: 0 })).toBe(100);
  expect(honorFor({ killerLevel: 4, victimLevel: 2, foughtLevel: 2, priorKills: 0 })).toBe(60);
});

const level = fc.integer({ min: 1, max: 20 });
const prior = fc.oneof(fc.nat(12), fc.nat(5000));

test("every award equals the formula worked in whole numbers", () => {
  const property = fc.property(level, level, prior, (killer, victim, kills) => {
    const gap = Math.min(5, Math.max(0, killer - victim));
    expect(pay(killer, victim, kills)).toBe(
      Number(BigInt(10 * victim * (5 - gap)) >> BigInt(kills)),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test("an award never rises with the killer's level or with repeats, or falls with the victim's", () => {
  const property = fc.property(level, level, prior, (killer, victim, kills) => {
    const honor = pay(killer, victim, kills);
    expect(pay(killer + 1, victim, kills)).toBeLessThanOrEqual(honor);
    expect(pay(killer, victim, kills + 1)).toBe(Math.floor(honor / 2));
    expect(pay(killer, victim + 1, kills)).toBeGreaterThanOrEqual(honor);
  });
  fc.assert(property, SEEDED);
});
