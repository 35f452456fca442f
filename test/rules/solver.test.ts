import { describe, expect, test } from "vitest";
import { setupFor } from "../../src/rules/balance/gear-search.js";
import { playSeries, winRate } from "../../src/rules/balance/series.js";
import { solveGame, WIDTH } from "../../src/rules/balance/solver/matrix-game.js";
import { POINTS, Solution } from "../../src/rules/balance/solver/solution.js";
import { solved } from "../../src/rules/balance/strategies.js";
import { STARTING_GOLD } from "../../src/rules/career.js";
import { seededDice, sum } from "../../src/rules/dice.js";
import { moveRefusal } from "../../src/rules/duel/moves.js";
import { techniquesAt } from "../../src/rules/duel/techniques.js";
import { newSheet } from "../../src/rules/fighter.js";
import { planKit } from "../../src/rules/kits.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";

/** Two classes in their kits. */
function pairing(classNames, level, rules = DEFAULT_RULES) {
  const loadouts = classNames.map((className) => ({
    sheet: planKit(newSheet({ className, level }), STARTING_GOLD, [], rules).sheet,
    potions: 0,
    techniques: techniquesAt(level),
  }));
  return setupFor(loadouts, rules);
}

describe("one round's game", () => {
  function solve(table) {
    const payoffs = new Float64Array(WIDTH * WIDTH);
    for (const [row, cells] of table.entries()) payoffs.set(cells, row * WIDTH);
    const mixes = [[], []];
    return { value: solveGame(payoffs, table.length, table[0].length, mixes), mixes };
  }

  test("rock, paper and scissors are each played a third of the time", () => {
    const { value, mixes } = solve([
      [0.5, 0, 1],
      [1, 0.5, 0],
      [0, 1, 0.5],
    ]);
    expect(value).toBeCloseTo(0.5);
    for (const chance of mixes.flat()) expect(chance).toBeCloseTo(1 / 3);
  });

  test("neither side can gain by leaving its mix, in games of every size, ties among them", () => {
    const dice = seededDice("games");
    for (let game = 0; game < 2000; game++) {
      const [width, steps] = [dice.roll(WIDTH), game % 2 ? 2 : 1000];
      const table = Array.from({ length: dice.roll(WIDTH) }, () =>
        Array.from({ length: width }, () => (dice.roll(steps + 1) - 1) / steps),
      );
      const { value, mixes } = solve(table);
      const rows = table.map((cells) => sum(cells.map((cell, at) => cell * mixes[1][at])));
      const columns = table[0].map((_, at) =>
        sum(table.map((cells, row) => cells[at] * mixes[0][row])),
      );
      expect(Math.max(...rows)).toBeCloseTo(value, 6);
      expect(Math.min(...columns)).toBeCloseTo(value, 6);
    }
  });
});

describe("a solved duel", () => {
  test.each([
    [["fighter", "rogue"], 1, {}],
    [["cleric", "mage"], 5, {}],
    [["barbarian", "ranger"], 10, {}],
    [["rogue", "mage"], 5, { ruleset: "evasion" }],
    [["cleric", "barbarian"], 3, { ruleset: "matrix" }],
  ])("%j at level %i %j ends in the engine as the solver expects", (classNames, level, rules) => {
    const setup = pairing(classNames, level, { ...DEFAULT_RULES, ...rules });
    const solution = new Solution(setup, POINTS.fine);
    const best = solved(solution);
    const { rate } = winRate(playSeries(setup, [best, best], 3000, seededDice("engine")));
    expect(Math.abs(rate - solution.value)).toBeLessThan(0.03);
  });

  test.each(["cleric", "rogue"])("gives a %s nothing for its seat", (className) => {
    expect(new Solution(pairing([className, className], 3), POINTS.rough).value).toBeCloseTo(
      0.5,
      2,
    );
  });

  test.each([
    [["fighter", "rogue"], 5],
    [["mage", "barbarian"], 3],
    [["ranger", "cleric"], 3],
  ])(
    "%j at level %i: the best reply, at every hit point, gains under half a point",
    (classNames, level) => {
      const setup = pairing(classNames, level);
      const policy = new Solution(setup, POINTS.fine);
      const reply = new Solution(
        setup,
        Number.POSITIVE_INFINITY,
        (position, posture) => policy.decisionAt(position, posture).mixes[1].chances,
      );
      const gain = reply.value - new Solution(setup, Number.POSITIVE_INFINITY).value;
      expect(gain).toBeGreaterThan(-0.002);
      expect(gain).toBeLessThan(0.005);
    },
  );

  test.each(["shield", "mirror image", "acid arrow"])(
    "a mage who opens with %s, which the solver leaves out, does no better",
    (spell) => {
      for (const foe of ["barbarian", "mage"]) {
        const setup = pairing(["mage", foe], 5);
        const best = solved(new Solution(setup, POINTS.rough));
        const opens = (turn) => {
          if (turn.state.last) return best(turn);
          expect(moveRefusal(setup, turn.state, 0, spell)).toBeFalsy();
          return spell;
        };
        const rate = (player) =>
          winRate(playSeries(setup, [player, best], 1500, seededDice(spell))).rate;
        expect(rate(opens), foe).toBeLessThan(rate(best));
      }
    },
  );
});
