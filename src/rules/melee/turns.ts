/** The order and the turns of one round. Each turn is a two-seat bout, fought by the duel's rules. */

import { type Bout, openBout } from "../bout.js";
import { type Dice, plus, unlessZero } from "../dice.js";
import type { Round } from "../duel/blows.js";
import { isBloodied } from "../duel/habit.js";
import type { Move } from "../duel/moves.js";
import { dexBonus, type Read, readOf } from "../duel/read.js";
import { seatAfter } from "../duel/step.js";
import { speedOf, takeTurn } from "../duel/turn.js";
import type { FightEvent } from "../events.js";
import { foeOf, type Pair, type Seat } from "../fighter.js";
import { INITIATIVES, type InitiativeInput, type InitiativeRoll } from "../initiative.js";
import { ageSpells, burnAcid } from "../magic/lingering.js";
import type { Combatant } from "../plan.js";
import { afterRelics, noteTieWon, raiseFallen, relicActs } from "../relics/acts.js";
import { hasRelics } from "../relics/index.js";
import { defaultTarget, isIdle, isIdleRound, type Order, type Orders } from "./orders.js";
import { at, type MeleeSetup, oppositeOf, type Place, placesOf, teamOf } from "./setup.js";
import { asDuel, isStanding, type MeleeState, standing } from "./state.js";

/**
 * In `read` and `events`, seat 0 is the actor and seat 1 the target. Acid that burns as the round
 * opens is a turn with no read, whose target is its actor.
 */
export interface MeleeTurn {
  actor: Place;
  target: Place;
  /** The target that was ordered, if it fell before this turn. */
  insteadOf?: Place;
  /** Added to the need of the actor's rolls to hit, as the term `crowded`. Absent when it is 0. */
  crowded?: number;
  read: Read | null;
  events: FightEvent[];
}

/** A round in progress. `before` is the state in which the orders were given; turns mutate `now`. */
interface RoundInProgress {
  setup: MeleeSetup;
  before: MeleeState;
  now: MeleeState;
  orders: Orders;
  dice: Dice;
  hurt: Set<Place>;
  turns: MeleeTurn[];
}

/** The team left standing, once the other has fallen. */
export function victorsOf(setup: MeleeSetup, state: MeleeState): Seat | undefined {
  if (standing(setup, state, 1).length === 0) return 0;
  return standing(setup, state, 0).length === 0 ? 1 : undefined;
}

/** Runs `act` on a bout between two fighters, and keeps what it did to them. */
function inBout(
  round: RoundInProgress,
  actor: Place,
  target: Place,
  act: (bout: Bout) => void,
): FightEvent[] {
  const { setup, now, dice, hurt } = round;
  const combatant = (place: Place): Combatant => ({
    fighter: at(setup.duellists, place).fighter,
    condition: at(now.fighters, place).condition,
  });
  const bout = openBout([combatant(actor), combatant(target)], setup.rules, dice);
  bout.hurt = [hurt.has(actor), hurt.has(target)];
  act(bout);
  for (const seat of [0, 1] as const) {
    const place = seat === 0 ? actor : target;
    const fighter = at(now.fighters, place);
    const wounded = fighter.wounded || bout.hurt[seat];
    now.fighters[place] = { ...fighter, condition: bout.sides[seat].condition, wounded };
    if (bout.hurt[seat]) hurt.add(place);
  }
  return bout.events;
}

/** One who yields fights that round as if they had missed it. */
function moveOf({ orders }: RoundInProgress, place: Place): Move {
  const { move } = orders[place] as Order;
  return isIdle(move) ? "missed" : move;
}

function fromOtherSeat({ stances, edge, why, contest, barred }: Read): Read {
  return {
    stances: [stances[1], stances[0]],
    edge: edge === null ? null : foeOf(edge),
    why,
    ...(contest && { contest: [contest[1], contest[0]] }),
    ...(barred && { barred: [barred[1], barred[0]] }),
  };
}

const ATTACKS: readonly FightEvent["kind"][] = ["swing", "spell", "breath", "image"];

function crowdingAt({ setup, turns }: RoundInProgress, foe: Place): number {
  const attacks = turns.filter(
    ({ target, events }) => target === foe && events.some(({ kind }) => ATTACKS.includes(kind)),
  );
  return setup.crowding * attacks.length;
}

/** The two as they stood when the orders were given, but for what their relics have used up since. */
function duelOf(
  { setup, before, now }: RoundInProgress,
  actor: Place,
  target: Place,
): ReturnType<typeof asDuel> {
  if (!hasRelics(setup)) return asDuel(setup, before, actor, target);
  const fighters = before.fighters.map((fighter, place) => {
    const { relicUses } = at(now.fighters, place).condition;
    return relicUses ? { ...fighter, condition: { ...fighter.condition, relicUses } } : fighter;
  });
  return asDuel(setup, { ...before, fighters }, actor, target);
}

