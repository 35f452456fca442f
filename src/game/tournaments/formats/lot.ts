import { quickDice } from "../../../rules/dice.js";
import type { EntrantRow } from "../../../store/queries/tournaments.js";
import type { World } from "../../scene.js";

/** In an order that nobody could foresee. */
export function byLot({ freshSecret }: World, entrants: readonly EntrantRow[]): EntrantRow[] {
  const [dice, left] = [quickDice(freshSecret()), [...entrants]];
  return entrants.flatMap(() => left.splice(dice.roll(left.length) - 1, 1));
}
