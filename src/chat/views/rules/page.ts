import type { Hero } from "../../../game/people/hero.js";
import {
  type SettingKey,
  type Settings,
  settingName,
  showSetting,
} from "../../../game/settings/table.js";
import { fighterOf, freshCondition, type Sheet } from "../../../rules/fighter.js";
import type { Rules } from "../../../rules/options.js";
import type { Combatant } from "../../../rules/plan.js";
import { newSheet } from "../../../rules/sheet.js";
import { block } from "../../old/text.js";

/** Whom a page of the rules is written for. */
export interface Reader {
  settings: Settings;
  hero: Hero;
}

export type Page = (reader: Reader) => string;

type Cell = string | number;

/** The first column is flush left and the rest flush right. A phone shows about 34 characters. */
export function table(rows: readonly (readonly Cell[])[]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((cells) => `${cells[column] ?? ""}`.length));
  const padded = (cell: Cell, column: number): string =>
    column === 0 ? `${cell}`.padEnd(width(0)) : `${cell}`.padStart(width(column));
  return block(rows.map((cells) => cells.map(padded).join(" ").trimEnd()));
}

/** The ones that are there, as a list. */
export function bullets(...points: (string | false | undefined)[]): string {
  return points.flatMap((point) => (point ? `- ${point}` : [])).join("\n");
}

export function settingText(settings: Settings, key: SettingKey): string {
  return `\`${settingName(key)}\` ${showSetting(settings, key)}`;
}

/** A character whose scores change nothing, for the figures that a page has the rules work out. */
export function specimen(changes: Partial<Sheet>, rules: Rules): Combatant {
  const scores = { str: 10, dex: 10, con: 10 };
  const fighter = fighterOf(newSheet({ scores, ...changes }), rules);
  return { fighter, condition: freshCondition(fighter) };
}
