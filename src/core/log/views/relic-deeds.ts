/** What relics did in a round: in a sentence, and in full for Why?. */

import type { RelicActed } from "../../../rules/events.js";
import type { Translator } from "../../chat/language.js";
import { relicTitle } from "../../gear/views/relics.js";

export function relicDeedText(
  t: Translator,
  event: RelicActed,
  who: { actor: string; foe: string },
): string {
  const does = event.does === "pin" ? "unbalance" : event.does;
  const amount = "amount" in event ? event.amount : 0;
  return t(`relics.act.${does}`, { ...who, relic: relicTitle(t, event.relic), amount });
}
