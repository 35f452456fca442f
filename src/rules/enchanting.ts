import { ITEMS, type Item } from "./items.js";

export interface Enchantment {
  /** What the item has afterwards. */
  plus: number;
  price: number;
  fromLevel: number;
}

/** Each costs more than it adds to the item's sale price. */
export const ENCHANTMENTS: readonly Enchantment[] = [
  { plus: 1, price: 225, fromLevel: 3 },
  { plus: 2, price: 750, fromLevel: 6 },
];

/** Nothing for a potion, or for gear that has the highest plus. */
export function nextEnchantment({ name, plus }: Item): Enchantment | undefined {
  return ITEMS[name].slot && ENCHANTMENTS.find((step) => step.plus === plus + 1);
}
