/**
 * Fits a shade's weights to its owner's choices. A stance's weight is the product of two factors:
 * a liking for that stance, and a liking for that shift after that outcome (or for that opening).
 * So a habit of either kind is learned from every round that shows it.
 */
import { sum } from "../dice.js";
import { STANCES, type Stance } from "../duel/stances.js";
import type { Choice } from "./choices.js";
import { byStance, type Mix, type Previous, SHIFTS, shifted, type Weights } from "./mix.js";
import { tellsIn } from "./tells.js";

/** A shade learns from no more of the latest duels, so a habit that is mended fades. */
export const DUELS_LEARNED = 20;

/** Imagined choices that favour nothing, added to each factor's evidence. */
const PRIOR = 2;
const PASSES = 6;

/** With this many choices, about two duels' worth, a shade is halfway from an even mix to the fit. */
const HALF_TRUSTED = 12;

/** Each factor's name, and its value. One that is missing is 1. */
type Factors = Map<string, number>;
type FactorOf = (previous: Previous, stance: Stance) => string;

const stanceFactor: FactorOf = (_previous, stance) => stance;

const situationFactor: FactorOf = (previous, stance) =>
  previous
    ? `${previous.outcome} ${SHIFTS.find((shift) => shifted(previous.own, shift) === stance)}`
    : `opening ${stance}`;

function chancesOf(factors: Factors, previous: Previous, open: readonly Stance[]): Weights {
  const weights = byStance((stance) =>
    open.includes(stance)
      ? (factors.get(stance) ?? 1) * (factors.get(situationFactor(previous, stance)) ?? 1)
      : 0,
  );
  const total = sum(Object.values(weights));
  return byStance((stance) => weights[stance] / total);
}

/** Choices that were made in the same situation, counted. */
type Tally = Omit<Choice, "stance"> & { taken: Weights };

function tallied(choices: readonly Choice[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { previous, open, stance } of choices) {
    const key = `${previous?.own} ${previous?.outcome} ${open.length}`;
    const tally = tallies.get(key) ?? { previous, open, taken: byStance(() => 0) };
    tally.taken[stance]++;
    tallies.set(key, tally);
  }
  return [...tallies.values()];
}

/** One step of iterative scaling: each factor moves by how often it was seen over how often expected. */
function rescale(factors: Factors, tallies: readonly Tally[], factorOf: FactorOf): void {
  const evidence = new Map<string, { seen: number; expected: number }>();
  for (const { previous, open, taken } of tallies) {
    const chances = chancesOf(factors, previous, open);
    const count = sum(Object.values(taken));
    for (const stance of open) {
      const name = factorOf(previous, stance);
      const { seen, expected } = evidence.get(name) ?? { seen: 0, expected: 0 };
      evidence.set(name, {
        seen: seen + taken[stance],
        expected: expected + count * chances[stance],
      });
    }
  }
  for (const [name, { seen, expected }] of evidence) {
    factors.set(name, (seen + PRIOR) / (expected / (factors.get(name) ?? 1) + PRIOR));
  }
}

export function learnMix(choices: readonly Choice[]): Mix {
  const tallies = tallied(choices);
  const factors: Factors = new Map();
  for (let pass = 0; pass < PASSES; pass++) {
    rescale(factors, tallies, stanceFactor);
    rescale(factors, tallies, situationFactor);
  }
  const trust = choices.length ** 2 / (choices.length ** 2 + HALF_TRUSTED ** 2);
  const percents = (previous: Previous): Weights => {
    const chances = chancesOf(factors, previous, STANCES);
    const blended = (stance: Stance): number =>
      trust * chances[stance] + (1 - trust) / STANCES.length;
    return byStance((stance) => Math.max(1, Math.round(100 * blended(stance))));
  };
  const [tell] = tellsIn(choices);
  return {
    kind: "mix",
    opening: percents(null),
    after: byStance((own) => ({
      won: percents({ own, outcome: "won" }),
      tied: percents({ own, outcome: "tied" }),
      lost: percents({ own, outcome: "lost" }),
    })),
    ...(tell && { tell }),
  };
}
