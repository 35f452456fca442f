import { RELOAD_MS, ROUND_MS } from "../../../rules/firearms.js";
import type { Combatant } from "../../../rules/plan.js";
import { counted, waitText } from "../../old/text.js";

export function notesText(notes: (string | false | undefined)[]): string {
  return notes.map((note) => (note ? ` · ${note}` : "")).join("");
}

/** In open combat a gun is made ready by the clock. In a duel it takes its owner's turns. */
function gunText(waitMs: number, inDuel: boolean): string {
  const foul = waitMs > RELOAD_MS;
  if (!inDuel) return `${foul ? "cleaning" : "reloading"}, ${waitText(waitMs)}`;
  const turns = counted(Math.ceil(waitMs / ROUND_MS), "turn");
  return `gun ${foul ? "fouled" : "empty"}: ${turns} of Reload, in Spells & items`;
}

/** What lies on a fighter besides wounds, to follow their bar. */
export function conditionText({ fighter, condition }: Combatant, inDuel = false): string {
  const { gun, magic } = condition;
  return notesText([
    fighter.weapon.kind === "gun" && gun.waitMs > 0 && gunText(gun.waitMs, inDuel),
    magic?.shield && "shield spell",
    magic?.images && counted(magic.images.count, "image"),
    magic?.acid && "burning with acid",
  ]);
}
