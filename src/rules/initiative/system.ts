import { type Dice, type DiceSpec, rollEach, sum } from "../dice.js";
import type { Pair, Seat } from "../fighter.js";
import { needOf, type Term } from "../terms.js";

export interface Entrant {
  side: Seat;
  /** A monster has none: where the score itself counts, it rolls 3d6. */
  dex: number | null;
  dexBonus: number;
  /** This round's weapon speed or casting time. */
  speed: number;
}

/** The number that one fighter or one side is ranked by. */
export interface InitiativeRoll {
  dice?: DiceSpec;
  faces: number[];
  terms: Term[];
  total: number;
  /** The d6s rolled to break a tie. */
  ties: number[];
}

export interface TurnOrder {
  /** Places in the list of entrants, the first to act first. */
  order: number[];
  fighters?: InitiativeRoll[];
  sides?: Pair<InitiativeRoll>;
}

/** One way to order any number of fighters on two sides. */
export interface Initiative {
  /** If not, the first round's order holds for the whole fight. */
  everyRound: boolean;
  /** The lowest total goes first, and not the highest. */
  lowFirst?: true;
  roll(entrants: readonly Entrant[], dice: Dice): TurnOrder;
}

export function rollInitiative(
  dice: Dice,
  spec: DiceSpec,
  terms: readonly Term[] = [],
): InitiativeRoll {
  const faces = rollEach(dice, spec);
  const counted = terms.filter(({ value }) => value !== 0);
  return { dice: spec, faces, terms: counted, total: sum(faces) + needOf(counted), ties: [] };
}

function sortBreakingTies(
  group: readonly InitiativeRoll[],
  score: (roll: InitiativeRoll) => number,
  dice: Dice,
): InitiativeRoll[] {
  const scores = group.map(score);
  const breakTie = ({ ties }: InitiativeRoll): number => {
    const face = dice.roll(6);
    ties.push(face);
    return face;
  };
  const ranked: InitiativeRoll[] = [];
  let above = Number.POSITIVE_INFINITY;
  while (ranked.length < group.length) {
    const best = Math.max(...scores.filter((value) => value < above));
    const tied = group.filter((_, place) => scores[place] === best);
    ranked.push(...(tied.length === 1 ? tied : sortBreakingTies(tied, breakTie, dice)));
    above = best;
  }
  return ranked;
}

/** Indexes into `rolls`, the first to act first. Ties are broken with d6s, recorded in `ties`. */
export function turnOrderOf(
  rolls: readonly InitiativeRoll[],
  first: "high" | "low",
  dice: Dice,
): number[] {
  const [a, b] = rolls;
  // A fast path for two fighters with no tie, which the simulator runs millions of times.
  if (a && b && rolls.length === 2 && a.total !== b.total) {
    return a.total > b.total === (first === "high") ? [0, 1] : [1, 0];
  }
  const ranked = sortBreakingTies(rolls, ({ total }) => (first === "high" ? total : -total), dice);
  return ranked.map((each) => rolls.indexOf(each));
}
