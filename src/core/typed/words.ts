/** The one place where what keyboards type differently is made the same. */
import { distance } from "fastest-levenshtein";

const APOSTROPHES = /[‘’‚‛ʼʻ′´]/g;
const QUOTES = /[“”„‟«»]/g;
const DASHES = /[\p{Dash_Punctuation}−]/gu;
/** It has nothing to fold. Most names are one, and every fight's message compares two. */
const ONE_ASCII_WORD = /^[!-~]*$/;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, from 0 to 9. Some such runs follow each other. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return `${before % 10}`;
}

/** Folds wide letters, every script's digits, curly quotes, dashes and odd spaces to plain ones. */
export function foldTyped(text: string): string {
  if (ONE_ASCII_WORD.test(text)) return text;
  return text
    .replace(APOSTROPHES, "'")
    .normalize("NFKC")
    .replace(QUOTES, '"')
    .replace(DASHES, "-")
    .replace(/(?![0-9])\p{Nd}/gu, digitValue)
    .replace(/\u066b/g, ".")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** What was typed names nothing for certain. With no candidates, nothing is even near. */
export interface Miss<T> {
  typed: string;
  candidates: T[];
  /** Each of the candidates fits, as "sword" fits three. Otherwise they are only near. */
  ambiguous: boolean;
}

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Readonly<Record<string, string>> = { ł: "l", ß: "ss", œ: "oe", æ: "ae", ø: "o" };

const HIRAGANA_TO_KATAKANA = 0x60;

/** One of these is a word, where an alphabet needs three letters. */
const IDEOGRAPH = /\p{sc=Han}/u;

/**
 * Drops case, accents, spacing, punctuation and the kind and width of kana, so that `Plate-Mail` is
 * `platemail`.
 */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/[łßœæø]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replace("armour", "armor");
}

export interface Vocabulary<T> {
  match(typed: string): { found: T } | Miss<T>;
  /** The names that hold what was typed, first those that start with it. */
  holding(typed: string): T[];
  /** For autocomplete: the names that hold what was typed, or else the near ones. */
  suggest(typed: string): T[];
}

export function vocabulary<T extends string>(
  names: readonly T[],
  aliases: Partial<Record<T, readonly string[]>> = {},
): Vocabulary<T> {
  const spellings = new Map(
    names.map((name) => [name, [name, ...(aliases[name] ?? [])].map(fold)]),
  );
  const where = (test: (spelling: string) => boolean): T[] =>
    names.filter((name) => spellings.get(name)?.some(test));

  function nearest(word: string): T[] {
    for (let edits = 1; edits <= Math.min(3, Math.ceil(word.length / 3)); edits++) {
      const near = where((spelling) => distance(spelling, word) <= edits);
      if (near.length > 0) return near;
    }
    return [];
  }

  function holding(typed: string): T[] {
    const word = fold(typed);
    const starting = names.filter((name) => fold(name).startsWith(word));
    return [...new Set([...starting, ...where((spelling) => spelling.includes(word))])];
  }

  return {
    holding,
    match(typed: string): { found: T } | Miss<T> {
      const word = fold(typed);
      if (word === "") return { typed, candidates: [], ambiguous: false };
      const [found] = where((spelling) => spelling === word);
      if (found !== undefined) return { found };
      const tooShort = word.length < 3 && !IDEOGRAPH.test(word);
      const fitting = tooShort ? [] : names.filter((name) => fold(name).includes(word));
      const candidates = fitting.length > 0 ? fitting : nearest(word);
      return { typed, candidates, ambiguous: fitting.length > 1 };
    },
    suggest(typed: string): T[] {
      const found = holding(typed);
      return found.length > 0 ? found : nearest(fold(typed));
    },
  };
}
