/** Tables as CSV files that a spreadsheet opens with every text still a text. */

import { type Options, stringify } from "csv-stringify/sync";
import type { TextFile } from "./messages.js";

/** Null is an empty cell. */
export type Cell = string | number | Date | null;

/** A formula's first character. A spreadsheet may drop a leading space or apostrophe. */
const SPECIAL_START = /^[=+\-@\s']/;

/** In the bot's languages. */
const TRUTH_VALUE = /^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|prawda|fałsz)$/;

const ERROR_CODE = /^#(n\/a|[¡¿]?[\p{L}/0]+[!?])$/u;

/** In the bot's languages. A spreadsheet also reads their first three letters or more. */
const MONTHS =
  `january february march april may june july august september october november december
  januar jänner februar märz mrz mai juni juli oktober dezember
  janvier février mars avril juin juillet août septembre octobre novembre décembre
  enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
  styczeń stycznia luty lutego marzec marca kwiecień kwietnia maja czerwiec czerwca lipiec lipca
  sierpień sierpnia wrzesień września października listopada grudzień grudnia`.split(/\s+/);

const WEEKDAYS = `monday tuesday wednesday thursday friday saturday sunday
  montag dienstag mittwoch donnerstag freitag samstag sonntag
  lundi mardi mercredi jeudi vendredi samedi dimanche
  lunes martes miércoles jueves viernes sábado domingo segunda terça quarta quinta sexta feira
  poniedziałek wtorek środa czwartek piątek sobota niedziela
  月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日`.split(/\s+/);

const isMonth = (word: string): boolean =>
  word.length >= 3 && MONTHS.some((month) => month.startsWith(word));
const isWeekday = (word: string): boolean => WEEKDAYS.some((day) => day.startsWith(word));

/** The other letters that a number, a price, a time or a date can be written with. */
const NOTATION = new RegExp(
  [
    /(?<=\p{Nd}[.,]?)e(?=[+-]?\p{Nd})/u, // 1e5
    /(?<=\d)(t(?=\d\d:)|z$|st|nd|rd|th)/, // 2026-03-05T10:00Z, March 5th
    /(?<=\d ?)[ap]\.? ?m?\.?$/, // 5 PM
    /(?<= )de(?= )/, // 5 de marzo
    /\b[ivx]{1,4}\b/, // 5 XII, in Polish
    /r\$|zł|chf|円/,
    /^[hrs](?=\d+[./-]\d+[./-]\d)|令和|平成|昭和|午[前後]|(?<=\d)[年月日時分秒]/, // Japan's eras and units
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

const FIGURES = /^[\p{Nd}\p{Sc}\s.,:/'’()%+−-]*$/u;

/** Whether it has a digit, and no word but those of a number, a price, a time or a date. */
function looksNumeric(text: string): boolean {
  if (!/\p{Nd}/u.test(text)) return false;
  // A weekday counts only beside a date, so `Sam 5` is a name.
  const isDate = text.match(/\p{L}+/gu)?.some(isMonth) || /\d[./-]\d/.test(text);
  const rest = text
    .replace(/\p{L}+/gu, (word) => (isMonth(word) ? " " : word))
    .replace(NOTATION, " ")
    .replace(/\p{L}+/gu, (word) => (isDate && isWeekday(word) ? " " : word));
  return FIGURES.test(rest);
}

/** Where lists are written with semicolons, Excel starts a new cell at one, even inside quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/gu;

/** Puts an apostrophe before a text that a spreadsheet could take for anything else. */
function keptAsText(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase().trimEnd();
  const isMisread =
    [SPECIAL_START, TRUTH_VALUE, ERROR_CODE].some((it) => it.test(folded)) || looksNumeric(folded);
  return (isMisread ? `'${text}` : text).replace(FORMULA_AFTER_SEMICOLON, ";'");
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
