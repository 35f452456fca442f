import type { Reasons, Refusal } from "../../game/refusals.js";
import { type Message, note } from "../blocks.js";
import { row } from "../controls.js";
import type { Translator } from "../language.js";
import { FIGHT_REFUSALS } from "./brawls/refusals.js";
import { GEAR_REFUSALS } from "./gear/refusals.js";
import { MELEE_REFUSALS } from "./melees/refusals.js";
import { MODERATION_REFUSALS } from "./people/moderation-refusals.js";
import { ROSTER_REFUSALS } from "./people/roster-refusals.js";
import type { Wording, Wordings } from "./refusal-wording.js";
import { SETTINGS_REFUSALS } from "./settings/refusals.js";
import { SHADE_REFUSALS } from "./shades/refusals.js";
import { TOURNAMENT_REFUSALS } from "./tournaments/refusals.js";

const WORDINGS: Wordings<Reasons> = {
  ...FIGHT_REFUSALS,
  ...GEAR_REFUSALS,
  ...MELEE_REFUSALS,
  ...ROSTER_REFUSALS,
  ...SETTINGS_REFUSALS,
  ...SHADE_REFUSALS,
  ...MODERATION_REFUSALS,
  ...TOURNAMENT_REFUSALS,
};

function wordingOf<K extends keyof Reasons>(
  t: Translator,
  refusal: Refusal<K>,
): Exclude<Wording, string> {
  const wording = WORDINGS[refusal.refused](t, refusal);
  return typeof wording === "string" ? [wording] : wording;
}

export function refusalText(t: Translator, refusal: Refusal): string {
  return wordingOf(t, refusal)[0];
}

export function refusalMessage(t: Translator, refusal: Refusal): Message {
  const [text, ...remedies] = wordingOf(t, refusal);
  return note(text, row(...remedies));
}
