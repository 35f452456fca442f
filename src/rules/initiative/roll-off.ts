import { d } from "../dice.js";
import { dexterity } from "./dexterity.js";
import { type Initiative, rollInitiative, turnOrderOf } from "./system.js";

export const rollOff: Initiative = {
  everyRound: false,
  roll: (entrants, dice) => {
    const table = dexterity.roll(entrants, dice);
    const sides = [rollInitiative(dice, d(6)), rollInitiative(dice, d(6))] as const;
    const [winner] = turnOrderOf(sides, "high", dice);
    const start = table.order.findIndex((place) => entrants[place]?.side === winner);
    const order = [...table.order.slice(start), ...table.order.slice(0, start)];
    return { ...table, order, sides };
  },
};
