/** Buttons and paging that the pack, the shop and retraining share. */

import type { Block } from "../../../core/chat/blocks.js";
import { type Button, button, row } from "../../../core/chat/blocks.js";
import type { Address } from "../../../core/chat/control.js";
import type { Translator } from "../../../core/chat/language.js";
import { itemText } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import { spellingOf } from "../../../core/gear/item-names.js";
import type { OwnedItem } from "../../../core/store/queries/people.js";
import type { Item } from "../../../rules/items.js";
import { copyOf, equipAt, type Place, sellOffer, useItem } from "../controls.js";

/** The end of a question about spending: Confirm if the purse allows it, and else what is lacking. */
export function paymentBlocks(
  t: Translator,
  { price, gold }: { price: number; gold: number },
  confirm: Address,
  back: Address,
): Block[] {
  if (gold < price)
    return [
      t("gear.shortOf", { gold, short: price - gold }),
      row(button(t("common.back"), back), go(t, "spar"), go(t, "home")),
    ];
  return [
    price > 0 && t("gear.wouldLeave", { gold, left: gold - price }),
    row(
      button(t("common.confirm"), confirm, "Danger"),
      button(t("common.cancel"), back),
      go(t, "home"),
    ),
  ];
}

/** One page of a list. A page past the end, as after a sale, is the last. */
export function listPage<T>(
  list: readonly T[],
  wanted: number,
  size: number,
): { shown: T[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(list.length / size));
  const page = Math.min(wanted, pages);
  return { shown: list.slice((page - 1) * size, page * size), page, pages };
}

export function equipButton(t: Translator, item: Item, place: Place, owned = true): Button {
  const label = t(owned ? "gear.equip" : "gear.buy", { item: itemText(t, item) });
  return button(label, equipAt({ name: spellingOf(item), place }), "Primary");
}

export function sellButton(t: Translator, item: OwnedItem, place: Place): Button {
  return button(t("gear.sell", { item: itemText(t, item) }), sellOffer({ ...copyOf(item), place }));
}

export function drinkButton(t: Translator, item: OwnedItem, place: Place): Button {
  const label = t("gear.drink", { item: itemText(t, item) });
  return button(label, useItem({ ...item, place }), "Success");
}
