/** The kinds of value that a setting can have, and how each is typed. */

import { DAY_MS, SECOND_MS } from "../time.js";
import { readLength } from "../typed/lengths.js";
import { fold, foldTyped } from "../typed/words.js";
import { COMMON_ZONES, findZone, suggestZones } from "./time-zones.js";

/** What a setting accepts. The views put that, and its values, into words. */
type Accepts =
  | { sort: "toggle" | "word" | "language" | "zone" | "days" | "channels" | "channel" | "role" }
  | { sort: "count"; most: number }
  | { sort: "seconds"; least: number; most: number };

/** How one sort of value is typed. */
export interface Kind<T> {
  accepts: Accepts;
  /** Values to offer, as they would be typed. */
  examples: readonly string[];
  /** For a kind with too many values to list: those that fit what was typed, or are near it. */
  suggest?(typed: string, nowMs: number): readonly string[];
  /** Undefined when the text is not such a value. `channelId` is where it was typed. */
  parse(typed: string, channelId: string, current: T): T | undefined;
}

const OFF = ["off", "false", "no", "none", "never", "disable", "disabled"];
const ON = ["on", "true", "yes", "1", "enable", "enabled"];

export const toggle: Kind<boolean> = {
  accepts: { sort: "toggle" },
  examples: ["on", "off"],
  parse(typed: string): boolean | undefined {
    const word = typed.trim().toLowerCase();
    if (ON.includes(word)) return true;
    return word === "0" || OFF.includes(word) ? false : undefined;
  },
};

export function oneOf<const T extends string>(values: readonly T[]): Kind<T> {
  return {
    accepts: { sort: "word" },
    examples: values,
    parse: (typed) => values.find((value) => fold(value) === fold(typed)),
  };
}

export const AUTO = "auto";

/** A language's name in another, or in itself. */
export function languageName(locale: string, inLocale = locale): string {
  return new Intl.DisplayNames(inLocale, { type: "language" }).of(locale) ?? locale;
}

function baseOf(locale: string): string {
  return locale.replace(/-.*/, "");
}

/** Takes a locale, such as `en` or `en-US`, or a language's name in itself or in English. */
export function localeNamed(locales: readonly string[], typed: string): string | undefined {
  const word = fold(typed);
  const names = (id: string): string[] =>
    [id, baseOf(id)].flatMap((each) => [each, languageName(each), languageName(each, "en")]);
  const withoutRegion = /^([a-z]{2,3})[-_]\w{2,4}$/.exec(typed.trim().toLowerCase())?.[1];
  return (
    locales.find((id) => word !== "" && names(id).some((name) => fold(name) === word)) ??
    locales.find((id) => baseOf(id) === withoutRegion)
  );
}

export function language(locales: readonly string[]): Kind<string> {
  return {
    accepts: { sort: "language" },
    examples: [AUTO, ...locales],
    parse: (typed) => (fold(typed) === AUTO ? AUTO : localeNamed(locales, typed)),
  };
}

export const timeZone: Kind<string> = {
  accepts: { sort: "zone" },
  examples: COMMON_ZONES,
  suggest: suggestZones,
  parse: findZone,
};

function within(value: number | undefined, least: number, most: number): number | undefined {
  return value !== undefined && value >= least && value <= most ? value : undefined;
}

export function seconds(least: number, most: number, examples: readonly string[]): Kind<number> {
  return {
    accepts: { sort: "seconds", least, most },
    examples,
    parse(typed: string): number | undefined {
      const ms = OFF.includes(fold(typed)) ? 0 : readLength(typed, SECOND_MS);
      return within(ms, least * SECOND_MS, most * SECOND_MS);
    },
  };
}

/** A whole number from 1. Null is off. */
export function countOrOff(most: number, examples: readonly string[]): Kind<number | null> {
  return {
    accepts: { sort: "count", most },
    examples: [...examples, "off"],
    parse(typed: string): number | null | undefined {
      if (OFF.includes(fold(typed))) return null;
      const digits = foldTyped(typed);
      return /^\d+$/.test(digits) ? within(Number(digits), 1, most) : undefined;
    },
  };
}

export const MOST_DAYS = 3650;

/** Null is off. */
export function days(examples: readonly string[]): Kind<number | null> {
  return {
    accepts: { sort: "days" },
    examples: [...examples, "off"],
    parse(typed: string): number | null | undefined {
      if ([...OFF, "forever"].includes(fold(typed))) return null;
      // Beside days, "1m" could as well be a month as a minute.
      if (/^\d+m$/.test(fold(typed))) return undefined;
      return within(readLength(typed, DAY_MS), SECOND_MS, MOST_DAYS * DAY_MS);
    },
  };
}

function parseChannel(word: string, channelId: string): string | undefined {
  if (["here", "this", "thischannel"].includes(fold(word))) return channelId;
  return /^(?:<#(\d{1,20})>|(\d{15,20}))$/.exec(word.trim())?.slice(1).find(Boolean);
}

export const MOST_CHANNELS = 20;

/** Null is every channel. */
export const channels: Kind<readonly string[] | null> = {
  accepts: { sort: "channels" },
  examples: ["all", "here", "add here", "remove here"],
  parse(typed, channelId, current): readonly string[] | null | undefined {
    if (["all", "any", "everywhere"].includes(fold(typed))) return null;
    const words: string[] = typed.toLowerCase().match(/<[^>]*>|this channel|[^\s,<]+|</g) ?? [];
    const verb = words[0] === "add" || words[0] === "remove" ? words.shift() : undefined;
    const ids = words.flatMap((word) => parseChannel(word, channelId) ?? []);
    if (ids.length === 0 || ids.length < words.length) return undefined;
    const kept = verb ? (current ?? []) : [];
    const next = verb === "remove" ? kept.filter((id) => !ids.includes(id)) : [...kept, ...ids];
    const unique = [...new Set(next)];
    return unique.length > 0 && unique.length <= MOST_CHANNELS ? unique : undefined;
  },
};

export const channel: Kind<string | null> = {
  accepts: { sort: "channel" },
  examples: ["here", "none"],
  parse: (typed, channelId) => (OFF.includes(fold(typed)) ? null : parseChannel(typed, channelId)),
};

export const role: Kind<string | null> = {
  accepts: { sort: "role" },
  examples: ["none"],
  parse: (typed) =>
    OFF.includes(fold(typed))
      ? null
      : /^(?:<@&(\d{1,20})>|(\d{15,20}))$/.exec(typed.trim())?.slice(1).find(Boolean),
};
