/** Tables that line up on a phone, in any language. */
import { sum } from "../../../rules/dice.js";
import { codeBlock, widthOf } from "../text.js";

type Cell = string | number;

/** What a phone shows of a code block inside a card, before it wraps. */
export const TABLE_WIDTH = 32;

function fitted(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = [...text];
  while (widthOf(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}

/**
 * The first column is flush left and the rest flush right. If it is too wide, words are cut short,
 * from the widest column first. A number is never cut.
 */
export function table(rows: readonly (readonly Cell[])[]): string {
  const columns = (rows[0] ?? []).map((_, index) => {
    const cells = rows.map((row) => `${row[index] ?? ""}`);
    const numbers = cells.filter((cell) => /^[-+\d]/.test(cell));
    return { width: Math.max(...cells.map(widthOf)), least: Math.max(2, ...numbers.map(widthOf)) };
  });
  const fits = (gap: number): boolean =>
    sum(columns.map(({ width }) => width + gap)) - gap <= TABLE_WIDTH;
  const gap = fits(2) ? "  " : " ";
  while (!fits(1)) {
    const [widest] = columns
      .filter(({ width, least }) => width > least)
      .sort((a, b) => b.width - a.width);
    if (!widest) break;
    widest.width -= 1;
  }
  const line = (row: readonly Cell[]): string[] =>
    columns.map(({ width }, index) => {
      const text = fitted(`${row[index] ?? ""}`, width);
      const padding = " ".repeat(width - widthOf(text));
      return index === 0 ? text + padding : padding + text;
    });
  return codeBlock(rows.map((row) => line(row).join(gap).trimEnd()));
}
