import type { Dice } from "../dice.js";
import { dexBonus } from "../duel/read.js";
import { speedOf } from "../duel/turn.js";
import type { Pair } from "../fighter.js";
import { INITIATIVES } from "../initiative/index.js";
import type { Entrant, InitiativeRoll } from "../initiative/system.js";
import type { Order, Orders } from "./orders.js";
import { at, type MeleeSetup, type Place, placesOf, teamOf } from "./setup.js";
import { asDuel, isStanding, type MeleeState, standing } from "./state.js";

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
  const entrants = places.map((place): Entrant => {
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
  const { order, fighters, sides } = system.roll(entrants, dice);
  return {
    order: order.map((entrant) => at(places, entrant)),
    ...(fighters && {
      fighters: placesOf(setup).map((place) => fighters[places.indexOf(place)] ?? null),
    }),
    ...(sides && { sides }),
  };
}
