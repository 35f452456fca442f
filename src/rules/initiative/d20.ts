import { d } from "../dice.js";
import { plus } from "../terms.js";
import { type Initiative, rank, tally } from "./system.js";

export const d20: Initiative = {
  summary: "Once for the fight, d20 plus your Dexterity bonus. High goes first.",
  everyRound: false,
  roll: (entrants, dice) => {
    const fighters = entrants.map(({ dexBonus }) => tally(dice, d(20), [plus("dex", dexBonus)]));
    return { order: rank(fighters, "high", dice), fighters };
  },
};
