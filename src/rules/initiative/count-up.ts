import { d } from "../dice.js";
import { minus, plus } from "../terms.js";
import { type Initiative, rank, tally } from "./system.js";

export const countUp: Initiative = {
  summary:
    "Every round, d10 less your Dexterity bonus, plus weapon speed or casting time. Low goes first.",
  everyRound: true,
  roll: (entrants, dice) => {
    const fighters = entrants.map(({ dexBonus, speed }) =>
      tally(dice, d(10), [minus("dex", dexBonus), plus("speed", speed)]),
    );
    return { order: rank(fighters, "low", dice), fighters };
  },
};
