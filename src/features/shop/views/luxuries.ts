/** The screens for buying enchantments, and titles, colours and victory lines. */

import {
  type Block,
  button,
  card,
  greyedOut,
  type Message,
  menu,
  row,
  rows,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { shopEnchant, shopStyles } from "../../../core/chat/shared-controls.js";
import { bold, itemText, titledName } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import { dotted, heading, lines, small, strong } from "../../../core/chat/views/text.js";
import { changeLines, verdictText } from "../../../core/gear/views/comparison.js";
import type { Settings } from "../../../core/settings/table.js";
import type { Character } from "../../../core/store/queries/people.js";
import { STYLE_KINDS, STYLES, type Style, type StyleKind } from "../../../rules/career.js";
import { switchedOff } from "../../../rules/comparison.js";
import {
  copyOf,
  equipEnchant,
  equipStyle,
  NO_STYLE,
  shopAskEnchant,
  shopPickStyle,
} from "../controls.js";
import { type Enchanting, type EnchantmentOffer, ownsStyle } from "../luxuries.js";
import { paymentBlocks } from "./labels.js";

export function rankedNote(t: Translator, { rankedGear }: Settings): string {
  return t(rankedGear === "own" ? "gear.enchant.ranked" : "gear.enchant.notRanked");
}

function raisedText(t: Translator, { item, plus }: EnchantmentOffer): string {
  return itemText(t, { ...item, plus });
}

function termsText(t: Translator, { price, fromLevel }: EnchantmentOffer, level: number): string {
  return dotted(
    t("common.gold", { gold: price }),
    level < fromLevel && t("gear.enchant.from", { level: fromLevel }),
  );
}

/** What is in use has buttons, and the spares a menu. */
export function enchantMessage(
  t: Translator,
  { gold, level }: Character,
  offers: readonly EnchantmentOffer[],
  settings: Settings,
  news?: string,
): Message {
  const inUse = offers.filter(({ item }) => item.equipped);
  const label = ({ item }: EnchantmentOffer): string =>
    t("gear.enchant.item", { item: itemText(t, item) });
  const described = inUse.map((offer) =>
    lines(
      dotted(strong(raisedText(t, offer)), termsText(t, offer, level)),
      small(
        offer.helps
          ? verdictText(t, offer.outfits[0], { ...offer.item, plus: offer.plus }, settings)
          : t("gear.enchant.noGain"),
      ),
    ),
  );
  const buttons = inUse.map((offer) => {
    const ask = button(label(offer), shopAskEnchant({ id: offer.item.id }), "Primary");
    return level < offer.fromLevel ? greyedOut(ask) : ask;
  });
  const spares = offers
    .filter(({ item }) => !item.equipped)
    .map((offer) => ({
      label: label(offer),
      value: offer.item.id,
      description: termsText(t, offer, level),
    }));
  return card(
    "screen",
    news ?? lines(heading(t("gear.enchant.heading", { gold })), t("gear.enchant.about")),
    lines(...described, offers.length === 0 && t("gear.enchant.nothing")),
    ...rows(buttons),
    menu(t("gear.enchant.spareMenu"), shopAskEnchant.picking(), spares),
    small(rankedNote(t, settings)),
    row(go(t, "gear"), go(t, "shop"), go(t, "home")),
  );
}

export function enchantQuestion(t: Translator, offer: Enchanting, settings: Settings): Message {
  const { hero, item, plus, price, outfits } = offer;
  const hindrance = switchedOff(hero.sheet, outfits[1].sheet, settings);
  return card(
    "screen",
    t("gear.enchant.ask", { item: itemText(t, item), plus, price }),
    lines(
      ...changeLines(t, outfits, settings, "would"),
      small(
        !item.equipped && t("gear.enchant.spare"),
        hindrance && t(`gear.flag.${hindrance}`),
        item.name === "shield" &&
          t(settings.magicShield === "book" ? "gear.note.bookShield" : "gear.note.flatShield"),
        rankedNote(t, settings),
      ),
    ),
    ...paymentBlocks(
      t,
      { price, gold: hero.character.gold },
      equipEnchant(copyOf(item)),
      shopEnchant(),
    ),
  );
}

export function enchantedText(t: Translator, done: Enchanting, settings: Settings): string {
  const { hero, item, price, outfits } = done;
  return lines(
    t("gear.enchant.done", { item: raisedText(t, done) }),
    small(
      ...(item.equipped ? changeLines(t, outfits, settings, "now") : []),
      t("gear.cost", { cost: price, gold: hero.character.gold }),
      hero.member.matchId !== null && t("gear.note.inDuel"),
    ),
  );
}

export function styleName(t: Translator, style: Style): string {
  if (style.kind === "title") return t(`styles.title.${style.id}`);
  if (style.kind === "colour") return t(`styles.colour.${style.id}`);
  return t(`styles.victoryLine.${style.id}`);
}

function kindBlocks(t: Translator, character: Character, kind: StyleKind): Block[] {
  const styles = STYLES.filter((style) => style.kind === kind);
  const worn = styles.find(({ id }) => id === character[kind]);
  const options = styles.map((style) => ({
    label: styleName(t, style),
    value: style.id,
    description: ownsStyle(character, style)
      ? t(style === worn ? "styles.wearing" : "styles.yours")
      : t("common.gold", { gold: style.price }),
  }));
  const off = worn ? [{ label: t(`styles.off.${kind}`), value: NO_STYLE }] : [];
  return [
    t(`styles.worn.${kind}`, { worn: worn ? styleName(t, worn) : t("styles.nothingWorn") }),
    menu(t(`styles.menu.${kind}`), shopPickStyle.picking({ kind }), [...options, ...off]),
  ];
}

export function stylesMessage(t: Translator, character: Character, news?: string): Message {
  return card(
    character.colour ?? "screen",
    news,
    lines(heading(t("styles.heading", { gold: character.gold })), small(t("styles.about"))),
    ...STYLE_KINDS.flatMap((kind) => kindBlocks(t, character, kind)),
    row(go(t, "shop"), go(t, "sheet"), go(t, "home")),
  );
}

/** It shows the style as it would be worn. */
export function styleQuestion(t: Translator, character: Character, style: Style): Message {
  const { name, gold, colour } = character;
  const { kind, price } = style;
  const shown =
    style.kind === "title" ? titledName(t, { name, title: style.id }) : styleName(t, style);
  return card(
    style.kind === "colour" ? style.id : (colour ?? "screen"),
    lines(
      t(`styles.ask.${kind}`, { style: shown, price }),
      small(t(`styles.where.${kind}`), t("styles.terms", { name: bold(t, name) })),
    ),
    ...paymentBlocks(
      t,
      { price, gold },
      equipStyle({ id: character.id, style: style.id }),
      shopStyles(),
    ),
  );
}

export function styleBoughtText(t: Translator, { gold }: Character, style: Style): string {
  return lines(
    t("styles.bought", { style: styleName(t, style) }),
    small(t("gear.cost", { cost: style.price, gold })),
  );
}
