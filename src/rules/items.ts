/** Everything that can be owned, and what it costs to buy, repair, sell and enchant. */

import { ARMORS, type ArmorName, SHIELD } from "./armor.js";
import { type DiceSpec, d } from "./dice.js";
import { PIECES, type PieceName, RARITIES } from "./loot/pieces.js";
import { WEAPONS, type WeaponName } from "./weapons.js";

export type Slot = "weapon" | "armor" | "shield";
export const SLOTS: readonly Slot[] = ["weapon", "armor", "shield"];

export const HEALING_POTION: DiceSpec = d(4, 2, 2);

/**
 * A consumable with no `heals` restores all hit points. Only the healing potion works in a duel.
 */
export const CONSUMABLES = {
  "healing potion": { gp: 25, heals: HEALING_POTION },
  elixir: { gp: 80, heals: undefined },
} satisfies Record<string, { gp: number; heals: DiceSpec | undefined }>;

export const CONSUMABLES_FROM_LEVEL = 2;

export type ConsumableName = keyof typeof CONSUMABLES;
export type GearName = WeaponName | Exclude<ArmorName, "none"> | "shield";
export type ItemName = GearName | ConsumableName;

export interface Item {
  name: ItemName;
  plus: number;
  /** Given for named gear. */
  piece?: PieceName | null | undefined;
}

export interface ItemKind {
  /** A consumable has none. */
  slot: Slot | undefined;
  gp: number;
  gun: boolean;
}

function kinds(table: Record<string, { gp: number }>, slot?: Slot): [string, ItemKind][] {
  return Object.entries(table).map(([name, kind]) => [
    name,
    { slot, gp: kind.gp, gun: "lock" in kind },
  ]);
}

const { none: _bare, ...SUITS } = ARMORS;

/** The one price list, for every ruleset. */
export const ITEMS = Object.fromEntries([
  ...kinds(SUITS, "armor"),
  ...kinds({ shield: SHIELD }, "shield"),
  ...kinds(WEAPONS, "weapon"),
  ...kinds(CONSUMABLES),
]) as Readonly<Record<ItemName, ItemKind>>;

export const ITEM_NAMES = Object.keys(ITEMS) as readonly ItemName[];

export function itemLabel({ name, plus }: { name: string; plus: number }): string {
  return plus === 0 ? name : `${name} +${plus}`;
}

export function repairCost(name: ItemName): number {
  return Math.ceil(ITEMS[name].gp / 2);
}

const GP_PER_PLUS = 100;

/** Half of what it is worth, so that buying and selling never makes a profit. */
export function salePrice({ name, plus, piece }: Item): number {
  const renown = piece ? RARITIES[PIECES[piece].rarity].gp : 0;
  return Math.floor((ITEMS[name].gp + GP_PER_PLUS * plus ** 2 + renown) / 2);
}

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

export function isConsumable(name: string): name is ConsumableName {
  return Object.hasOwn(CONSUMABLES, name);
}
