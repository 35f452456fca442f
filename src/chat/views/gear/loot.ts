import type { Rules } from "../../../rules/options.js";
import type { Spoils } from "../../../store/schema/json.js";
import type { Button } from "../../controls.js";
import type { Translator } from "../../language.js";
import { itemText } from "../names.js";

/** What was found, and how it compares with what its finder has. Empty if nothing was. */
export function lootText(t: Translator, { loot }: Spoils, _rules: Rules): string {
  return loot ? `🎁 ${itemText(t, loot)}` : "";
}

export function lootButtons(_t: Translator, _spoils: Spoils): Button[] {
  return [];
}
