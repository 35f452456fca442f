import { d } from "../dice.js";
import { plus } from "../terms.js";
import { type Initiative, rollInitiative, turnOrderOf } from "./system.js";

export const d20: Initiative = {
  everyRound: false,
  roll: (entrants, dice) => {
    const fighters = entrants.map(({ dexBonus }) =>
      rollInitiative(dice, d(20), [plus("dex", dexBonus)]),
    );
    return { order: turnOrderOf(fighters, "high", dice), fighters };
  },
};
