/** About how tall the parts of a card are on a phone, in pixels. */

import { sum } from "../../rules/dice.js";
import type { Button } from "../controls.js";
import { widthOf } from "./text.js";

const TEXT = { letters: 34, px: 21 };
const SMALL_TEXT = { letters: 42, px: 17 };
const BUTTONS = { widthPx: 292, gapPx: 8, px: 39 };

export function textHeight(text: string): number {
  const heights = text.split("\n").map((line) => {
    const { letters, px } = line.startsWith("-# ") ? SMALL_TEXT : TEXT;
    const shown = line.replace(/^-# |\*\*|\\|<t:\d+:R>/g, "");
    return px * Math.ceil(widthOf(shown) / letters);
  });
  return sum(heights);
}

/** A row of buttons wraps when it is too wide. */
export function rowHeight(buttons: readonly Button[]): number {
  let [lines, used] = [0, Number.POSITIVE_INFINITY];
  for (const { label = "", emoji } of buttons) {
    const width = 24 + 6.7 * widthOf(label) + (emoji ? 21 : 0);
    used += BUTTONS.gapPx + width;
    if (used > BUTTONS.widthPx) [lines, used] = [lines + 1, width];
  }
  return lines * BUTTONS.px;
}
