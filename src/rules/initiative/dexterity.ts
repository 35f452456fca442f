import { d } from "../dice.js";
import { plus } from "../terms.js";
import { type Initiative, rollInitiative, turnOrderOf } from "./system.js";

export const dexterity: Initiative = {
  everyRound: false,
  roll: (entrants, dice) => {
    const fighters = entrants.map(({ dex }) =>
      dex === null
        ? rollInitiative(dice, d(6, 0, 3))
        : { faces: [], terms: [plus("dex", dex)], total: dex, ties: [] },
    );
    return { order: turnOrderOf(fighters, "high", dice), fighters };
  },
};
