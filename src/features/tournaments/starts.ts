/** Reads when something starts: after a wait, or at a time on the server's own clock. */
import type { ParsedComponents, ParsedResult } from "chrono-node";
import { DateTime, type DurationLike, Info } from "luxon";
import { atWallClock, DAY_MS, MINUTE_MS, SECOND_MS, wallClockMs } from "../../core/time.js";
import { readLength } from "../../core/typed/lengths.js";
import { fold, foldTyped } from "../../core/typed/words.js";
import { DATE_LANGUAGE_NAMES, parseWhole } from "./date-languages.js";

export const LONGEST_START = 60;
const FURTHEST_READ_MS = 100 * 365 * DAY_MS;

export interface Start {
  atMs: number;
  /** The time that was meant on the server's clock. `atMs` is later if spring skips that hour. */
  wallMs: number;
}

export interface StartReading extends Start {
  /** It was typed in a form that the manual lists, which can mean only this. */
  certain: boolean;
}

export interface StartContext {
  nowMs: number;
  timeZone: string;
  /** Those to try first, in order. */
  locales: readonly string[];
}

function startAt(atMs: number, { timeZone }: StartContext): Start {
  return { atMs, wallMs: wallClockMs(timeZone, atMs) };
}

/** `20h`, `20h30` and `20h30min` are a time of day to some, and a wait to others. */
const HOUR_FORM = /^(\d\d?) ?(h|heures?|horas?|godz\.?)(\d\d)?$/;
const SPELT_MINUTES =
  /(?<=\d ?(?:h|heures?|horas?|godz\.?)) ?(?:(?:e|et|y|i) )?(\d\d|\d(?= ?m)) ?(?:m|min|mins|minut[eo]?s?)?$/;

/** `20 horas e 30 minutos` as `20 horas30`. */
function withBareMinutes(text: string): string {
  return text.replace(SPELT_MINUTES, (_, minute: string) => minute.padStart(2, "0"));
}

function meansTimeOfDay(text: string, language: string | undefined): boolean {
  const [, hour, word] = HOUR_FORM.exec(text) ?? [];
  if (hour === undefined || Number(hour) > 23 || language === "en") return false;
  return Number(hour) > 12 || (word === "h" && (language === "fr" || language === "pt"));
}

const WAIT_WORD = /^(in|em|en|dans|za) |後$/;

function readWait(text: string, context: StartContext): StartReading | undefined {
  // `15日` is the 15th, with no time of day.
  if (/^\d+ ?日$/.test(text)) return undefined;
  const length = text.replace(WAIT_WORD, "");
  const bare = !/\p{L}/u.test(length);
  // `2000` and `20.00` are more likely to be eight o'clock than a count of minutes.
  const ms = bare && length.length > 2 ? undefined : readLength(length, MINUTE_MS);
  if (ms === undefined || ms > FURTHEST_READ_MS) return undefined;
  // Hours could be a time of day, and days a date.
  const unit = /^[\d.,]+ ?(\p{L}+)$/u.exec(length)?.[1];
  const certain = unit !== undefined && (readLength(`1 ${unit}`, 0) ?? Infinity) <= MINUTE_MS;
  return { ...startAt(context.nowMs + ms, context), certain };
}

/** How far to move what chrono-node gives, the earliest first, to find a moment that is still to come. */
function shiftsFor(start: ParsedComponents): DurationLike[] {
  if (start.isCertain("year")) return [{}];
  if (start.isCertain("day")) return [{ years: -1 }, {}, { years: 1 }];
  if (start.isCertain("weekday")) return [{}, { weeks: 1 }];
  return [{ days: -1 }, {}, { days: 1 }, { days: 2 }];
}

const EVENING_BEGINS = 17;
const EVENING = /night|evening|abend|\bnacht|soir|noche|noite|[夜晩]/;
const MIDNIGHT = /midnight|mitternacht|minuit|medianoche|meia.noite/;

/** chrono-node would make `tonight 12:30` lunchtime. `Friday midnight` could begin Friday or end it. */
function isUnclearNight({ text, start }: ParsedResult): boolean {
  if (MIDNIGHT.test(text)) return start.isCertain("day") || start.isCertain("weekday");
  return EVENING.test(text) && (start.get("hour") ?? 0) < EVENING_BEGINS;
}

