/** What people and things are called. */

import type { English } from "../../../../locales/index.js";
import { CLASSES, type ClassName, type Traits } from "../../../rules/classes/index.js";
import { notation } from "../../../rules/dice.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { Pair } from "../../../rules/fighter.js";
import type { Item } from "../../../rules/items.js";
import type { PieceName } from "../../../rules/loot/pieces.js";
import type { Figure } from "../../../rules/rulesets.js";
import type { FighterName } from "../../people/names.js";
import { sameName } from "../../people/names.js";
import type { Character } from "../../store/queries/people.js";
import type { Translator } from "../language.js";
import { capitalized, clipped, escaped, type Line, lines, plain, small } from "./text.js";

function spelt(t: Translator, name: FighterName): string {
  if (name === null) return t("names.forgotten");
  if (typeof name === "string") return name;
  if ("shade" in name) {
    const shade = t("shades.name", { name: spelt(t, name.shade) });
    return sameName(name.foe, shade) ? t("shades.namesake", { shade }) : shade;
  }
  const monster = capitalized(t(`names.monster.${name.monster}`));
  return sameName(name.foe, monster) ? t("names.namesake", { monster }) : monster;
}

/** A member's or a fighter's name, for a message. */
export function bold(t: Translator, name: FighterName): string {
  return `**${escaped(spelt(t, name))}**`;
}

/** The same for a button, a menu or a code block, where markdown does nothing. */
export function plainName(t: Translator, name: FighterName): string {
  return plain(spelt(t, name));
}

/** Two of these fit in a line of small print. */
const BANNER_LIMIT = 13;

/** The side that someone fights for, where it stands beside their name. */
export function bannerText(banner: string): string {
  return `🚩 ${escaped(clipped(banner, BANNER_LIMIT))}`;
}

export function plainPair(t: Translator, names: Pair<FighterName>): Pair<string> {
  return [plainName(t, names[0]), plainName(t, names[1])];
}

/** A name of up to this many letters fits on a phone's line, beside a bar or a blow. */
const SHORT_NAME = 10;

/** With its accents, and an emoji with all that is joined to it. */
const LETTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u200c\u{e0020}-\u{e007f}]|\u200d.)*/gu;

function isShade(name: FighterName): name is Extract<FighterName, { shade: unknown }> {
  return typeof name === "object" && name !== null && "shade" in name;
}

/** The letters of a long name, which for a shade is its owner's. */
function lettersOf(name: FighterName): string[] {
  if (isShade(name)) return lettersOf(name.shade);
  return typeof name === "string" && name.length > SHORT_NAME ? (name.match(LETTER) ?? []) : [];
}

function shortened(name: FighterName, head: number, tail: number): FighterName {
  const letters = lettersOf(name);
  if (letters.length <= SHORT_NAME) return name;
  const cut = `${letters.slice(0, head).join("").trimEnd()}…${letters.slice(letters.length - tail).join("")}`;
  return isShade(name) ? { ...name, shade: cut } : cut;
}

/** The letters that a long name keeps. */
const KEPT = 7;

/**
 * Shortens two names, for a message that repeats them. Two that begin alike keep their ends, and two
 * that would still look alike are left whole.
 */
export function shortPair(t: Translator, names: Pair<FighterName>): Pair<FighterName> {
  if (names.every((name) => lettersOf(name).length <= SHORT_NAME)) return names;
  const [first, second] = bySeat((seat) => spelt(t, names[seat]));
  const shared = Math.min(KEPT, first.length, second.length);
  const tail = sameName(first.slice(0, shared), second.slice(0, shared)) ? 4 : 0;
  const short = bySeat((seat) => shortened(names[seat], tail ? 4 : KEPT, tail));
  return sameName(spelt(t, short[0]), spelt(t, short[1])) ? names : short;
}

/**
 * The same for a team fight's many names, which it spells out. Those that are alike even when whole,
 * as a pack of wolves is, are numbered.
 */
