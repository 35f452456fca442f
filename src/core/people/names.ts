/** Cleans and compares the names of members and characters. */

import type { FoeName } from "../../rules/rivals/index.js";
import { foldTyped } from "../typed/words.js";

export const NAME_LIMIT = 32;

const SPACING = /[\s\u0085\u115f\u1160\u2800\u3164\uffa0]+/gu;
/** The joiner inside an emoji, and the tags that make a flag such as Scotland's. */
const IN_EMOJI =
  /\u200d(?=\p{Extended_Pictographic})|(?<=🏴[\u{e0020}-\u{e007e}]{0,6})[\u{e0020}-\u{e007f}]/u;
/** One joiner after a letter of a script that is spelt with them, such as Persian or Sinhala. */
const IN_SPELLING = /(?<=(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{L}\p{M}*)[\u200c\u200d]/u;
/** Controls, direction marks and every other unseen character. */
const UNSEEN = new RegExp(
  `(?!${IN_EMOJI.source}|${IN_SPELLING.source})[\\p{Cc}\\p{Cf}\\p{Cs}]`,
  "gu",
);
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;

/** One line with nothing hidden in it. It may come out empty. */
export function oneLine(text: string): string {
  return text
    .normalize("NFC")
    .replace(SPACING, " ")
    .replace(UNSEEN, "")
    .replace(STACKED_MARKS, "$1")
    .replace(/ +/g, " ")
    .trim();
}

/** A name that a player chose for a character, or nothing if it is blank or too long. */
export function chosenName(typed: string): string | undefined {
  const name = oneLine(typed);
  return /[^\p{M}\u200d]/u.test(name) && [...name].length <= NAME_LIMIT ? name : undefined;
}

/** A display name from Discord, which cannot be refused. */
export function displayName(raw: string): string {
  return chosenName([...oneLine(raw)].slice(0, NAME_LIMIT).join("")) ?? "?";
}

export function sameName(first: string | null, second: string): boolean {
  const [one, other] = [first, second].map((name) => name && foldTyped(name).toLowerCase());
  return first === second || (one !== "" && one === other);
}

/** What a moderator's rename gives a member's character, by its place among theirs. It is in no language. */
export function neutralName(member: { id: number }, index: number): string {
  return `№ ${member.id % 1000}${index + 1}`;
}

/** Null for one who has erased their data. A view names a monster or a shade, so that it differs from its `foe`. */
export type FighterName =
  | string
  | null
  | { monster: FoeName; foe: string | null }
  | { shade: string | null; foe: string | null };
