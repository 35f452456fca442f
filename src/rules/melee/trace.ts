import { readTrace, rollText } from "../duel/trace.js";
import { trace } from "../trace.js";
import type { MeleeInitiative } from "./initiative.js";
import { at } from "./setup.js";
import type { MeleeRound } from "./step.js";
import type { MeleeTurn } from "./turns.js";

/** The order of turns, after the teams' rolls if the system has them. `names` go by place. */
export function meleeOrderTrace(
  { order, fighters, sides }: MeleeInitiative,
  names: readonly string[],
): string[] {
  const turns = order.map((place) => {
    const roll = fighters?.[place];
    return `${at(names, place)}${roll ? ` ${rollText(roll)}` : ""}`;
  });
  const teams = sides?.map((roll, team) => `team ${team + 1} ${rollText(roll)}`);
  return [...(teams ? [`sides: ${teams.join(", ")}`] : []), `order: ${turns.join(", then ")}`];
}

/** The actor's read, and a line for each event. */
export function turnTrace(turn: MeleeTurn, names: readonly string[]): string[] {
  const { actor, target, insteadOf, read, events } = turn;
  const pair = [at(names, actor), at(names, target)] as const;
  const lines = events.map((event) => trace(event, pair));
  if (read) lines.unshift(readTrace(read, pair));
  if (insteadOf !== undefined) {
    lines.unshift(`${pair[0]}->${pair[1]} RETARGET (${at(names, insteadOf)} fell)`);
  }
  return lines;
}

/** The order, each turn, and who dropped out. */
export function meleeTrace(record: MeleeRound, names: readonly string[]): string[] {
  const { initiative, turns, handovers } = record;
  return [
    ...(initiative ? meleeOrderTrace(initiative, names) : []),
    ...turns.flatMap((turn) => turnTrace(turn, names)),
    ...handovers.map(
      ({ from, to, cause }) =>
        `${at(names, from)} OUT (${cause}${to === null ? "" : `, passes to ${at(names, to)}`})`,
    ),
  ];
}
