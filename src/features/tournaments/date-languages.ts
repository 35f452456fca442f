/** chrono-node's parser for each language, and the everyday spellings that it needs help with. */
import { createRequire } from "node:module";
import type { Chrono, ParsedResult } from "chrono-node";
import { Info } from "luxon";
import { fold } from "../../core/typed/words.js";

/** Each language is loaded when a date is first typed in it, which keeps it out of the bot's start. */
const load = createRequire(import.meta.url);

interface DateLanguage {
  parser: string;
  respell?(text: string): string;
}

const POLISH_WORDS: Readonly<Record<string, string>> = {
  w: "on",
  we: "on",
  o: "at",
  godz: "",
  godzinie: "",
  dzis: "today",
  dzisiaj: "today",
  jutro: "tomorrow",
  pojutrze: "in 2 days",
  wieczorem: "evening",
  srode: "wednesday",
  sobote: "saturday",
  niedziele: "sunday",
};

let polishWords: Map<string, string> | undefined;

/** chrono-node has no Polish, so each word is put into English. Any other word is left unreadable. */
function polishInEnglish(text: string): string {
  const names = (locale: string): string[] => [
    ...Info.weekdays("long", { locale }),
    ...Info.weekdays("short", { locale }),
    ...Info.monthsFormat("long", { locale }),
    ...Info.monthsFormat("short", { locale }),
  ];
  if (!polishWords) {
    const english = names("en");
    const calendar = names("pl").map((name, index) => [fold(name), english[index] ?? ""] as const);
    polishWords = new Map([...calendar, ...Object.entries(POLISH_WORDS)]);
  }
  return text.replace(/\p{L}+\.?/gu, (word) => polishWords?.get(fold(word)) ?? "?");
}

const DATE_LANGUAGES: Readonly<Record<string, DateLanguage>> = {
  en: { parser: "en" },
  de: {
    parser: "de",
    respell: (text) => text.replace(/^(\p{L}{2})\./u, "$1").replace(/\.(?=\d\d ?uhr$)/, ":"),
  },
  es: { parser: "es", respell: (text) => withColon(text.replace(/^(el |a (?=las? ))/, "")) },
  fr: {
    parser: "fr",
    respell: (text) => text.replace(/^le /, "").replace(/ ?heures?(?=(\d\d)?$)/, "h"),
  },
  ja: { parser: "ja" },
  pl: { parser: "en", respell: polishInEnglish },
  pt: {
    parser: "pt",
    // Before a time, the last letter of `sexta` would be taken for the word "at".
    respell: (text) =>
      withColon(text.replace(/^(n[ao]|dia) /, "")).replace(/(?<=\p{L}a) (?=\d\d?:)/u, " às "),
  },
};

/** `20h30` as `20:30`. */
function withColon(text: string): string {
  return text.replace(
    /\b(\d\d?) ?h(?:oras?)?(\d\d)?$/,
    (_, hour, minute = "00") => `${hour}:${minute}`,
  );
}

export const DATE_LANGUAGE_NAMES: readonly string[] = Object.keys(DATE_LANGUAGES);

/** The one moment that all of `text` names. chrono-node would also match a part of it, or a range. */
export function parseWhole(language: string, text: string, now: Date): ParsedResult | undefined {
  const found = DATE_LANGUAGES[language];
  if (!found) return undefined;
  const { casual } = load(`chrono-node/${found.parser}`) as { casual: Chrono };
  const spelt = (found.respell?.(text) ?? text).replace(/ +/g, " ").trim();
  const [result] = casual.parse(spelt, now);
  return result?.text === spelt && !result.end ? result : undefined;
}
