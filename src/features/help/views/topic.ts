/** What a page of the rules is made of. */

import type { English } from "../../../../locales/index.js";
import type { Button } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { codeBlock, type Line, spanText, widthOf } from "../../../core/chat/views/text.js";
import type { ServerFacts } from "../../../core/context.js";
import { stanceLines } from "../../../core/matches/views/words.js";
import type { Hero } from "../../../core/people/hero.js";
import type { Settings } from "../../../core/settings/table.js";
import { HEALING_STARTS_MS, WHOLE_AFTER_MS } from "../../../rules/brawl.js";
import { combatantIn } from "../../../rules/comparison.js";
import { notation, sum } from "../../../rules/dice.js";
import { READ_RULES, STANCE_GAINS } from "../../../rules/duel/stances.js";
import { newSheet, type Sheet } from "../../../rules/fighter.js";
import { swingOdds } from "../../../rules/odds/swing-odds.js";
import type { Rules } from "../../../rules/options.js";
import { type Combatant, planSwing } from "../../../rules/plan.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { soakDie } from "../../../rules/soak.js";
import type { Bestiary } from "../../spars/bestiary.js";

/** Whom a page is written for. */
export interface Reader {
  settings: Settings;
  hero: Hero;
  bestiary: Bestiary;
  /** From 1, for a topic that takes several pages. */
  page: number;
}

/** The ids that have a message of this kind in the catalog. */
export type IdsWith<
  Kind extends string,
  Key = keyof English["rules"],
> = Key extends `${Kind}.${infer Id}` ? Id : never;

export interface Topic {
  /** What `/rules` takes, in every language. */
  id: string;
  /** Other words that find it. */
  aliases?: readonly string[];
  title(t: Translator): string;
  /** The line under its title in a menu. */
  about?(t: Translator): string;
  /** Stands beside its title in a menu. */
  emoji?(reader: Reader): string | undefined;
  text(t: Translator, reader: Reader): string;
  buttons?(t: Translator, reader: Reader): (Button | false)[];
  /** A topic without any shows the menu that it is in. */
  menus?: readonly TopicMenu[];
}

export interface TopicMenu {
  placeholder: IdsWith<"pick">;
  topics: readonly Topic[];
}

/** What a feature that can be taken out adds to `/rules` and `/help`. */
export interface HelpParts {
  topic: Topic;
  /** The id of the topic that it follows in the overview's menus. */
  after: string;
  line(t: Translator, server: ServerFacts["server"]): Line;
}

declare module "../../../core/feature.js" {
  interface Feature {
    help?: HelpParts;
  }
}

type Heading = Pick<Topic, "id" | "title" | "about">;

export function titled(id: IdsWith<"title">): Heading {
  return { id, title: (t) => t(`rules.title.${id}`) };
}

export function described(id: IdsWith<"about">): Heading {
  return { ...titled(id), about: (t) => t(`rules.about.${id}`) };
}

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

/** A character whose scores change nothing. */
export function specimen(changes: Partial<Sheet>, rules: Rules): Combatant {
  return combatantIn(
    { sheet: newSheet({ scores: { str: 10, dex: 10, con: 10 }, ...changes }) },
    rules,
  );
}

export function hitPercent(attacker: Combatant, defender: Combatant, rules: Rules): number {
  return Math.round(100 * swingOdds(planSwing(attacker, defender, rules), rules).hit);
}

/** Nothing, if there is no armor or the ruleset has no soak. */
export function soakDice(
  t: Translator,
  { fighter, condition }: Combatant,
  rules: Rules,
): string | undefined {
  const die = RULESETS[rules.ruleset].soaks ? soakDie(fighter, condition.wear, rules) : undefined;
  if (!die) return undefined;
  const dice = notation({ ...die, plus: 0 });
  return die.keep === "all" ? dice : t(`rules.soak.${die.keep}`, { dice });
}

export function gainLines(t: Translator): string {
  return stanceLines(t, STANCE_GAINS, READ_RULES);
}

export function riposteText(t: Translator, { riposte }: Settings): string {
  return t(riposte ? "rules.combat.riposte" : "rules.combat.noRiposte");
}

export function cooldownText(t: Translator, { cooldownMs }: Settings): string {
  if (cooldownMs === 0) return t("rules.combat.noCooldown");
  return t("rules.combat.cooldown", { time: spanText(t, cooldownMs) });
}

export function healingText(t: Translator): string {
  const [start, whole] = [spanText(t, HEALING_STARTS_MS), spanText(t, WHOLE_AFTER_MS)];
  return t("rules.combat.healing", { start, whole });
}

export function respawnText(t: Translator, { respawnMs }: Settings): string {
  if (respawnMs === 0) return t("rules.combat.respawnAtOnce");
  return t("rules.combat.respawn", { time: spanText(t, respawnMs) });
}
