import { notation, signed, sum } from "../dice.js";
import type { Pair } from "../fighter.js";
import type { InitiativeRoll, TurnOrder } from "../initiative/system.js";
import { trace } from "../trace.js";
import type { Contest, Read } from "./read.js";
import type { RoundRecord } from "./step.js";

function contestText({ d20, dex, armor, poise, total }: Contest): string {
  const terms = `${dex ? ` ${signed(dex)} dex` : ""}${armor ? ` ${armor} armor` : ""}`;
  return `${total} (d20=${d20}${terms}${poise ? ` ${signed(poise)} poise` : ""})`;
}

export function readTrace({ stances, edge, contest }: Read, names: Pair<string>): string {
  const sides = ([0, 1] as const).map((seat) => {
    const roll = contest ? ` ${contestText(contest[seat])}` : "";
    return `${names[seat]} ${stances[seat] ?? "missed"}${roll}`;
  });
  return `read: ${sides.join(", ")} ${edge === null ? "NO EDGE" : `EDGE ${names[edge]}`}`;
}

export function rollText({ dice, faces, terms, total, ties }: InitiativeRoll): string {
  const parts = terms.map(({ name, sign, value }) =>
    dice ? `${signed(sign * value)} ${name}` : name,
  );
  if (dice) parts.unshift(`${notation(dice)}=${sum(faces)}`);
  return `${total} (${parts.join(" ")}${ties.map((face) => `, tie d6=${face}`).join("")})`;
}

/** Shows each side's roll if the system has them, since in a duel they decide the order. */
export function orderTrace({ order, fighters, sides }: TurnOrder, names: Pair<string>): string {
  const turns = order.map((seat) => {
    const roll = (sides ?? fighters)?.[seat];
    return `${names[seat]}${roll ? ` ${rollText(roll)}` : ""}`;
  });
  return `order: ${turns.join(", then ")}`;
}

/** The read, the order, and a line for each event. */
export function roundTrace(record: RoundRecord, names: Pair<string>): string[] {
  const { read, initiative, events } = record;
  if (!read || !initiative) return [];
  const lines = events.map((event) => trace(event, names));
  return [readTrace(read, names), orderTrace(initiative, names), ...lines];
}
