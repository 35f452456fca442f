/** Reads the name of an item or an armor class as a member typed it. */

import { PACK_WORDS, spellingOf, type Wanted } from "../../core/gear/item-names.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import { fold } from "../../core/typed/words.js";
import {
  descendingAc,
  HARNESSES,
  type Harness,
  harnessName,
  harnessWithAc,
  toAscending,
} from "../../rules/armor.js";
import { ITEMS, type Item } from "../../rules/items.js";
import { isPiece } from "../../rules/loot/pieces.js";
import type { Rules } from "../../rules/options.js";
import { RULESETS } from "../../rules/rulesets.js";

/** A piece's name says nothing of its kind, so it is looked up in the `pack`. */
export function readItem(
  typed: string,
  { firearms }: Rules,
  pack: readonly Item[],
): Wanted | Refusal<"unknown-item" | "piece-not-owned"> {
  const plus = /\+\s*(\d)\b/.exec(typed);
  const match = PACK_WORDS.match(plus ? typed.replace(plus[0], "") : typed);
  if ("found" in match) {
    const { found } = match;
    if (!isPiece(found)) return { name: found, plus: plus ? Number(plus[1]) : undefined };
    return (
      pack.find(({ piece }) => piece === found) ?? { refused: "piece-not-owned", piece: found }
    );
  }
  const candidates = match.candidates.filter((name) =>
    isPiece(name) ? pack.some(({ piece }) => piece === name) : firearms || !ITEMS[name].gun,
  );
  return { refused: "unknown-item", ...match, typed, candidates };
}

/** One of the eight armor classes, as "AC 3", "AC 16", "plate and shield" or "unarmored". */
export function readHarness(typed: string, { ruleset }: Rules): Harness | undefined {
  const word = fold(typed.replace(/[&+]/, "and"));
  const ac = /^\s*ac\s*(\d+)\s*$/i.exec(typed);
  if (ac) return harnessWithAc(Number(ac[1]), RULESETS[ruleset].armorScale);
  const plain = word.replace("mail", "").replace(/(?<=.)armorand/, "and");
  return HARNESSES.find((harness) => fold(harnessName(harness)) === plain);
}

/** A short spelling, for a button's address, of text that `/equip` has understood. */
export function respelt(typed: string, rules: Rules, pack: readonly Item[]): string {
  const wanted = readItem(typed, rules, pack);
  if (!isRefusal(wanted)) return spellingOf(wanted);
  const harness = readHarness(typed, rules);
  return harness ? `AC ${toAscending(descendingAc(harness, "odnd"))}` : "";
}
