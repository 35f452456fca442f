/** The measures in docs/farming.md: that the ladder ranks skill, and the audit finds thrown duels. */
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { afterMatch, newcomerSkill, scoreOf } from "../../src/core/honor/rating.js";
import { kittedClasses } from "../../src/rules/balance/melees.js";
import { playSeries } from "../../src/rules/balance/series.js";
import { always, randomPresses } from "../../src/rules/balance/strategies.js";
import { seededDice, sum } from "../../src/rules/dice.js";
import { duelSetup } from "../../src/rules/duel/setup.js";
import { BEATS } from "../../src/rules/duel/stances.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { playAbusedMonth } from "./month.js";

const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 0);
const PLAYERS = 8;
const DUELS_EACH = 120;

/** While either is off balance, takes the stance that the barred one would have beaten. */
function ruleOfThumb(turn) {
  const { seats } = turn.state;
  const barred = seats[1 - turn.seat].offBalance ?? seats[turn.seat].offBalance;
  return barred ? always(BEATS[barred])(turn) : randomPresses(turn);
}

/** Spearman's, against the order of the list. Equal scores share their ranks. */
function rankCorrelation(scores) {
  const middle = (scores.length - 1) / 2;
  const ranks = scores.map((own) => sum(scores.map((other) => Math.sign(own - other))) / 2);
  const places = scores.map((_, place) => place - middle);
  const dot = (a, b) => sum(a.map((value, n) => value * b[n]));
  return dot(ranks, places) / Math.sqrt(dot(ranks, ranks) * dot(places, places));
}

/**
 * Duels by the rules alone, between fighters in their kit. Player n follows the rule of thumb in n
 * rounds of 7, and the keenest is drawn four times as readily as the least keen.
 */
function ratedOrder(seed) {
  const [random, dice] = [seedrandom(`rating ${seed}`), seededDice(`rating ${seed}`)];
  const [fighter] = kittedClasses(1, DEFAULT_RULES);
  const setup = duelSetup([fighter, fighter], DEFAULT_RULES);
  const players = Array.from({ length: PLAYERS }, (_, n) => ({
    play: (turn) => (random() < n / (PLAYERS - 1) ? ruleOfThumb : randomPresses)(turn),
    skill: newcomerSkill(),
    lot: random(),
  }));
  const hat = players
    .toSorted((a, b) => a.lot - b.lot)
    .flatMap((one, n) => Array(1 + Math.floor(n / 2)).fill(one));
  const drawn = (from) => from[Math.floor(random() * from.length)];
  for (let duel = 0; duel < (PLAYERS * DUELS_EACH) / 2; duel++) {
    const first = drawn(hat);
    const second = drawn(hat.filter((one) => one !== first));
    const { wins, draws } = playSeries(setup, [first.play, second.play], 1, dice);
    const result = { winner: draws ? null : 1 - wins, wounded: !draws };
    [first.skill, second.skill] = afterMatch([first.skill, second.skill], result);
  }
  return rankCorrelation(players.map(({ skill }) => scoreOf(skill)));
}

function meanCorrelation(seeds) {
  return sum(Array.from({ length: seeds }, (_, n) => ratedOrder(n + 1))) / seeds;
}

test("in a week the presser falls behind, and the audit lists nobody honest", () => {
  const { presserHonor, medianHonor, honestListed } = playAbusedMonth({ seed: 1, days: 7 });
  expect(presserHonor).toBeLessThan(medianHonor);
  expect(honestListed).toBe(0);
});

describe.runIf(SEEDS > 0)("in full", { timeout: SEEDS * 300_000 }, () => {
  test("the rating's rank correlation with skill is 0.7, over 300 seeds", () => {
    const correlation = meanCorrelation(300);
    console.log(`Rank correlation: ${correlation.toFixed(3)}`);
    expect(correlation).toBeGreaterThanOrEqual(0.7);
  });

  test("a month puts the random presser below the median, and the audit lists only the ring", () => {
    const months = Array.from({ length: SEEDS }, (_, n) => {
      const month = playAbusedMonth({ seed: n + 1 });
      console.log(JSON.stringify(month));
      return month;
    });
    const share = (holds) => months.filter(holds).length / SEEDS;
    expect(share(({ presserHonor, medianHonor }) => presserHonor < medianHonor)).toBe(1);
    expect(share(({ throwersListed }) => throwersListed.length > 0)).toBeGreaterThanOrEqual(0.9);
    expect(share(({ bestListed }) => bestListed)).toBeLessThanOrEqual(0.1);
  });
});
