import {
  anyText,
  control,
  int,
  intFromZero,
  oneOf,
  optional,
  part,
  picked,
} from "../../core/chat/control.js";
import { counting } from "../../core/chat/dispatch/args.js";
import type { OwnedItem } from "../../core/store/queries/people.js";
import { STYLE_KINDS, STYLES, type Style } from "../../rules/career.js";
import { CONSUMABLES, type ConsumableName, SLOTS } from "../../rules/items.js";

export const SHELVES = ["armor", "weapons", "guns"] as const;
export type Shelf = (typeof SHELVES)[number];

/** `shop` is the shop's front, and `reply` a message that says only what happened. */
const SCREENS = [...SHELVES, "shop", "pack", "reply"] as const;

/** Where a gear button is, so that its press can draw the same screen again. */
export interface Place {
  screen: (typeof SCREENS)[number];
  page: number;
}

export const REPLY: Place = { screen: "reply", page: 1 };
export const SHOP_FRONT: Place = { screen: "shop", page: 1 };
export const NO_STYLE = "none";

const place = part<Place>(
  (text) => {
    const [name, number] = text.split("-");
    const [screen, page] = [SCREENS.find((each) => each === name), counting(number)];
    return screen && page ? { screen, page } : undefined;
  },
  ({ screen, page }) => `${screen}-${page}`,
);
/** One copy of an item, so that nothing can be done to it twice. */
const copy = { id: int, name: anyText, plus: intFromZero };

export function copyOf({ id, name, plus, piece }: OwnedItem): {
  id: number;
  name: string;
  plus: number;
} {
  return { id, name: piece ?? name, plus };
}

const slot = oneOf(SLOTS);
const style = part<Style, string>((text) => STYLES.find(({ id }) => id === text));

export const shopShelf = control("shop", "shelf", { screen: oneOf(SHELVES), page: int });
export const equipItem = control("equip", "item", { name: anyText });
export const equipAt = control("equip", "at", { name: anyText, place });
export const equipAnyway = control("equip", "anyway", { name: anyText, place });
export const equipBuyKit = control("equip", "buy-kit", { kit: anyText });
export const unequipAt = control("unequip", "at", { slot: picked(slot), place });
export const unequipAnyway = control("unequip", "anyway", { slot, place });
export const repairAt = control("repair", "at", { place: optional(place) });
export const sellOffer = control("sell", "offer", { ...copy, place });
export const sellItem = control("sell", "item", { ...copy, place });
export const useItem = control("use", "item", { ...copy, place });
/** `carried` is how many the buyer had when the button was drawn, so that a second tap buys nothing. */
export const useBuy = control("use", "buy", {
  name: oneOf(Object.keys(CONSUMABLES) as ConsumableName[]),
  carried: intFromZero,
});
export const shopAskEnchant = control("shop", "ask-enchant", { id: picked(int) });
/** It names the plus that the item had, so that a second tap buys nothing. */
export const equipEnchant = control("equip", "enchant", copy);
export const shopPickStyle = control("shop", "pick-style", {
  kind: oneOf(STYLE_KINDS),
  style: picked(optional(style, NO_STYLE)),
});
export const equipStyle = control("equip", "style", { id: int, style });
