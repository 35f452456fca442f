import { RELOAD_MS, ROUND_MS } from "../../../rules/firearms.js";
import type { Combatant } from "../../../rules/plan.js";
import type { Translator } from "../../language.js";
import type { Line } from "../text.js";
import { waitText } from "../time.js";

/** In open combat a gun is made ready by the clock. In a duel it takes its owner's turns. */
function gunText(t: Translator, waitMs: number, inDuel: boolean): string {
  const state = waitMs > RELOAD_MS ? "fouled" : "empty";
  return inDuel
    ? t(`brawls.gun.${state}InDuel`, { turns: Math.ceil(waitMs / ROUND_MS) })
    : t(`brawls.gun.${state}`, { wait: waitText(t, waitMs) });
}

/** What lies on a fighter besides wounds. */
export function conditionNotes(
  t: Translator,
  { fighter, condition }: Combatant,
  inDuel = false,
): Line[] {
  const { gun, magic } = condition;
  return [
    fighter.weapon.kind === "gun" && gun.waitMs > 0 && gunText(t, gun.waitMs, inDuel),
    magic?.shield && t("brawls.shielded"),
    magic?.images && t("brawls.images", { count: magic.images.count }),
    magic?.acid && t("brawls.burning"),
  ];
}
