import { d } from "../dice.js";
import type { Seat } from "../fighter.js";
import { plus } from "../terms.js";
import { type Initiative, type InitiativeRoll, rollInitiative, turnOrderOf } from "./system.js";

export const side: Initiative = {
  everyRound: true,
  roll: (entrants, dice) => {
    const rollFor = (seat: Seat): InitiativeRoll => {
      const alone = entrants.length === 2 ? entrants.find(({ side }) => side === seat) : undefined;
      return rollInitiative(dice, d(6), [plus("dex", alone?.dexBonus ?? 0)]);
    };
    const sides = [rollFor(0), rollFor(1)] as const;
    const order = turnOrderOf(sides, "high", dice).flatMap((seat) =>
      entrants.flatMap(({ side }, place) => (side === seat ? [place] : [])),
    );
    return { order, sides };
  },
};
