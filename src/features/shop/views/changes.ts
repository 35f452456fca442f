/** What was done with gear, and the questions that come before it. */

import { card, type Message } from "../../../core/chat/blocks.js";
import type { Address } from "../../../core/chat/control.js";
import type { Translator } from "../../../core/chat/language.js";
import { bold, itemName, itemText } from "../../../core/chat/views/names.js";
import { confirming } from "../../../core/chat/views/navigation.js";
import { hitPoints, lines, small, strong, waitText } from "../../../core/chat/views/text.js";
import { changeLines, outfitOf } from "../../../core/gear/views/comparison.js";
import { gearNotes } from "../../../core/gear/views/figures.js";
import { pieceEffect, whereRelicsCount } from "../../../core/gear/views/pieces.js";
import type { Settings } from "../../../core/settings/table.js";
import { notation } from "../../../rules/dice.js";
import { CLEANING_MS, RELOAD_MS } from "../../../rules/firearms.js";
import { CONSUMABLES, ITEMS, type Item, salePrice } from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import { copyOf, type Place, sellItem } from "../controls.js";
import type { Outfitting, Warning } from "../equip.js";
import type { Bought, Draught, Sale, SaleQuestion } from "../pack.js";

export function itemList(t: Translator, items: readonly Item[]): string {
  return t.list(items.map((item) => strong(itemText(t, item))));
}

function deedsText(t: Translator, outfitting: Outfitting): string {
  const { donned, doffed, bought, repaired, cleaned, after } = outfitting;
  const name = bold(t, after.character.name);
  const about = (items: Item[]) => ({ name, items: itemList(t, items) });
  return lines(
    donned.length > 0 && t(bought.length > 0 ? "gear.did.buy" : "gear.did.equip", about(donned)),
    doffed.length > 0 && t("gear.did.putAway", about(doffed)),
    repaired && t("gear.did.repair", about([repaired])),
    cleaned && t("gear.did.clean", { ...about([cleaned]), wait: waitText(t, CLEANING_MS) }),
  );
}

export function costText(t: Translator, cost: number, gold: number): string {
  return cost > 0 ? t("gear.cost", { cost, gold }) : t("gear.noCost", { gold });
}

function effectLines(t: Translator, outfitting: Outfitting, rules: Rules): string[] {
  const { before, after, cleaned, repaired } = outfitting;
  if (cleaned && !repaired) return [];
  return changeLines(t, [outfitOf(before), outfitOf(after)], rules, "now");
}

/** What happened, whether it is good, and what it cost, to go above the pack or a shelf. */
export function briefOutfittingText(t: Translator, outfitting: Outfitting, rules: Rules): string {
  const { after, cost } = outfitting;
  return lines(
    deedsText(t, outfitting),
    small(
      ...effectLines(t, outfitting, rules),
      costText(t, cost, after.character.gold),
      after.member.matchId !== null && t("gear.note.inDuel"),
    ),
  );
}

/** The same with notes on the gear, for a reply that has the room. */
export function outfittingText(t: Translator, outfitting: Outfitting, rules: Settings): string {
  const { donned, after, cost } = outfitting;
  const magicShield = donned.some(({ name, plus }) => name === "shield" && plus > 0);
  return lines(
    deedsText(t, outfitting),
    ...effectLines(t, outfitting, rules),
    costText(t, cost, after.character.gold),
    small(
      after.member.matchId !== null && t("gear.note.inDuel"),
      ...donned.map((item) => pieceEffect(t, item)),
      donned.some(({ piece }) => piece) && whereRelicsCount(t, rules),
      donned.some(({ name }) => ITEMS[name].gun) && gunNote(t),
      magicShield &&
        t(rules.magicShield === "book" ? "gear.note.bookShield" : "gear.note.flatShield"),
      ...gearNotes(t, after, rules),
    ),
  );
}

export function gunNote(t: Translator): string {
  return t("gear.note.gun", { wait: waitText(t, RELOAD_MS) });
}

export function warningMessage(
  t: Translator,
  { hindrance, would }: Warning,
  rules: Rules,
  confirm: Address,
): Message {
  const { before, after, donned, doffed, cost } = would;
  return card(
    "screen",
    t(`gear.warning.${hindrance}`),
    donned.length > 0
      ? t("gear.ask.equip", { items: itemList(t, donned), cost })
      : t("gear.ask.putAway", { items: itemList(t, doffed) }),
    small(...changeLines(t, [outfitOf(before), outfitOf(after)], rules, "would")),
    confirming(t, confirm),
  );
}

export function purchaseText(t: Translator, { name, carried, gold }: Bought): string {
  return lines(
    t("gear.bought", { item: itemName(t, name), carried }),
    costText(t, ITEMS[name].gp, gold),
  );
}

export function draughtText(t: Translator, { name, faces, healed, hero }: Draught): string {
  const { heals } = CONSUMABLES[name];
  const values = { name: bold(t, hero.character.name), item: itemName(t, name), healed };
  return lines(
    heals
      ? t("gear.drankAndRolled", {
          ...values,
          dice: notation(heals),
          faces: t.list(faces.map(String)),
        })
      : t("gear.drank", values),
    hitPoints(hero.health.hp, hero.fighter.maxHp, !hero.member.hidesBars),
  );
}

export function sellQuestion(
  t: Translator,
  { confirm: item, hindrance }: SaleQuestion,
  place: Place,
): Message {
  const values = { item: itemText(t, item), price: salePrice(item) };
  return card(
    "screen",
    hindrance && t(`gear.warning.${hindrance}`),
    t(item.piece ? "loot.askSell" : item.plus > 0 ? "gear.ask.sellMagic" : "gear.ask.sell", values),
    small(pieceEffect(t, item)),
    confirming(t, sellItem({ ...copyOf(item), place })),
  );
}

export function saleText(t: Translator, { item, price, gold }: Sale): string {
  return lines(
    t(item.equipped ? "gear.soldEquipped" : "gear.sold", { item: itemText(t, item) }),
    t("gear.proceeds", { price, gold }),
  );
}
