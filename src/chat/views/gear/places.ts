/** Where a gear button is, so that its press can draw the same screen again. */

import { spellingOf } from "../../../game/gear/item-names.js";
import type { Item } from "../../../rules/items.js";
import type { OwnedItem } from "../../../store/queries/characters.js";
import { type Address, type Button, button } from "../../controls.js";
import type { Translator } from "../../language.js";
import { itemText } from "../names.js";

export const SHELVES = ["armor", "weapons", "guns"] as const;
export type Shelf = (typeof SHELVES)[number];

/** `shop` is the shop's front, and `reply` a message that says only what happened. */
const SCREENS = [...SHELVES, "shop", "pack", "reply"] as const;

export interface Place {
  screen: (typeof SCREENS)[number];
  page: number;
}

export const REPLY: Place = { screen: "reply", page: 1 };
export const SHOP_FRONT: Place = { screen: "shop", page: 1 };

export function placePart({ screen, page }: Place): string {
  return `${screen}-${page}`;
}

export function readPlace(part = ""): Place {
  const [name, page] = part.split("-");
  const screen = SCREENS.find((each) => each === name);
  return screen ? { screen, page: Math.max(1, Math.trunc(Number(page)) || 1) } : REPLY;
}

/** One page of a list. A page past the end, as after a sale, is the last. */
export function pageOf<T>(
  list: readonly T[],
  wanted: number,
  size: number,
): { shown: T[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(list.length / size));
  const page = Math.min(wanted, pages);
  return { shown: list.slice((page - 1) * size, page * size), page, pages };
}

/** The address of something that is done to one copy of an item, and so cannot be done twice. */
export function itemAddress(command: string, verb: string, item: OwnedItem, place: Place): Address {
  return [command, verb, item.id, item.name, item.plus, placePart(place)];
}

export function equipButton(t: Translator, item: Item, place: Place, owned = true): Button {
  const label = t(owned ? "gear.equip" : "gear.buy", { item: itemText(t, item) });
  return button(label, ["equip", "at", spellingOf(item), placePart(place)], "Primary");
}

export function sellButton(t: Translator, item: OwnedItem, place: Place): Button {
  return button(
    t("gear.sell", { item: itemText(t, item) }),
    itemAddress("sell", "offer", item, place),
  );
}

export function drinkButton(t: Translator, item: OwnedItem, place: Place): Button {
  const label = t("gear.drink", { item: itemText(t, item) });
  return button(label, itemAddress("use", "item", item, place), "Success");
}
