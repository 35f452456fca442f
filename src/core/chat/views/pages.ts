/** Fits long text to a phone's screen, and measures what a message takes of it. */

import { sum } from "../../../rules/dice.js";
import { type Button, button, card, type Message, rows } from "../blocks.js";
import type { Address } from "../control.js";
import type { Translator } from "../language.js";
import { go, share } from "./navigation.js";
import { codeBlock, dotted, lines, small, widthOf } from "./text.js";

/** About what fits across a card, and down one page of it above the buttons. */
const LETTERS_A_LINE = 31;
const LINES_A_PAGE = 23;

function linesOnPhone(paragraph: string): number {
  const rows = paragraph.replace(/\*\*|```\n?/g, "").split("\n");
  return sum(
    rows.map((each) =>
      Math.max(1, Math.ceil(Math.max(each.length, widthOf(each)) / LETTERS_A_LINE)),
    ),
  );
}

/** One that would not fit a page alone is cut before each bold line that follows its last code block. */
function cutToFit(paragraph: string, linesAPage: number): string[] {
  return linesOnPhone(paragraph) > linesAPage
    ? paragraph.split(/(?<!```)\n(?=\*\*)(?![\s\S]*```)/)
    : [paragraph];
}

/** Whole paragraphs, as many to a page as fit. There is always one page. */
export function pagesOf(paragraphs: readonly string[], linesAPage = LINES_A_PAGE): string[][] {
  let page: string[] = [];
  const pages = [page];
  let used = 0;
  for (const paragraph of paragraphs.flatMap((each) => cutToFit(each, linesAPage))) {
    const needed = linesOnPhone(paragraph);
    if (page.length > 0 && used + needed > linesAPage) {
      page = [];
      pages.push(page);
      used = 0;
    }
    page.push(paragraph);
    used += needed;
  }
  return pages;
}

/** Leaves the rest of a message room, even if it has to go out as 2,000 characters of plain text. */
const TRACE_LIMIT = 1300;

/** Trace lines in a code block. If they are too many for a message, the earliest give way. */
export function traceBlock(t: Translator, trace: readonly string[]): string {
  let skipped = 0;
  while (trace.slice(skipped).join().length > TRACE_LIMIT) skipped++;
  return lines(
    skipped > 0 && small(t("brawls.earlierLines", { count: skipped })),
    trace.length > 0 && codeBlock(trace.slice(skipped)),
  );
}

/** One page of an explanation, under its title. Previous and Next go on to `before` and `after`. */
export function explanation(
  t: Translator,
  title: string,
  paragraphs: readonly string[],
  paging: {
    wanted: number;
    addressOf(page: number): Address;
    before?: Address;
    after?: Address;
    sealed?: boolean;
    /** One of the paragraphs, which is for its reader alone. Its page has no Share. */
    aside?: string | undefined;
  },
  ...extras: (Button | false)[]
): Message {
  const pages = pagesOf(paragraphs);
  const page = Math.min(paging.wanted, pages.length);
  const previous: Address | undefined = page > 1 ? paging.addressOf(page - 1) : paging.before;
  const next: Address | undefined = page < pages.length ? paging.addressOf(page + 1) : paging.after;
  const shown = pages[page - 1] ?? [];
  const isPrivate = paging.sealed || shown.some((paragraph) => paragraph === paging.aside);
  const buttons = [
    previous && button(t("common.previous"), previous),
    next && button(t("common.next"), next),
    ...extras,
    !isPrivate && share(t),
    go(t, "home"),
  ];
  return card(
    "screen",
    dotted(title, pages.length > 1 && t("brawls.page", { page, pages: pages.length })),
    ...shown,
    ...rows(buttons.flatMap((each) => each || [])),
  );
}

/** A phone's measures, for working out whether a message fits its screen. */
const TEXT = { letters: 34, px: 21 };
const SMALL_TEXT = { letters: 42, px: 17 };
const BUTTONS = { widthPx: 292, gapPx: 8 };
export const BUTTON_LINE_PX = 39;

function shownPart(line: string): string {
  return line.replace(/^-# |\*\*|\\|<t:\d+:R>/g, "");
}

/** `share` is the part of a card's width that the text has. */
export function textHeight(text: string, share = 1): number {
  const heights = text.split("\n").map((line) => {
    const { letters, px } = line.startsWith("-# ") ? SMALL_TEXT : TEXT;
    return px * Math.ceil(widthOf(shownPart(line)) / (letters * share));
  });
  return sum(heights);
}

/** For a line that is mostly emoji, each of which is as wide as two letters. */
export function fitsSmallLine(line: string): boolean {
  return widthOf(shownPart(line).replace(/\p{ExtPict}/gu, "..")) <= SMALL_TEXT.letters;
}

/** The first of some ways to tell a thing, from the fullest down, that fits. Failing that, the last. */
export function fullestThatFits(roomPx: number, tellings: readonly (() => string)[]): string {
  let text = "";
  for (const telling of tellings) {
    text = telling();
    if (textHeight(text) <= roomPx) break;
  }
  return text;
}

function buttonWidth({ label = "", emoji }: Button): number {
  return 24 + 6.7 * widthOf(label) + (emoji ? 21 : 0);
}

/** A narrow column loses more to whole words, which this much room allows for. */
const RAGGED_PX = 20;

export function heightBeside(text: string, accessory: Button): number {
  return textHeight(
    text,
    1 - (buttonWidth(accessory) + BUTTONS.gapPx + RAGGED_PX) / BUTTONS.widthPx,
  );
}

/** The lines into which a phone wraps a row of buttons. */
export function buttonLines(buttons: readonly Button[]): Button[][] {
  const lines: Button[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const each of buttons) {
    const width = buttonWidth(each);
    used += BUTTONS.gapPx + width;
    if (used > BUTTONS.widthPx) {
      lines.push([]);
      used = width;
    }
    lines.at(-1)?.push(each);
  }
  return lines;
}

/** In pixels. */
export function rowHeight(buttons: readonly Button[]): number {
  return buttonLines(buttons).length * BUTTON_LINE_PX;
}