function act(round: RoundInProgress, actor: Place): void {
  const { setup, now, orders, dice, turns } = round;
  const ordered = (orders[actor] as Order).target;
  const target = isStanding(now, ordered) ? ordered : defaultTarget(setup, now, actor);
  const duel = duelOf(round, actor, target);
  const move = moveOf(round, actor);
  // Two who attack each other share one read, as in a duel.
  const shared = turns.find((turn) => turn.actor === target && turn.target === actor)?.read;
  const read = shared
    ? fromOtherSeat(shared)
    : readOf(duel.setup, duel.state, [move, moveOf(round, target)], dice);
  const crowded = crowdingAt(round, target);

  const events = inBout(round, actor, target, (bout) => {
    const terms = unlessZero(plus("crowded", crowded));
    const duelRound: Round = { ...duel, read, bout, terms, inMelee: true };
    if (!shared) noteTieWon(duelRound);
    takeTurn(duelRound, 0, move);
    const { controller, dropped } = at(now.fighters, actor);
    const last = { stances: read.stances, edge: read.edge, hurt: bout.hurt };
    const seat = seatAfter(duelRound, 0, move);
    now.fighters[actor] = { ...seat, controller, ...(dropped && { dropped }), last };
  });
  turns.push({
    actor,
    target,
    ...(target !== ordered && { insteadOf: ordered }),
    ...(crowded > 0 && { crowded }),
    read,
    events,
  });
}

const NO_READ: Read = { stances: [null, null], edge: null, why: "missed" };

function burn(round: RoundInProgress, actor: Place): void {
  const { setup, now, turns } = round;
  if (!at(now.fighters, actor).condition.magic?.acid) return;
  const target = defaultTarget(setup, now, actor);
  const events = inBout(round, actor, target, (bout) => {
    burnAcid(bout, [0]);
    raiseFallen({ ...duelOf(round, actor, target), read: NO_READ, bout });
  });
  turns.push({ actor, target: actor, read: null, events });
}

/** What relics did to a fighter's balance and signature move counts once every turn is taken. */
function settleRelics({ now, turns }: RoundInProgress): void {
  now.fighters = now.fighters.map((fighter, place) => {
    const own = turns.flatMap(({ actor, events }) => (actor === place ? relicActs(events, 0) : []));
    const foes = turns.flatMap(({ target, events }) =>
      target === place ? relicActs(events, 0) : [],
    );
    return afterRelics(fighter, own, foes);
  });
}

/** Every standing fighter must have an order that `orderRefusal` allows. */
export function takeTurns(
  setup: MeleeSetup,
  before: MeleeState,
  orders: Orders,
  order: Place[],
  dice: Dice,
): { state: MeleeState; turns: MeleeTurn[] } {
  const now = { ...before, fighters: [...before.fighters], order };
  const round: RoundInProgress = { setup, before, now, orders, dice, hurt: new Set(), turns: [] };
  for (const phase of isIdleRound(setup, orders) ? [] : [burn, act]) {
    for (const place of order) {
      if (isStanding(now, place) && victorsOf(setup, now) === undefined) phase(round, place);
    }
  }
  for (const place of placesOf(setup, 0)) inBout(round, place, oppositeOf(setup, place), ageSpells);
  if (hasRelics(setup)) settleRelics(round);

  const isLow = (place: Place): boolean =>
    isBloodied(at(setup.duellists, place).fighter, at(now.fighters, place).condition);
  // For a habit's cues, `hurt` counts a wound from any foe at any point in the round, and
  // `foe bloodied` is about the next round's default target.
  const fighters = now.fighters.map((fighter, place) => {
    const { last } = fighter;
    if (!last) return fighter;
    const hurt = [round.hurt.has(place), last.hurt[1]] as const;
    const bloodied = [isLow(place), isLow(defaultTarget(setup, now, place))] as const;
    return { ...fighter, last: { ...last, hurt, bloodied } };
  });
  return { state: { ...now, fighters }, turns: round.turns };
}

/** Only the order, in the later rounds of a system that is rolled once. */
export interface MeleeInitiative {
  /** Those standing as the round opens, the first to act first. */
  order: Place[];
  /** By place, with null for the fallen. */
  fighters?: (InitiativeRoll | null)[];
  /** By team. */
  sides?: Pair<InitiativeRoll>;
}

export function meleeInitiative(
  setup: MeleeSetup,
  state: MeleeState,
  orders: Orders,
  dice: Dice,
): MeleeInitiative {
  const system = INITIATIVES[setup.rules.initiative];
  if (state.order && !system.everyRound) {
    return { order: state.order.filter((place) => isStanding(state, place)) };
  }
  const places = standing(setup, state);
  const inputs = places.map((place): InitiativeInput => {
    const { move, target } = orders[place] as Order;
    const { fighter, habit } = at(setup.duellists, place);
    const duel = asDuel(setup, state, place, target);
    return {
      side: teamOf(setup, place),
      dex: habit ? null : fighter.scores.dex,
      dexBonus: dexBonus(duel.setup, 0),
      speed: speedOf(duel.setup, duel.state, 0, move),
    };
  });
  const { order, fighters, sides } = system.roll(inputs, dice);
  return {
    order: order.map((input) => at(places, input)),
    ...(fighters && {
      fighters: placesOf(setup).map((place) => fighters[places.indexOf(place)] ?? null),
    }),
    ...(sides && { sides }),
  };
}
