/** The ways to decide who acts first. A new one is a record here, and its name in `TABLE`. */
import {
  type Dice,
  type DiceSpec,
  d,
  minus,
  needOf,
  plus,
  rollEach,
  sum,
  type Term,
} from "./dice.js";
import type { Pair, Seat } from "./fighter.js";

/** What a system needs to know of one fighter. */
export interface InitiativeInput {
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
  /** Places in the list of inputs, the first to act first. */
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
  roll(inputs: readonly InitiativeInput[], dice: Dice): TurnOrder;
}

function rollInitiative(dice: Dice, spec: DiceSpec, terms: readonly Term[] = []): InitiativeRoll {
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
function turnOrderOf(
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

const countUp: Initiative = {
  everyRound: true,
  lowFirst: true,
  roll: (inputs, dice) => {
    const fighters = inputs.map(({ dexBonus, speed }) =>
      rollInitiative(dice, d(10), [minus("dex", dexBonus), plus("speed", speed)]),
    );
    return { order: turnOrderOf(fighters, "low", dice), fighters };
  },
};

const d20: Initiative = {
  everyRound: false,
  roll: (inputs, dice) => {
    const fighters = inputs.map(({ dexBonus }) =>
      rollInitiative(dice, d(20), [plus("dex", dexBonus)]),
    );
    return { order: turnOrderOf(fighters, "high", dice), fighters };
  },
};

const dexterity: Initiative = {
  everyRound: false,
  roll: (inputs, dice) => {
    const fighters = inputs.map(({ dex }) =>
      dex === null
        ? rollInitiative(dice, d(6, 0, 3))
        : { faces: [], terms: [plus("dex", dex)], total: dex, ties: [] },
    );
    return { order: turnOrderOf(fighters, "high", dice), fighters };
  },
};

const rollOff: Initiative = {
  everyRound: false,
  roll: (inputs, dice) => {
    const table = dexterity.roll(inputs, dice);
    const sides = [rollInitiative(dice, d(6)), rollInitiative(dice, d(6))] as const;
    const [winner] = turnOrderOf(sides, "high", dice);
    const start = table.order.findIndex((place) => inputs[place]?.side === winner);
    const order = [...table.order.slice(start), ...table.order.slice(0, start)];
    return { ...table, order, sides };
  },
};

const side: Initiative = {
  everyRound: true,
  roll: (inputs, dice) => {
    const rollFor = (seat: Seat): InitiativeRoll => {
      const alone = inputs.length === 2 ? inputs.find(({ side }) => side === seat) : undefined;
      return rollInitiative(dice, d(6), [plus("dex", alone?.dexBonus ?? 0)]);
    };
    const sides = [rollFor(0), rollFor(1)] as const;
    const order = turnOrderOf(sides, "high", dice).flatMap((seat) =>
      inputs.flatMap(({ side }, place) => (side === seat ? [place] : [])),
    );
    return { order, sides };
  },
};

const TABLE = { "count-up": countUp, d20, dexterity, "roll-off": rollOff, side };

export type InitiativeName = keyof typeof TABLE;
export const INITIATIVES: Readonly<Record<InitiativeName, Initiative>> = TABLE;
export const INITIATIVE_NAMES = Object.keys(TABLE) as readonly InitiativeName[];
