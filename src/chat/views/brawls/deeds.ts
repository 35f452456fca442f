import { sum } from "../../../rules/dice.js";
import { SECOND_BLADE } from "../../../rules/duel/traits.js";
import type { FightEvent, Harm } from "../../../rules/events.js";
import { foeOf, type Pair, type Seat } from "../../../rules/fighter.js";
import type { Swing } from "../../../rules/swing.js";
import { bold, counted } from "../../old/text.js";

function swingText({ outcome, damage, weapon }: Swing, actor: string, foe: string): string {
  if (outcome === "misfire") return `${actor}'s ${weapon} misfires!`;
  if (outcome === "hang fire") return `${actor}'s ${weapon} hangs fire.`;
  const who = weapon === SECOND_BLADE ? `${actor}'s ${weapon}` : actor;
  if (!damage) return `${who} misses.`;
  if (damage.total === 0) return `${who} hits, but ${foe}'s armor soaks it all.`;
  const worn = damage.marked?.marks === 0 ? ", and the armor gives way" : "";
  return `${who} hits ${foe} for **${damage.total}**${worn}.`;
}

function harmText({ kind, name, outcome, save, damage }: Harm, actor: string, foe: string): string {
  if (outcome === "miss") return `${actor}'s ${name} misses.`;
  if (outcome === "blocked") return `${foe}'s shield spell stops the ${name}.`;
  const deed = kind === "breath" ? "breathes fire" : `casts ${name}`;
  return `${actor} ${deed} for **${damage}**${save?.made ? ", halved by a save" : ""}.`;
}

/** One event, in a short plain sentence. */
export function deedText(event: FightEvent, names: Pair<string | null>): string {
  const [actor, foe] = [bold(names[event.by]), bold(names[foeOf(event.by)])];
  switch (event.kind) {
    case "swing":
      return swingText(event, actor, foe);
    case "spell":
    case "breath":
      return harmText(event, actor, foe);
    case "image":
      return `${actor} hits only a mirror image.`;
    case "cure":
      return `${actor} casts ${event.name} and heals **${event.hp[1] - event.hp[0]}**.`;
    case "potion":
      return `${actor} drinks a potion and heals **${event.hp[1] - event.hp[0]}**.`;
    case "bash":
      return `A shield bash does **${event.roll.total}**.`;
    case "grace":
      return `Grace heals ${actor} **${event.hp[1] - event.hp[0]}**.`;
    case "judgement":
      return `${foe} takes that **${event.damage}** as damage.`;
    case "acid":
      return `Acid burns ${actor} for **${event.roll.total}**.`;
    case "shield":
      return `${actor} raises a shield spell.`;
    case "images":
      return `${actor} conjures ${counted(event.count, "mirror image")}.`;
    case "lost":
      return event.cause === "hurt"
        ? `${actor} is hurt first, and loses ${event.name}.`
        : `${foe} counters ${event.name}.`;
    case "reload":
      return `${actor} ${event.roundsLeft === 0 ? "loads" : "cleans"} the ${event.weapon}.`;
    case "advance":
      return `${actor} is too slow to close the range.`;
  }
}

function damageOf(event: FightEvent): number {
  if (event.kind === "swing") return event.damage?.total ?? 0;
  if (event.kind === "acid" || event.kind === "bash") return event.roll.total;
  return "damage" in event ? event.damage : 0;
}

/** The damage that a seat's foe took. Healing is not taken off. */
export function damageBy(seat: Seat, events: readonly FightEvent[]): number {
  const dealer = ({ kind, by }: FightEvent): Seat => (kind === "acid" ? foeOf(by) : by);
  return sum(events.filter((event) => dealer(event) === seat).map(damageOf));
}
