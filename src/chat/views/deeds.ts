import { sum } from "../../rules/dice.js";
import type { FightEvent } from "../../rules/events.js";
import { foeOf, type Pair, type Seat } from "../../rules/fighter.js";
import type { Swing } from "../../rules/swing.js";
import { trace } from "../../rules/trace.js";
import { bold, plainPair } from "./text.js";

function swingText({ outcome, damage, weapon }: Swing, actor: string, foe: string): string {
  if (outcome === "misfire") return `${actor}'s ${weapon} misfires!`;
  if (outcome === "hang fire") return `${actor}'s ${weapon} hangs fire.`;
  if (!damage) return `${actor} misses.`;
  if (damage.total === 0) return `${actor} hits, but ${foe}'s armor soaks it all.`;
  const worn = damage.marked?.marks === 0 ? ", and the armor gives way" : "";
  return `${actor} hits ${foe} for **${damage.total}**${worn}.`;
}

/** One event, in a short plain sentence. */
export function deedText(event: FightEvent, names: Pair<string | null>): string {
  if (event.kind !== "swing") return trace(event, plainPair(names));
  return swingText(event, bold(names[event.by]), bold(names[foeOf(event.by)]));
}

/** The hit points that a seat's foe lost to it. Healing is not taken off. */
export function damageBy(seat: Seat, events: readonly FightEvent[]): number {
  return sum(
    events.map((event) => {
      if (event.kind === "acid") return event.by === seat ? 0 : event.roll.total;
      if (event.by !== seat || !("damage" in event)) return 0;
      return typeof event.damage === "number" ? event.damage : (event.damage?.total ?? 0);
    }),
  );
}
