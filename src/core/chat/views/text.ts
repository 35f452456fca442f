/** Markdown, times and bars as a message shows them, and users' text made safe for it. */
import { clockIn, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../time.js";
import type { Translator } from "../language.js";

/** For a line of autocomplete or of a menu. */
export const LABEL_LIMIT = 100;

const ORDINARY = /^[A-Za-z0-9 ]*$/;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LEFT_TO_RIGHT_MARK = "\u200e";

/**
 * A name for a code block, a menu or a log, where escapes do nothing. Look-alikes replace what
 * could close the block or pass for a trace line, and a right-to-left name is kept from reordering
 * the numbers after it.
 */
export function plain(name: string): string {
  if (ORDINARY.test(name)) return name;
  const tame = name.replaceAll("`", "ˋ").replaceAll("->", "-›").replaceAll("=", "꞊");
  return RIGHT_TO_LEFT.test(name) ? `${LEFT_TO_RIGHT_MARK}${tame}${LEFT_TO_RIGHT_MARK}` : tame;
}

/** Users' text for a message. It must not start a line, where `-` or `1.` would make a list. */
export function escaped(text: string): string {
  if (ORDINARY.test(text)) return text;
  return plain(text).replace(/[\\*_~|<>@#:[\]()]|\.(?=\p{L})/gu, "\\$&");
}

/** Never cuts an emoji's two halves apart. */
export function clipped(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;
const ZERO_WIDTH = /[\p{Mn}\p{Cf}]/gu;

/** In letters. An accent takes no room and an East Asian letter takes double. */
export function widthOf(text: string): number {
  return [...text.replace(ZERO_WIDTH, "").replace(WIDE, "..")].length;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export type Line = string | false | null | undefined;

/** The lines that are there, as one text. */
export function lines(...parts: Line[]): string {
  return parts.filter((part) => part).join("\n");
}

/** The parts that are there, on one line. Each must stand alone: a sentence is never built so. */
export function dotted(...parts: Line[]): string {
  return parts.filter((part) => part).join(" · ");
}

/** The points that are there, as a list. */
export function bullets(...points: Line[]): string {
  return lines(...points.map((point) => point && `- ${point}`));
}

/** The lines that are there, in small print. */
export function small(...notes: Line[]): string {
  return lines(...notes.map((each) => each && `-# ${each}`));
}

export function heading(text: string): string {
  return `### ${text}`;
}

export function strong(text: string | number): string {
  return `**${text}**`;
}

/** For what is the same in every language: a command, or the id of an item or a setting. */
export function code(text: string): string {
  return `\`${text}\``;
}

export function codeBlock(rows: readonly string[]): string {
  return `\`\`\`\n${rows.join("\n")}\n\`\`\``;
}

const CELLS = 6;

/** Empty only at nothing, and full only at the whole. */
export function bar(value: number, whole: number, square = "🟦", cells = CELLS): string {
  const share = Math.round((cells * value) / whole);
  const filled = Math.min(value < whole ? cells - 1 : cells, Math.max(Math.sign(value), share));
  return square.repeat(filled) + "⬛".repeat(cells - filled);
}

function colourOf(share: number): string {
  if (share > 1 / 2) return "🟩";
  return share > 1 / 3 ? "🟨" : "🟥";
}

/** "12/18", after its bar unless someone whom the message is for has switched bars off. */
export function hitPoints(hp: number, maxHp: number, withBar: boolean, cells = CELLS): string {
  return withBar
    ? `${bar(hp, maxHp, colourOf(hp / maxHp), cells)} ${hp}/${maxHp}`
    : `${hp}/${maxHp}`;
}

/** Discord shows it as "in 10 seconds", in the reader's language. It does not tick on a phone. */
export function when(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:R>`;
}

/** A wait, rounded up. */
export function waitText(t: Translator, ms: number): string {
  if (ms >= 2 * MINUTE_MS) return t("common.minutes", { count: Math.ceil(ms / MINUTE_MS) });
  return t("common.seconds", { count: Math.ceil(ms / SECOND_MS) });
}

/** In the largest unit that holds it exactly: "90 s", "2 min", "7 days". */
export function spanText(t: Translator, ms: number): string {
  if (ms >= DAY_MS && ms % DAY_MS === 0) return t("common.days", { count: ms / DAY_MS });
  if (ms >= HOUR_MS && ms % HOUR_MS === 0) return t("common.hours", { count: ms / HOUR_MS });
  if (ms > MINUTE_MS && ms % MINUTE_MS === 0) return t("common.minutes", { count: ms / MINUTE_MS });
  return t("common.seconds", { count: ms / SECOND_MS });
}

/** Discord shows the day and the time in the reader's own zone. */
export function dateText(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:F>`;
}

/** The same, without the day. */
export function clockText(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:t>`;
}

/** The date alone. */
export function dayText(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:D>`;
}

/** What a zone's clocks show, whatever the reader's do. */
export function zoneTimeText(timeZone: string, atMs: number): string {
  return clockIn(timeZone, atMs).toFormat("HH:mm");
}

export function withoutSmallPrint(text: string): string {
  return lines(...text.split("\n").filter((line) => !line.startsWith("-# ")));
}