function startOf(result: ParsedResult, context: StartContext): Start | undefined {
  const { nowMs, timeZone } = context;
  const { start } = result;
  const [year, month, day, hour, minute, second] = (
    ["year", "month", "day", "hour", "minute", "second"] as const
  ).map((part) => start.get(part) ?? 0);
  const clock = DateTime.fromObject({ year, month, day, hour, minute }, { zone: "utc" });
  if (!start.isCertain("hour") || !clock.isValid) return undefined;
  if (result.tags().has("result/relativeDateAndTime")) {
    const waitMs = clock.set({ second }).toMillis() - wallClockMs(timeZone, nowMs);
    return startAt(nowMs + Math.round(waitMs / MINUTE_MS) * MINUTE_MS, context);
  }
  if (isUnclearNight(result)) return undefined;
  const offset = start.isCertain("timezoneOffset") ? start.get("timezoneOffset") : null;
  const starts = shiftsFor(start).map((shift) => {
    const shifted = clock.plus(shift);
    const wallMs = shifted.toMillis();
    const at =
      offset === null
        ? { atMs: atWallClock(timeZone, wallMs), wallMs }
        : startAt(wallMs - offset * MINUTE_MS, context);
    return { at, weekday: shifted.weekday % 7 };
  });
  const next = starts.find(({ at }) => at.atMs > nowMs) ?? starts.at(-1);
  return start.isCertain("weekday") && next?.weekday !== start.get("weekday")
    ? undefined
    : next?.at;
}

/** In the first of `languages` that can read it, or else in any other, if all that can agree. */
function readDate(text: string, languages: string[], context: StartContext): Start | undefined {
  // chrono-node works by the host's clock, so it is given a date on which that shows the server's time.
  const wall = new Date(wallClockMs(context.timeZone, context.nowMs));
  const now = new Date(wall.toISOString().slice(0, -1));
  const readIn = (language: string): Start | undefined => {
    const result = parseWhole(language, text, now);
    return result && startOf(result, context);
  };
  for (const language of languages) {
    const start = readIn(language);
    if (start) return start;
  }
  const [first, ...rest] = DATE_LANGUAGE_NAMES.flatMap((language) => readIn(language) ?? []);
  return rest.every(({ atMs }) => atMs === first?.atMs) ? first : undefined;
}

/** `20:00`, alone or after the whole name of a weekday. */
function isListedForm(text: string, languages: readonly string[]): boolean {
  const [whole, day] = /^(?:(\S+) )?\d\d?:\d\d$/.exec(text) ?? [];
  if (day === undefined) return whole !== undefined;
  return languages.some((locale) =>
    Info.weekdays("long", { locale }).some((name) => fold(name) === fold(day)),
  );
}

/** Undefined unless all of it is understood. A date that has gone by is returned as it is. */
export function readStart(typed: string, context: StartContext): StartReading | undefined {
  const text = foldTyped(typed).toLowerCase();
  if (text.length > LONGEST_START) return undefined;
  const stamp = /^<t:(\d{1,11})(:[tdfrs])?>$/.exec(text)?.[1];
  if (stamp) return { ...startAt(Number(stamp) * SECOND_MS, context), certain: false };
  const languages = [...new Set([...context.locales, "en"].map((id) => id.replace(/-.*/, "")))];
  const clock = withBareMinutes(text);
  const timeOfDay = meansTimeOfDay(clock, languages[0]);
  const wait = timeOfDay ? undefined : readWait(text, context);
  if (wait) return wait;
  const date = timeOfDay
    ? clock.replace(HOUR_FORM, (_, hour, __, minute = "00") => `${hour}:${minute}`)
    : (WAIT_WORD.test(text) ? text : clock).replace(/^(\d\d?)\.(\d\d)$/, "$1:$2");
  // A number or a sign alone says too little, though chrono-node would make a time of some.
  if (/^-|^[\d ]*$/.test(date)) return undefined;
  const start = readDate(date, languages, context);
  return start && { ...start, certain: isListedForm(text, languages) };
}
