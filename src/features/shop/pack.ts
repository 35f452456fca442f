/** What a character carries: listing it, buying and drinking potions, and selling. */

import type { MemberContext } from "../../core/context.js";
import { isWanted, spellingOf, type Wanted } from "../../core/gear/item-names.js";
import { potionsOf, sparePotions } from "../../core/matches/match.js";
import { activeHero, type Hero } from "../../core/people/hero.js";
import { whileOccupied } from "../../core/people/locks.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import {
  Characters,
  Items,
  itemsOf,
  type OwnedItem,
  rosterOf,
} from "../../core/store/queries/people.js";
import type { Hindrance } from "../../rules/classes/class.js";
import { switchedOff } from "../../rules/comparison.js";
import { quickDice, rollEach, sum } from "../../rules/dice.js";
import {
  CONSUMABLES,
  CONSUMABLES_FROM_LEVEL,
  type ConsumableName,
  isConsumable,
  salePrice,
} from "../../rules/items.js";
import { pay } from "./equip.js";
import { readItem } from "./typed-items.js";

const MOST_BOUGHT = 10;

export function packOf({ store, member }: MemberContext): OwnedItem[] {
  return itemsOf(store, member.characterId ?? 0);
}

/** Like items that are not in use. */
export interface Spare {
  /** The copy that equipping takes: the oldest. */
  item: OwnedItem;
  count: number;
}

/** All that the pack and the shop show. Magic comes first among the spares, then potions, then named gear. */
export interface Belongings {
  hero: Hero;
  spares: Spare[];
}

export function belongingsOf(ctx: MemberContext): Belongings {
  const spares = new Map<string, Spare>();
  for (const item of packOf(ctx).filter(({ equipped }) => !equipped)) {
    const stack = spares.get(spellingOf(item)) ?? { item, count: 0 };
    spares.set(spellingOf(item), { ...stack, count: stack.count + 1 });
  }
  const newness = ({ item }: Spare): number => (item.piece ? item.id : 0);
  const rank = ({ item }: Spare): number =>
    item.piece ? 0 : 2 * item.plus + Number(isConsumable(item.name));
  return {
    hero: activeHero(ctx, ctx.member),
    spares: [...spares.values()].sort((a, b) => rank(b) - rank(a) || newness(b) - newness(a)),
  };
}

export interface Bought {
  name: ConsumableName;
  carried: number;
  gold: number;
}

/** `shown` is how many the buyer was shown to carry, so that a double tap buys only one. */
export function buy(ctx: MemberContext, name: ConsumableName, shown?: number): Bought | Refusal {
  const hero = activeHero(ctx, ctx.member);
  const { character } = hero;
  if (character.level < CONSUMABLES_FROM_LEVEL)
    return { refused: "sold-from-level", level: CONSUMABLES_FROM_LEVEL };
  const carried = packOf(ctx).filter((item) => item.name === name).length;
  if (carried !== (shown ?? carried)) return { refused: "pack-changed" };
  if (carried >= MOST_BOUGHT) return { refused: "pack-full", item: name, limit: MOST_BOUGHT };
  const refusal = pay(ctx, hero, name, CONSUMABLES[name].gp);
  if (refusal) return refusal;
  Items.add(ctx.store, { serverId: ctx.server.id, characterId: character.id, name });
  return { name, carried: carried + 1, gold: character.gold - CONSUMABLES[name].gp };
}

/** The copy that would be missed least. With no plus named, that is a plain one if there is one. */
function spare(ctx: MemberContext, wanted: Wanted): OwnedItem | Refusal {
  const { name, plus } = wanted;
  const [item] = packOf(ctx)
    .filter((owned) => isWanted(owned, wanted))
    .sort(
      (a, b) =>
        Number(a.piece !== null) - Number(b.piece !== null) ||
        a.plus - b.plus ||
        Number(a.equipped) - Number(b.equipped),
    );
  return item ?? { refused: "not-owned", item: { name, plus: plus ?? 0 } };
}

export function ownedItem(ctx: MemberContext, typed: string): OwnedItem | Refusal {
  const wanted = readItem(typed, { ...ctx.settings, firearms: true }, packOf(ctx));
  return isRefusal(wanted) ? wanted : spare(ctx, wanted);
}

