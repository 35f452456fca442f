/** Simulated players of a melee, who differ only in whom they attack. */
import { type Dice, pick, sum } from "../dice.js";
import { stanceOf } from "../duel/moves.js";
import { BEATS } from "../duel/stances.js";
import { defaultTarget, type Order, openMovesOf } from "../melee/orders.js";
import { at, type MeleeSetup, type Place } from "../melee/setup.js";
import { asDuel, type MeleeState, targetsOf } from "../melee/state.js";
import type { MeleeRound } from "../melee/step.js";
import { oneTap } from "./strategies.js";

/** What one fighter can see when it chooses. */
export interface Outlook {
  setup: MeleeSetup;
  state: MeleeState;
  rounds: readonly MeleeRound[];
  place: Place;
  dice: Dice;
}

export type Targeting = (outlook: Outlook) => Place;

const opposite: Targeting = ({ setup, state, place }) => defaultTarget(setup, state, place);

/** The foe with the least score, the first on a tie, so that partners agree. */
function least(score: (outlook: Outlook, foe: Place) => number): Targeting {
  return (outlook) => {
    const foes = targetsOf(outlook.setup, outlook.state, outlook.place);
    const scores = foes.map((foe) => score(outlook, foe));
    return at(foes, scores.indexOf(Math.min(...scores)));
  };
}

function hpOf({ state }: Outlook, foe: Place): number {
  return at(state.fighters, foe).condition.hp;
}

function damageBy({ rounds }: Outlook, foe: Place): number {
  const events = rounds.flatMap(({ turns }) =>
    turns.flatMap(({ actor, target, events }) => (actor === foe && target !== foe ? events : [])),
  );
  return sum(events.map((event) => ("hp" in event ? Math.max(0, event.hp[0] - event.hp[1]) : 0)));
}

/** Whether the foe is off balance, and the stance that cannot then be beaten is open. */
function isExposed({ state, place }: Outlook, foe: Place): boolean {
  const { offBalance } = at(state.fighters, foe);
  return offBalance !== undefined && BEATS[offBalance] !== at(state.fighters, place).offBalance;
}

/** Larger than any hit points. Subtracting it from a foe's score gives that foe priority. */
const FIRST = 100_000;

export const TARGETINGS = {
  opposite,
  weakest: least(hpOf),
  "same foe": least(() => 0),
  threat: least((outlook, foe) => -damageBy(outlook, foe)),
  attacker: (outlook) => {
    const { setup, state, rounds, place } = outlook;
    const turns = rounds.at(-1)?.turns ?? [];
    const attacker = targetsOf(setup, state, place).find((foe) =>
      turns.some(({ actor, target }) => actor === foe && target === place),
    );
    return attacker ?? opposite(outlook);
  },
  random: ({ setup, state, place, dice }) => pick(targetsOf(setup, state, place), dice),
  "off balance": least(
    (outlook, foe) => hpOf(outlook, foe) - (isExposed(outlook, foe) ? FIRST : 0),
  ),
  /** The foe opposite, unless only another is off balance. */
  opportunist: least(
    (outlook, foe) => -2 * Number(isExposed(outlook, foe)) - Number(foe === opposite(outlook)),
  ),
  /** The foe opposite, until some foe is down to a third. */
  finisher: least((outlook, foe) => {
    const hp = hpOf(outlook, foe);
    if (3 * hp <= at(outlook.setup.duellists, foe).fighter.maxHp) return hp - FIRST;
    return foe === opposite(outlook) ? -1 : 0;
  }),
} satisfies Record<string, Targeting>;

export type TargetingName = keyof typeof TARGETINGS;
export const TARGETING_NAMES = Object.keys(TARGETINGS) as readonly TargetingName[];

/** Any button, but against a foe who is off balance, one in the stance that cannot be beaten. */
export function orderBy(targeting: Targeting, outlook: Outlook): Order {
  const { setup, state, place, dice } = outlook;
  const target = targeting(outlook);
  const moves = oneTap(
    asDuel(setup, state, place, target).setup,
    0,
    openMovesOf(setup, state, place),
  );
  const { offBalance } = at(state.fighters, target);
  const safe = moves.filter((move) => offBalance && stanceOf(move) === BEATS[offBalance]);
  return { move: pick(safe.length > 0 ? safe : moves, dice), target };
}
