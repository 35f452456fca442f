import { oneLine } from "../../game/people/names.js";
import { MINUTE_MS, SECOND_MS } from "../../game/time.js";
import type { Pair } from "../../rules/fighter.js";

export const CONTENT_LIMIT = 2000;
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
export function plain(name: string | null): string {
  if (name === null) return "Forgotten";
  if (ORDINARY.test(name)) return name;
  const tame = name.replaceAll("`", "ˋ").replaceAll("->", "-›").replaceAll("=", "꞊");
  return RIGHT_TO_LEFT.test(name) ? `${LEFT_TO_RIGHT_MARK}${tame}${LEFT_TO_RIGHT_MARK}` : tame;
}

export function plainPair(names: Pair<string | null>): Pair<string> {
  return [plain(names[0]), plain(names[1])];
}

/** Users' text for a message. It must not start a line, where `-` or `1.` would make a list. */
export function escaped(text: string | null): string {
  if (text !== null && ORDINARY.test(text)) return text;
  return plain(text).replace(/[\\*_~|<>@#:[\]()]|\.(?=\p{L})/gu, "\\$&");
}

export function bold(name: string | null): string {
  return `**${escaped(name)}**`;
}

/** Never cuts an emoji's two halves apart. */
export function clipped(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}

const QUOTE_LIMIT = 40;

/** What a user typed, shown back to them. */
export function quoted(typed: string): string {
  return `“${escaped(clipped(oneLine(typed), QUOTE_LIMIT))}”`;
}

export function listed(words: readonly string[], last: "and" | "or" = "and"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Discord shows it as "in 10 seconds", and keeps it up to date. */
export function when(atMs: number): string {
  return `<t:${Math.ceil(atMs / SECOND_MS)}:R>`;
}

export function waitText(ms: number): string {
  if (ms >= 2 * MINUTE_MS) return `${Math.ceil(ms / MINUTE_MS)} min`;
  return `${Math.ceil(ms / SECOND_MS)} s`;
}

const BAR_CELLS = 10;

/** Empty only at nothing, and full only at the whole. */
export function bar(value: number, whole: number): string {
  const share = Math.round((BAR_CELLS * value) / whole);
  const filled = Math.min(
    value < whole ? BAR_CELLS - 1 : BAR_CELLS,
    Math.max(Math.sign(value), share),
  );
  return `\`${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)}\``;
}

export function hpLine(name: string | null, hp: number, maxHp: number): string {
  return `${bar(hp, maxHp)} ${hp}/${maxHp} ${bold(name)}`;
}

export function block(rows: readonly string[]): string {
  return `\`\`\`\n${rows.join("\n")}\n\`\`\``;
}

/** The lines that are there, as one text. */
export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => part).join("\n");
}

/**
 * Trace lines between two texts. What will not fit in a message gives way: the earliest lines of
 * the trace, then the text above it but its first line, then the text below but its last.
 */
export function aroundTrace(above: string, trace: readonly string[], below: string): string {
  for (let skipped = 0; skipped <= trace.length; skipped++) {
    const note = skipped === 0 ? [] : [`(${counted(skipped, "earlier line")} in /log)`];
    const content = lines(
      above,
      trace.length > 0 && block([...note, ...trace.slice(skipped)]),
      below,
    );
    if (content.length <= CONTENT_LIMIT) return content;
  }
  const kept = [...above.split("\n", 1), ...below.split("\n")];
  while (lines(...kept).length > CONTENT_LIMIT && kept.length > 2) kept.splice(-2, 1);
  return lines(...kept);
}

import { ENGLISH } from "../language.js";
import { figureText, traitText } from "../views/names.js";
export const oldFigure = (figure: Parameters<typeof figureText>[1]): string =>
  figureText(ENGLISH, figure);
export const oldTrait = (
  name: Parameters<typeof traitText>[1],
): { name: string; summary(level: number): string } => ({
  name: ENGLISH(`names.trait.${name}`),
  summary: (level) => traitText(ENGLISH, name, level),
});