/** A deleted row's key can be used again, so a button also says what it was offered for. */
export function itemByKey(
  ctx: MemberContext,
  asked: { id: number; name: string; plus: number },
): OwnedItem | Refusal {
  const item = packOf(ctx).find(
    ({ id, name, plus, piece }) =>
      id === asked.id && (piece ?? name) === asked.name && plus === asked.plus,
  );
  return item ?? { refused: "pack-changed" };
}

/** Loot, for the member whose character found it. Its buttons are under a public message. */
export function foundItem(
  ctx: MemberContext,
  characterId: number | undefined,
  typed: string,
  itemId?: number,
): OwnedItem | Refusal {
  const finder = rosterOf(ctx.store, ctx.member.id).find(({ id }) => id === characterId);
  if (!finder) return { refused: "not-your-loot" };
  if (finder.id !== ctx.member.characterId)
    return { refused: "finder-not-active", characterId: finder.id, name: finder.name };
  const like = ownedItem(ctx, typed);
  return isRefusal(like) || itemId === undefined ? like : itemByKey(ctx, { ...like, id: itemId });
}

export interface Draught {
  name: ConsumableName;
  /** None for an elixir, which heals every wound. */
  faces: number[];
  healed: number;
  hero: Hero;
}

/** A potion that is the move of a slow duel stays in the pack until its round is fought. */
function whilePledged(ctx: MemberContext, hero: Hero, { id }: OwnedItem): Refusal | undefined {
  const isPotion = potionsOf(ctx, hero.character.id).some((potion) => potion.id === id);
  return isPotion && sparePotions(ctx, hero) === 0 ? { refused: "potion-chosen" } : undefined;
}

export function drink(ctx: MemberContext, item: OwnedItem | Refusal): Draught | Refusal {
  const { store, member } = ctx;
  if (isRefusal(item)) return item;
  const { name } = item;
  if (!isConsumable(name)) return { refused: "not-consumable", item: item.piece ?? name };
  const before = activeHero(ctx, member);
  const { character, fighter, health } = before;
  const refusal = whileOccupied(before) ?? whilePledged(ctx, before, item);
  if (refusal) return refusal;
  if (health.hp === fighter.maxHp) return { refused: "unhurt" };

  const { heals } = CONSUMABLES[name];
  const faces = heals ? rollEach(quickDice(ctx.freshSecret()), heals) : [];
  const wounds = heals ? Math.max(0, character.wounds - sum(faces) - heals.plus) : 0;
  Characters.change(store, character, { wounds });
  Items.remove(store, item);
  const hero = activeHero(ctx, member);
  return { name, faces, healed: hero.health.hp - health.hp, hero };
}

export interface Sale {
  item: OwnedItem;
  price: number;
  gold: number;
}

export function sell(ctx: MemberContext, item: OwnedItem | Refusal): Sale | Refusal {
  if (isRefusal(item)) return item;
  const { store, member } = ctx;
  // A duel has already counted the potions that its fighters carry.
  if (member.matchId !== null && isConsumable(item.name)) return { refused: "in-duel" };
  const hero = activeHero(ctx, member);
  const pledged = whilePledged(ctx, hero, item);
  if (pledged) return pledged;
  const { character } = hero;
  const price = salePrice(item);
  Items.remove(store, item);
  const { gold } = Characters.change(store, character, { gold: character.gold + price });
  return { item, price, gold };
}

export interface SaleQuestion {
  confirm: OwnedItem;
  hindrance?: Hindrance;
}

/** It asks first about magic or named gear, which cannot be bought back, and a shield that a trait needs. */
export function offerForSale(
  ctx: MemberContext,
  item: OwnedItem | Refusal,
): Sale | SaleQuestion | Refusal {
  if (isRefusal(item)) return item;
  const { sheet, gear } = activeHero(ctx, ctx.member);
  const shield = sheet.shield && gear.shield?.id !== item.id;
  const hindrance = switchedOff(sheet, { ...sheet, shield }, ctx.settings);
  return item.plus > 0 || item.piece || hindrance ? { confirm: item, hindrance } : sell(ctx, item);
}
