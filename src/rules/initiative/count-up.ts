import { d } from "../dice.js";
import { minus, plus } from "../terms.js";
import { type Initiative, rollInitiative, turnOrderOf } from "./system.js";

export const countUp: Initiative = {
  everyRound: true,
  lowFirst: true,
  roll: (entrants, dice) => {
    const fighters = entrants.map(({ dexBonus, speed }) =>
      rollInitiative(dice, d(10), [minus("dex", dexBonus), plus("speed", speed)]),
    );
    return { order: turnOrderOf(fighters, "low", dice), fighters };
  },
};
