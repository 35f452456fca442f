import { RELOAD_MS } from "../../rules/firearms.js";
import type { Combatant } from "../../rules/plan.js";
import { counted, waitText } from "./text.js";

export function notesText(notes: (string | false | undefined)[]): string {
  return notes.map((note) => (note ? ` · ${note}` : "")).join("");
}

/** What lies on a fighter besides wounds, to follow their bar. A gun's wait is told by `wait`. */
export function conditionText(
  { fighter, condition }: Combatant,
  wait: (ms: number) => string = waitText,
): string {
  const { gun, magic } = condition;
  const chore = gun.waitMs > RELOAD_MS ? "cleaning" : "reloading";
  return notesText([
    fighter.weapon.kind === "gun" && gun.waitMs > 0 && `${chore}, ${wait(gun.waitMs)}`,
    magic?.shield && "shield spell",
    magic?.images && counted(magic.images.count, "image"),
    magic?.acid && "burning with acid",
  ]);
}