export function namesApart(t: Translator, names: readonly FighterName[], short: boolean): string[] {
  const alike = (among: readonly string[], name: string): number[] =>
    among.flatMap((other, index) => (sameName(other, name) ? [index] : []));
  const whole = names.map((name) => spelt(t, name));
  const cuts = [
    names.map((name) => shortened(name, KEPT, 0)),
    names.map((name) => shortened(name, 4, 4)),
  ].map((cut) => cut.map((name) => spelt(t, name)));
  let shown = whole.map((name, index) => {
    const cut = cuts.find((each) => short && alike(each, each[index] ?? name).length === 1);
    return cut?.[index] ?? name;
  });
  // Twice, since a member may go by the very name that a number makes.
  for (let pass = 0; pass < 2; pass++) {
    shown = shown.map((name, index, among) => {
      const same = alike(among, name);
      return same.length > 1
        ? t("names.numbered", { name, number: same.indexOf(index) + 1 })
        : name;
    });
  }
  return shown;
}

type IdsOf<Key> = Key extends `item.${infer Id}` ? Id : never;

/** Events store the id of whatever was swung, a monster's claws too, as plain text. */
export function itemName(t: Translator, id: string): string {
  return t(`names.item.${id as IdsOf<keyof English["names"]>}`);
}

export function pieceName(t: Translator, piece: PieceName): string {
  return t(`loot.piece.${piece}`);
}

/** "long sword +1", or for named gear "Moonhowl +1". */
export function itemText(
  t: Translator,
  { name, plus, piece }: Omit<Item, "name"> & { name: string },
): string {
  const item = piece ? pieceName(t, piece) : itemName(t, name);
  return plus === 0 ? item : t("names.magicItem", { item, plus });
}

export function className(t: Translator, name: ClassName): string {
  return t(`names.class.${name}`);
}

export const CLASS_EMOJI: Readonly<Record<ClassName, string>> = {
  fighter: "🛡️",
  ranger: "🏹",
  barbarian: "🪓",
  cleric: "✨",
  rogue: "🗡️",
  mage: "🔮",
};

/** "level 3 fighter". */
export function levelAndClass(
  t: Translator,
  character: { level: number; className: ClassName },
): string {
  return t("names.levelAndClass", {
    level: character.level,
    className: className(t, character.className),
  });
}

/** "THAC0 20", "AC 3", "attack bonus +2". */
export function figureText(t: Translator, { name, value, ascending }: Figure): string {
  if (ascending !== undefined) return t("names.bothArmorClasses", { value, ascending });
  return t(`names.figure.${name}`, { value });
}

/** What a class's trait does in a duel, with the numbers of that level. */
export function traitText(t: Translator, name: ClassName, level: number): string {
  return traitsText(t, name, CLASSES[name].traits(level));
}

/** The same with the numbers of a duel's setup. An `old` one is of transcript version 1. */
export function traitsText(t: Translator, name: ClassName, traits: Traits, old = false): string {
  const { bash, offHand, spark, rage = 0, fury = 0, grace = 0, potency = 0 } = traits;
  const { backstab = 0, cunning = 0, slip = 0, dodge = 0, veil = 0, blur = 0 } = traits;
  switch (name) {
    case "fighter":
      return t("names.traitDoes.fighter", { dice: bash ? notation(bash) : "" });
    case "ranger":
      return t("names.traitDoes.ranger", { dice: offHand ? notation(offHand.dice) : "", cunning });
    case "barbarian":
      return t("names.traitDoes.barbarian", { fury, rage: fury + rage });
    case "cleric":
      return t(old ? "names.traitDid.cleric" : "names.traitDoes.cleric", { grace, potency });
    case "rogue":
      return !old
        ? t("names.traitDoes.rogue", { backstab, cunning, slip })
        : t("names.traitDid.rogue", { backstab, dodge });
    case "mage":
      return !old
        ? t("names.traitDoes.mage", { potency, veil, dice: spark ? notation(spark) : "" })
        : t("names.traitDid.mage", { potency, blur });
  }
}

/** "**Bram** the Bold", or the name alone. */
export function titledName(
  t: Translator,
  { name, title }: Pick<Character, "name" | "title">,
): string {
  if (!title) return bold(t, name);
  return t("styles.titled", { name: bold(t, name), title: t(`styles.title.${title}`) });
}

/** The last blow, if it is told, with the winner's victory line in place of its line of flavour. */
export function withVictoryLine(t: Translator, winner: Character | undefined, blow: Line): Line {
  if (!winner?.victoryLine) return blow;
  const [deed] = blow ? blow.split("\n") : [];
  return lines(deed, small(`💬 ${t(`styles.victoryLine.${winner.victoryLine}`)}`));
}
