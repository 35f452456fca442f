/** Reads when a tournament starts: after a wait, or at a time on the server's own clock. */
import { DateTime, Info } from "luxon";
import { fold } from "../text/spelling.js";
import { foldTyped } from "../text/typed.js";
import { clockIn, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../time.js";

const UNITS: readonly [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, SECOND_MS],
  [/^(|m|mins?|minut[eo]?s?|minuten|minuty|分後?)$/, MINUTE_MS],
  [/^(h|hrs?|hours?|horas?|heures?|stunden?|godzin[yę]?|時間後?)$/, HOUR_MS],
  [/^(d|days?)$/, DAY_MS],
  [/^(w|weeks?)$/, 7 * DAY_MS],
];

/** `10 min`, `in 2 hours` or `1h 30m`. A bare number is minutes. */
export function readWait(text: string): number | undefined {
  const wait = text.replace(/^(in|em|en|dans|za) /, "").replace(/^an? /, "1 ");
  const parts = [...wait.matchAll(/(\d{1,6}(?:\.\d+)?)(?!\d) ?(\p{L}*)(?: and | |)/guy)];
  if (parts.length === 0 || parts.map(([whole]) => whole).join("") !== wait) return undefined;
  let totalMs = 0;
  for (const [, amount, unit = ""] of parts) {
    const unitMs = UNITS.find(([spelling]) => spelling.test(unit))?.[1];
    // `20h30`, `20 30` and `20.30` could as well be half past eight.
    if (!unitMs || (unit === "" && (parts.length > 1 || amount?.includes(".")))) return undefined;
    totalMs += Number(amount) * unitMs;
  }
  return Math.round(totalMs);
}

interface TimeOfDay {
  hour: number;
  minute: number;
}

const TIME_AT_END = /(?<![\d:.-])(\d{1,2})(?:[:.h時](\d\d)分?|h|時)? ?(?:([ap])\.?m\.?)?$/;

/** Splits `friday 8pm` into its day, still as typed, and its time. */
function splitTime(text: string): { day: string; time: TimeOfDay } | undefined {
  const match = TIME_AT_END.exec(text.replace(/noon$/, "12:00").replace(/midnight$/, "0:00"));
  if (!match) return undefined;
  const [whole, hours, minutes = "0", half] = match;
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour > 23)) return undefined;
  // In `Friday 8`, nothing says which eight.
  if (whole.trim() === hours && hour <= 12) return undefined;
  const day = text
    .slice(0, match.index)
    .replace(/(^|,? )(at|às|a las|à|um|o) $|(?<=\d)t$|[, ]+$/, "")
    .replace(/^(on|this|next) /, "");
  return { day, time: { hour: half ? (hour % 12) + (half === "p" ? 12 : 0) : hour, minute } };
}

const LOCALES = ["en", "pt-BR", "es", "fr", "de", "pl", "ja"];

/** From 1 for Monday. A name may be cut short, as long as it fits one day in its language. */
function readWeekday(word: string): number | undefined {
  if (word === "") return undefined;
  for (const locale of LOCALES) {
    const fitting = Info.weekdays("long", { locale }).flatMap((name, index) =>
      fold(name).startsWith(word) ? index + 1 : [],
    );
    if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined;
  }
  return undefined;
}

/** 0 for today and 1 for tomorrow. */
function readNearDay(word: string): number | undefined {
  if (word === "tonight") return 0;
  return [0, 1].find((days) =>
    LOCALES.some(
      (locale) =>
        fold(new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day")) === word,
    ),
  );
}

/** The days that `day` could mean, the earliest first. */
function readDays(day: string, now: DateTime): DateTime[] {
  const after = (...counts: number[]): DateTime[] => counts.map((days) => now.plus({ days }));
  if (day === "") return after(0, 1);
  if (/^\d{4}-\d\d-\d\d$/.test(day)) return [DateTime.fromISO(day, { zone: now.zone })];
  const weekday = readWeekday(fold(day));
  if (weekday !== undefined) {
    const ahead = (weekday - now.weekday + 7) % 7;
    return after(ahead, ahead + 7);
  }
  const ahead = readNearDay(fold(day));
  return ahead === undefined ? [] : after(ahead);
}

/** The next moment that fits what was typed. Undefined if it cannot be read, or has passed. */
export function readStart(typed: string, nowMs: number, timeZone: string): number | undefined {
  const text = foldTyped(typed).toLowerCase();
  const waitMs = readWait(text);
  if (waitMs !== undefined) return waitMs > 0 ? nowMs + waitMs : undefined;
  const split = splitTime(text);
  if (!split) return undefined;
  return readDays(split.day, clockIn(timeZone, nowMs))
    .map((day) => day.set({ ...split.time, second: 0, millisecond: 0 }).toMillis())
    .find((atMs) => atMs > nowMs);
}

/** The same time on the clock a week later, which across daylight saving is not 168 hours. */
export function weekAfter(atMs: number, timeZone: string): number {
  return clockIn(timeZone, atMs).plus({ weeks: 1 }).toMillis();
}
