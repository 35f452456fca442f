/** The quick part of `simulate --gauntlet`, and its way of judging relics on runs whose truth is known. */
import { describe, expect, test } from "vitest";
import { bestOrder, draftsWell, relicShares } from "../../src/rules/balance/gauntlet/drafting.js";
import { runGauntlets } from "../../src/rules/balance/gauntlet/report.js";
import { isCleared, type PlayedRun, tapsOf } from "../../src/rules/balance/gauntlet/runs.js";
import { fitWorth } from "../../src/rules/balance/gauntlet/worth.js";
import { CLASS_NAMES, type ClassName } from "../../src/rules/classes/index.js";
import { pick, quickDice } from "../../src/rules/dice.js";
import { FIGHTS, foesOf, offerAfter } from "../../src/rules/gauntlet/index.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import type { RelicName } from "../../src/rules/relics/index.js";

describe("in the real engine, with relics taken at random", () => {
  const play = (way: "training" | "random", tier: number): PlayedRun[] =>
    CLASS_NAMES.flatMap((className) =>
      runGauntlets({ way, rules: DEFAULT_RULES, className, tier, runs: 30, seed: "quick" }),
    );
  const cleared = (runs: PlayedRun[]): number => runs.filter(isCleared).length / runs.length;

  test("random taps seldom clear tier 1", () => {
    expect(cleared(play("random", 1))).toBeLessThan(0.15);
  });

  test("knowing the habits often clears tier 1, in 35 to 60 taps, and seldom tier 5", () => {
    const [first, last] = [play("training", 1), play("training", 5)];
    // Drafting well adds about ten points, which takes the whole report to measure.
    expect(cleared(first)).toBeGreaterThan(0.35);
    expect(cleared(first)).toBeLessThan(0.65);
    expect(cleared(last)).toBeGreaterThan(0.02);
    expect(cleared(last)).toBeLessThan(0.25);
    const taps = first
      .filter(isCleared)
      .map(tapsOf)
      .sort((a, b) => a - b);
    expect(taps[taps.length >> 1]).toBeGreaterThanOrEqual(35);
    expect(taps[taps.length >> 1]).toBeLessThanOrEqual(60);
  });
});

describe("on made-up runs", () => {
  /** Each fight's margin is noise, and what `gain` gives for each relic held. */
  function madeUp(
    seed: string,
    gain: (relic: RelicName, className: ClassName) => number,
  ): PlayedRun[] {
    const dice = quickDice(seed);
    return Array.from({ length: 600 }, (_, number) => {
      const [own, className] = [`${seed}:${number}`, pick(["mage", "rogue"] as const, dice)];
      const relics: RelicName[] = [];
      for (let wins = 1; wins < FIGHTS; wins++)
        relics.push(pick(offerAfter(own, 3, wins, relics), dice));
      const foes = foesOf(own, 3);
      const fights = foes.map((_foe, index) => {
        const luck = (dice.roll(101) - 41) / 100;
        const margin = relics
          .slice(0, index)
          .reduce((total, relic) => total + gain(relic, className), luck);
        return { won: margin > 0, rounds: 5, margin };
      });
      return { className, tier: 3, seed: own, foes, relics, fights };
    });
  }

  test("noise alone does not make every relic the best in a tenth of its offers", () => {
    const judges = ["a", "b"].map((seed) => fitWorth(madeUp(seed, () => 0)));
    const shares = relicShares(
      madeUp("c", () => 0),
      judges,
    );
    expect(shares.filter(({ best }) => best < 0.1).length).toBeGreaterThan(shares.length / 2);
  });

  test("drafting finds what suits a class, and the fixed order what suits all", () => {
    const runs = madeUp("a", (relic, className) => {
      if (relic === "old crown") return className === "mage" ? 0.5 : -0.5;
      return relic === "clover" ? 0.4 : 0;
    });
    const worth = fitWorth(runs);
    const taken = (className: ClassName): RelicName =>
      draftsWell(worth)(
        {
          run: { className, tier: 3, foes: foesOf("b", 3) },
          held: [],
          relics: ["old crown", "chalice"],
        },
        quickDice(""),
      );
    expect([taken("mage"), taken("rogue")]).toEqual(["old crown", "chalice"]);
    expect(bestOrder(worth, runs.slice(0, 100)).slice(0, 3)).toContain("clover");
  });
});
