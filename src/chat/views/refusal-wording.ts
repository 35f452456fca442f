/** What each area's refusals are made of. */

import { oneLine } from "../../game/people/names.js";
import type { Miss } from "../../game/text/spelling.js";
import type { Button } from "../controls.js";
import type { Translator } from "../language.js";
import type { Lexicon } from "../translations/lexicon.js";
import { clipped, code, escaped } from "./text.js";

/** The words, and then the buttons that would mend it. */
export type Wording = string | readonly [text: string, ...remedies: (Button | false)[]];

export type Wordings<Reasons> = {
  [K in keyof Reasons]: (t: Translator, reason: Reasons[K]) => Wording;
};

const QUOTE_LIMIT = 40;

/** What a user typed, shown back to them. */
export function quoted(t: Translator, typed: string): string {
  return t("refusals.quoted", { text: escaped(clipped(oneLine(typed), QUOTE_LIMIT)) });
}

/** For a word that names nothing for certain. The candidates can be typed as shown. */
export function missText(
  t: Translator,
  { typed, candidates, ambiguous }: Miss<string>,
  noun: "item" | "spell" | "topic" | "setting",
  lexicon?: Pick<Lexicon<string>, "shown">,
): string {
  const names = new Set(candidates.map((id) => code(lexicon?.shown(t, id) ?? id)));
  const values = { typed: quoted(t, typed), names: t.list([...names], "or") };
  if (ambiguous) return t("refusals.ambiguous", values);
  const none = t(`refusals.noSuch.${noun}`, values);
  return candidates.length > 0 ? `${none} ${t("refusals.nearMiss", values)}` : none;
}
