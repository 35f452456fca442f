import { expect, test } from "vitest";
import { playSeries, pooled, winRate } from "../../src/rules/balance/series.js";
import { randomPresses } from "../../src/rules/balance/strategies.js";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { compare } from "../../src/rules/comparison.js";
import { seededDice } from "../../src/rules/dice.js";
import { duelSetup } from "../../src/rules/duel/setup.js";
import { kitted } from "../../src/rules/kits.js";
import { relicsOn } from "../../src/rules/loot/collection.js";
import { PIECE_NAMES, type PieceName } from "../../src/rules/loot/pieces.js";
import { relicOfPiece } from "../../src/rules/loot/tempering.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { gainOf } from "../../src/rules/relics/clauses.js";
import { RELICS } from "../../src/rules/relics/index.js";

const KITS = CLASS_NAMES.map((className) => kitted(className, 5, DEFAULT_RULES));

/** Each class with these pieces' relics, against itself with none. */
function against(pieces: PieceName[], duelsPerClass: number) {
  const dice = seededDice(`named gear:${pieces}`);
  const series = pooled(
    KITS.map((kit) => {
      const setup = duelSetup([{ ...kit, relics: pieces.map(relicOfPiece) }, kit], DEFAULT_RULES);
      return playSeries(setup, [randomPresses, randomPresses], duelsPerClass, dice);
    }),
  );
  return { ...winRate(series), roundOne: (series.lengths[1] ?? 0) / series.duels };
}

test("one piece helps, and does not decide a duel between equals", () => {
  const rates = PIECE_NAMES.map((piece) => ({ piece, ...against([piece], 40) }));
  expect(rates.filter(({ low, high }) => low > 0.62 || high < 0.5)).toEqual([]);
  const mean = rates.reduce((total, { rate }) => total + rate, 0) / rates.length;
  expect(mean).toBeGreaterThan(0.53);
  expect(mean).toBeLessThan(0.59);
});

test.each<[PieceName[]]>([
  [["snaggletooth", "widow's patience", "battle cry"]],
  [["moonhowl", "dust of kings", "winter's hunger"]],
  [["fallen sky", "dust of kings", "final answer"]],
])("%s leave the foe a chance, and a second round", (pieces) => {
  const { rate, roundOne } = against(pieces, 150);
  expect(rate).toBeLessThan(0.78);
  expect(roundOne).toBeLessThan(0.05);
});

test.each(PIECE_NAMES)("%s has each number of its relic, and none that is stronger", (piece) => {
  const { name, clauses } = relicOfPiece(piece);
  const full = RELICS[name].clauses;
  expect(gainOf(clauses)).toBeLessThanOrEqual(gainOf(full));
  expect(clauses.filter((clause) => "percent" in clause && clause.percent < 1)).toEqual([]);
  expect(clauses.filter(({ uses }) => uses).length).toBeLessThanOrEqual(1);
  for (const [place, { uses = Infinity }] of clauses.entries())
    expect(uses).toBeLessThanOrEqual(full[place]?.uses ?? Infinity);
});

test("of two pieces with one relic the rarer counts, and is a gain over the other", () => {
  const { sheet } = kitted("fighter", 5, DEFAULT_RULES);
  const fine = { ...sheet, shield: true, pieces: { shield: "dinner bell" } } as const;
  const both = { ...fine, pieces: { ...fine.pieces, weapon: "distant thunder" } } as const;
  expect(relicsOn(both, DEFAULT_RULES)).toEqual([relicOfPiece("distant thunder")]);
  expect(compare({ sheet: fine }, { sheet: both }, DEFAULT_RULES)).toMatchObject({
    overall: "better",
    relics: { gained: ["storm jar"], lost: [] },
  });
});
