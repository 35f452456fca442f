/** Writes text that may be in any script, and of any length, in the room that there is for it. */
import { FONTS, type Pen } from "./canvas.js";

const ELLIPSIS = "…";

/** No font has a glyph for this, so it measures as the box that stands in for a missing one. */
const NO_GLYPH = "\u{10ffff}";

const NO_FONT = "No font on this host has the letters of a name or a heading";

/** More than fit across a picture. */
const MOST_LETTERS = 80;

const graphemes = new Intl.Segmenter("en");

export interface Style {
  size: number;
  colour: string;
  bold?: boolean;
  align?: Pen["textAlign"];
}

function metricsOf(pen: Pen, text: string): string {
  const { width, actualBoundingBoxRight, actualBoundingBoxAscent } = pen.measureText(text);
  return `${width} ${actualBoundingBoxRight} ${actualBoundingBoxAscent}`;
}

/**
 * The text less any signs, such as emoji, that neither the bundled fonts nor the host's can draw.
 * It throws if a letter is missing or nothing is left, since that name could be anyone's.
 */
function drawable(pen: Pen, text: string): string {
  // Measuring a missing glyph searches every font, so plain ASCII is spared it.
  const isMissing = (sign: string): boolean => metricsOf(pen, sign) === metricsOf(pen, NO_GLYPH);
  const standIn = (sign: string): string => {
    if (/[\p{L}\p{N}]/u.test(sign)) throw new Error(NO_FONT);
    return "";
  };
  // NFKC makes plain letters of decorative ones. A stack of accents would spill into the next row.
  const kept = text
    .normalize("NFKC")
    .replaceAll("...", ELLIPSIS)
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .replace(/(\p{M}{2})\p{M}+/gu, "$1")
    .replace(/[^ -~]/gu, (sign) => (isMissing(sign) ? standIn(sign) : sign))
    .trim();
  if (kept === "" && text !== "") throw new Error(NO_FONT);
  return kept;
}

function fitted(pen: Pen, text: string, room: number): string {
  const fits = (candidate: string): boolean => pen.measureText(candidate).width <= room;
  if (fits(text)) return text;
  const letters = Array.from(graphemes.segment(text), ({ segment }) => segment);
  const cut = (length: number): string =>
    letters
      .slice(0, length)
      .join("")
      .replace(/[…\s]+$/, "") + ELLIPSIS;
  let [low, high] = [0, Math.min(MOST_LETTERS, letters.length)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(cut(middle))) low = middle;
    else high = middle - 1;
  }
  return cut(low);
}

function take(pen: Pen, { size, colour, bold, align = "left" }: Style): void {
  pen.font = `${size}px ${bold ? FONTS.bold : FONTS.regular}`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = "middle";
}

/** Whether some font has the text's letters. Without them, `widthOf` and `write` throw. */
export function canWrite(pen: Pen, text: string, style: Style): boolean {
  take(pen, style);
  try {
    drawable(pen, text);
    return true;
  } catch {
    return false;
  }
}

export function widthOf(pen: Pen, text: string, style: Style): number {
  take(pen, style);
  return pen.measureText(drawable(pen, text)).width;
}

/** Writes no wider than `room`, centred on `y`. Returns the width that it took. */
export function write(
  pen: Pen,
  text: string,
  [x, y]: readonly [number, number],
  room: number,
  style: Style,
): number {
  take(pen, style);
  const shown = fitted(pen, drawable(pen, text), room);
  pen.fillText(shown, x, y);
  return pen.measureText(shown).width;
}
