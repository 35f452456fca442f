/** Autocomplete for `/equip`, `/sell` and `/use`. */

import type { Typing } from "../../core/chat/command.js";
import type { Suggestion } from "../../core/chat/dispatch/args.js";
import type { Translator } from "../../core/chat/language.js";
import { ITEM_LEXICON } from "../../core/chat/translations/lexicon.js";
import { itemText, pieceName } from "../../core/chat/views/names.js";
import { dotted } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import { spellingOf } from "../../core/gear/item-names.js";
import { outfitOf } from "../../core/gear/views/comparison.js";
import { damageDice, defenceText } from "../../core/gear/views/figures.js";
import { kindText, relicList } from "../../core/gear/views/pieces.js";
import { activeHero, type Hero } from "../../core/people/hero.js";
import { fold } from "../../core/typed/words.js";
import { combatantIn, wearing } from "../../rules/comparison.js";
import { weaponOf } from "../../rules/fighter.js";
import type { Item, ItemName } from "../../rules/items.js";
import { ITEMS, isConsumable, itemLabel, salePrice } from "../../rules/items.js";
import { PIECES } from "../../rules/loot/pieces.js";
import type { Rules } from "../../rules/options.js";
import { WEAPONS, type WeaponName } from "../../rules/weapons.js";
import { packOf } from "./pack.js";

interface Stack extends Item {
  count: number;
  equipped: boolean;
}

/** What the active character owns, like with like, and what is equipped first. */
function stacksOf(ctx: MemberContext): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const item of packOf(ctx)) {
    const { name, plus, piece } = item;
    const { count = 0, equipped } = stacks.get(spellingOf(item)) ?? {};
    stacks.set(spellingOf(item), {
      name,
      plus,
      piece,
      count: count + 1,
      equipped: equipped || item.equipped,
    });
  }
  return [...stacks.values()].sort((a, b) => Number(b.equipped) - Number(a.equipped));
}

function typedItem(t: Translator, { name, plus, piece }: Item): string {
  return itemLabel({ name: piece ? pieceName(t.own, piece) : ITEM_LEXICON.shown(t, name), plus });
}

/** A plain item's figures under the rules in force. */
function itemFigures(t: Translator, name: ItemName, hero: Hero, rules: Rules): string {
  if (ITEMS[name].slot !== "weapon")
    return defenceText(t, combatantIn(wearing(outfitOf(hero), { name, plus: 0 }), rules), rules);
  const weapon = name as WeaponName;
  return dotted(
    damageDice(weaponOf(weapon), rules),
    WEAPONS[weapon].twoHanded && t("gear.twoHands"),
  );
}

/** Suggests those of the caller's stacks that match what was typed and that `offer` accepts. */
function suggestOwned(
  ctx: MemberContext,
  { t, typed }: Typing,
  offer: (stack: Stack) => boolean,
  detail?: (stack: Stack) => string,
): Suggestion[] {
  const stacks = stacksOf(ctx);
  return stacks.filter(offer).flatMap((stack) => {
    const spellings = [
      itemLabel(stack),
      typedItem(t, stack),
      itemText(t, stack),
      stack.piece ?? "",
    ];
    if (!spellings.some((each) => fold(each).includes(fold(typed)))) return [];
    const name = dotted(
      typedItem(t, stack),
      kindText(t, stack),
      stack.count > 1 && `×${stack.count}`,
      stack.equipped && t("gear.equipped"),
      detail?.(stack),
    );
    const hasTwin = stacks.some((other) => other !== stack && other.name === stack.name);
    return { name, value: hasTwin || stack.piece ? spellingOf(stack) : itemLabel(stack) };
  });
}

export function suggestToSell(ctx: MemberContext, typing: Typing): Suggestion[] {
  const price = (stack: Stack): string => typing.t("common.gold", { gold: salePrice(stack) });
  return suggestOwned(ctx, typing, () => true, price);
}

export function suggestToDrink(ctx: MemberContext, typing: Typing): Suggestion[] {
  return suggestOwned(ctx, typing, ({ name }) => isConsumable(name));
}

function suggestKinds(ctx: MemberContext, { t, typed }: Typing): Suggestion[] {
  const { settings } = ctx;
  const hero = activeHero(ctx, ctx.member);
  const owned = packOf(ctx);
  return ITEM_LEXICON.suggest(t, typed.replace(/\+\d?/, "")).flatMap((name) => {
    const { slot, gp, gun } = ITEMS[name];
    if (!slot || (gun && !settings.firearms)) return [];
    const figures = itemFigures(t, name, hero, settings);
    const kindred = owned.filter((item) => item.name === name);
    const copies = kindred.filter(({ piece }) => !piece);
    const hasPiece = copies.length < kindred.length;
    if (copies.length === 0) {
      const price = t("common.gold", { gold: gp });
      return {
        name: dotted(ITEM_LEXICON.shown(t, name), figures, price),
        value: hasPiece ? `${name} +0` : name,
      };
    }
    const onlyPlain = copies.every((item) => item.plus === 0);
    return [...new Set(copies.map(({ plus }) => plus))].map((plus) => {
      const worn = copies.some((item) => item.plus === plus && item.equipped);
      const state = t(worn ? "gear.equipped" : "gear.owned");
      const value = onlyPlain ? name : `${name} +${plus}`;
      return { name: dotted(typedItem(t, { name, plus }), figures, state), value };
    });
  });
}

/** The named gear that is owned, and then every kind of gear. */
export function suggestGear(ctx: MemberContext, typing: Typing): Suggestion[] {
  const relic = ({ piece }: Stack): string =>
    relicList(typing.t, piece ? [PIECES[piece].relic] : []);
  const pieces = suggestOwned(ctx, typing, ({ piece }) => Boolean(piece), relic);
  return [...pieces, ...suggestKinds(ctx, typing)];
}
