/** Tables as CSV files that a spreadsheet opens with every text still a text. */

import { type Options, stringify } from "csv-stringify/sync";
import type { TextFile } from "./messages.js";

/** Null is an empty cell. */
export type Cell = string | number | Date | null;

/** Any other first character can begin a formula, a number, a date, a price or an error code. */
const PLAIN_START = /^[\p{L}\p{Extended_Pictographic}]/u;

/** In the bot's languages. */
const TRUTH_VALUE =
  /^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|prawda|fałsz)\s*$/iu;

/** How the months begin in the bot's languages, and Japan's eras. With a digit, each can be a date. */
const MONTH =
  /^(jan|ene|sty|f[eé][bv]|lut|m[aä]r|mrz|a[bpv]r|kwi|ma[ijy]|ju[iln]|cze|lip|aug|ago|aoû|sie|se[pt]|wrz|o[cku]t|paź|nov|lis|d[eéi][cz]|gru|令和|平成|昭和).*\p{Nd}/iu;

/** A currency's sign or an era's letter before a number, as in `R$ 5`, `CHF 5` and `R5.1.1`. */
const SHORT_PREFIX = /^(\p{L}{1,2}|[A-Z]{3})\P{L}*\p{Nd}\P{L}*$/u;

/** Where lists are written with semicolons, Excel starts a new cell at one, even inside quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/gu;

/** Puts an apostrophe before a text that a spreadsheet could take for anything else. */
function keptAsText(text: string): string {
  const isPlain =
    text === "" ||
    (PLAIN_START.test(text) && ![TRUTH_VALUE, MONTH, SHORT_PREFIX].some((it) => it.test(text)));
  return (isPlain ? text : `'${text}`).replace(FORMULA_AFTER_SEMICOLON, ";'");
}

const FORMAT: Options = {
  escape_formulas: true,
  record_delimiter: "\r\n",
  // The library quotes a line break only if it is the whole of the record delimiter.
  quoted_match: /[\r\n]/,
  cast: { string: keptAsText, date: (date) => date.toISOString().replace(/\.\d+Z$/, "Z") },
};

const ROWS_A_STEP = 200;

/**
 * Makes a file in short steps. Its byte order mark tells Excel that it is UTF-8, and keeps a first
 * column called `ID` from being read as the start of a SYLK file.
 */
export function* csvFile<Column extends string>(
  name: string,
  columns: readonly Column[],
  rows: readonly Record<NoInfer<Column>, Cell>[],
): Generator<void, TextFile> {
  let text = stringify([[...columns]], { ...FORMAT, bom: true });
  for (let start = 0; start < rows.length; start += ROWS_A_STEP) {
    const some = rows.slice(start, start + ROWS_A_STEP);
    text += stringify(
      some.map((row) => columns.map((column) => row[column])),
      FORMAT,
    );
    yield;
  }
  return { name, text };
}
