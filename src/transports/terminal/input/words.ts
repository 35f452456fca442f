/** The words of a typed line, and lengths of time as they are typed and shown. */
import { closest, distance } from "fastest-levenshtein";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../../core/time.js";
import { readLength } from "../../../core/typed/lengths.js";
import { fold, foldTyped } from "../../../core/typed/words.js";

/** Why a typed line could not be carried out, and what to type instead. */
export interface Problem {
  problem: string;
}

export interface Word {
  text: string;
  /** The text with its quotes. */
  raw: string;
  /** The option named in front of it, as in `item:plate`. */
  label?: string;
  /** Where its text begins in the line, with any opening quote. */
  at: number;
}

/** Splits at spaces. Double quotes keep words together, and only `labels` count before a colon. */
export function splitWords(line: string, labels: readonly string[] = []): Word[] {
  const named = labels.length > 0 ? `(?:(${labels.join("|")}):\\s*)?` : "()";
  const word = new RegExp(`(?=\\S)${named}(["“]([^"”]*)["”](?=\\s|$)|\\S*)`, "gi");
  return [...line.matchAll(word)].map(({ 0: whole, 1: label, 2: raw = "", 3: quoted, index }) => ({
    text: quoted ?? raw,
    raw,
    label: label?.toLowerCase() || undefined,
    at: index + whole.length - raw.length,
  }));
}

export function joinWords(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(" ");
}

/** Only the letters and digits, in lower case and without accents, so that `fight on` is the button `⚔️ Fight on!`. */
export function gist(text: string): string {
  return fold(foldTyped(text));
}

export function nearMiss(typed: string, names: readonly string[]): string | undefined {
  if (names.length === 0 || typed === "") return undefined;
  const wanted = typed.toLowerCase();
  const near = names.find((name) => name.startsWith(wanted)) ?? closest(wanted, names);
  const slips = wanted.length > 4 ? 2 : 1;
  return near.startsWith(wanted) || distance(wanted, near) <= slips ? near : undefined;
}

const units = [
  { name: "day", ms: DAY_MS },
  { name: "hour", ms: HOUR_MS },
  { name: "minute", ms: MINUTE_MS },
  { name: "second", ms: SECOND_MS },
] as const;

/** A bare number is in seconds. */
export function readDurationMs(text: string): number | undefined {
  return readLength(text, SECOND_MS);
}

/** In the largest unit, up to days, of which there are at least two or exactly one. */
export function spellDuration(ms: number): string {
  const unit = units.find((each) => ms >= 2 * each.ms || ms === each.ms) ?? units[3];
  const count = Math.round(ms / unit.ms);
  return `${count} ${unit.name}${count === 1 ? "" : "s"}`;
}
