export const NAME_LIMIT = 32;

const SPACING = /[\s\u0085\u115f\u1160\u2800\u3164\uffa0]+/gu;
// Controls, direction marks and other unseen characters, but not the joiner inside an emoji.
const UNSEEN = /(?!\u200d\p{Extended_Pictographic})[\p{Cc}\p{Cf}\p{Cs}]/gu;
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
  return chosenName([...oneLine(raw)].slice(0, NAME_LIMIT).join("")) ?? "Stranger";
}

export function sameName(first: string | null, second: string): boolean {
  return first?.toLowerCase() === second.toLowerCase();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
