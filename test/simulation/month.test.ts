import { describe, expect, test } from "vitest";
import { PIECE_NAMES } from "../../src/rules/loot/pieces.js";
import { median } from "./habits.js";
import { playLootMonth, playMonth } from "./month.js";

/** Whole months for four players. Larger servers take longer, and get fewer. */
const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 0);

function expectFairLadder(month, size) {
  const { lateWins, hunterHonor, medianHonor, saving, offLedger } = month;
  expect(lateWins.paid / lateWins.won).toBeGreaterThanOrEqual(0.8);
  expect(hunterHonor).toBeGreaterThan(0);
  expect(hunterHonor).toBeLessThan(medianHonor);
  expect(saving).toBeGreaterThan(size / 2);
  expect(offLedger).toEqual([]);
}

/** Plays the months, and prints their row of the table in docs/balance.md. */
function measure(size, seeds, duelsADay) {
  const months = Array.from({ length: seeds }, (_, n) =>
    playMonth({ size, duelsADay, seed: n + 1 }),
  );
  const total = (figure) => months.reduce((sum, month) => sum + figure(month), 0);
  const middle = (name) =>
    Math.round(median(months.map((month) => month[name]))).toLocaleString("en");
  const paid = total(({ lateWins }) => lateWins.paid) / total(({ lateWins }) => lateWins.won);
  const cells = [
    size,
    duelsADay,
    `${Math.floor(100 * paid)}%`,
    `${total(({ bestLeads }) => Number(bestLeads))} of ${seeds}`,
    `${middle("medianHonor")} (${middle("medianFromDuels")})`,
    middle("hunterHonor"),
    `${total(({ saving }) => saving)} of ${size * seeds}`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  return months;
}

test("nine days of four players: duels still pay, sleepers pay less, and there is more to buy", () => {
  expectFairLadder(playMonth({ size: 4, seed: 1, days: 9 }), 4);
});

test(
  "a month's loot is seldom a potion, and there is still more to find",
  () => {
    const months = Array.from({ length: SEEDS || 1 }, (_, n) =>
      playLootMonth({ size: 4, seed: n + 1 }),
    );
    const [drops, finds] = ["drops", "finds"].map((part) => months.flatMap((month) => month[part]));
    const share = (pattern, fromDay = 1) => {
      const counted = drops.filter(({ day }) => day >= fromDay);
      return counted.filter(({ name }) => pattern.test(name)).length / counted.length;
    };
    const figures = {
      potions: share(/potion|elixir/),
      latePotions: share(/potion|elixir/, 24),
      purses: share(/purse/),
      pieces: share(/^[A-Z]/),
      foundLately: finds.filter(({ lately }) => lately > 0).length / finds.length,
      leastToFind: Math.min(...finds.map(({ toFind }) => toFind)),
      medianToFind: median(finds.map(({ toFind }) => toFind)),
    };
    if (SEEDS) console.log(drops.length, "drops", figures);
    expect(Math.max(figures.potions, figures.latePotions)).toBeLessThan(0.4);
    expect(figures.foundLately).toBeGreaterThan(0.8);
    expect(figures.leastToFind).toBeGreaterThan(PIECE_NAMES.length / 3);
  },
  60_000 * (SEEDS || 1),
);

describe.runIf(SEEDS > 0)("a month", { timeout: SEEDS * 300_000 }, () => {
  test("of four players is won by the best in 7 seeds of 10", () => {
    const months = measure(4, SEEDS, 4);
    for (const month of months) expectFairLadder(month, 4);
    expect(months.filter(({ bestLeads }) => bestLeads).length / SEEDS).toBeGreaterThanOrEqual(0.7);
  });

  test.each([
    [8, Math.ceil(SEEDS / 4)],
    [30, Math.ceil(SEEDS / 10)],
  ])("of %i players", (size, seeds) => {
    for (const month of measure(size, seeds, 4)) expectFairLadder(month, size);
  });

  // A perfect hunter of sleepers can pass the median here, as docs/balance.md says.
  test("at only two duels a day still pays for its wins", () => {
    for (const { lateWins } of measure(8, Math.ceil(SEEDS / 10), 2))
      expect(lateWins.paid / lateWins.won).toBeGreaterThanOrEqual(0.8);
  });
});
