/** The inventory: what is in use, and each spare compared with it. */

import {
  type Block,
  type Button,
  button,
  card,
  DIVIDER,
  type Message,
  menu,
  row,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { inventoryPage } from "../../../core/chat/shared-controls.js";
import { bold, itemText } from "../../../core/chat/views/names.js";
import { go, pager, share } from "../../../core/chat/views/navigation.js";
import { dotted, lines, small, strong } from "../../../core/chat/views/text.js";
import { spellingOf } from "../../../core/gear/item-names.js";
import { outfitOf, verdictText } from "../../../core/gear/views/comparison.js";
import {
  armorText,
  damageText,
  defenceText,
  effectText,
  gearNotes,
  weaponText,
} from "../../../core/gear/views/figures.js";
import { kindText, pieceEffect, wornRelicsText } from "../../../core/gear/views/pieces.js";
import type { Hero } from "../../../core/people/hero.js";
import type { Settings } from "../../../core/settings/table.js";
import {
  ITEMS,
  type Item,
  isConsumable,
  repairCost,
  SLOTS,
  salePrice,
} from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import { type Place, repairAt, unequipAt } from "../controls.js";
import { repairsOf } from "../equip.js";
import type { Belongings, Spare } from "../pack.js";
import { drinkButton, equipButton, listPage, sellButton } from "./labels.js";

/** With more, the longest names and figures would not fit a phone. */
const SPARES_A_PAGE = 2;
const FEW_PAGES = 3;
/** The last notes are shown, since Repair mends what they tell of. The sheet shows all of them. */
const MOST_NOTES = 2;

/** What an item would do for the hero. */
export function worthText(t: Translator, hero: Hero, item: Item, rules: Rules): string {
  return isConsumable(item.name)
    ? effectText(t, item.name)
    : verdictText(t, outfitOf(hero), item, rules);
}

/** The two lines of what a hero fights with. */
export function inUseText(t: Translator, hero: Hero, rules: Rules): string {
  return lines(
    t("gear.wielding", {
      weapon: weaponText(t, hero.fighter, hero.sheet),
      dice: damageText(hero, rules),
    }),
    t("gear.wearing", {
      armor: armorText(t, hero.fighter, hero.sheet),
      defence: defenceText(t, hero, rules),
    }),
  );
}

/** Nothing when there is nothing to mend or clean. */
function repairButton(t: Translator, hero: Hero, place: Place): Button | undefined {
  const { armor, gun } = repairsOf(hero);
  const label = armor ? t("gear.repair", { cost: repairCost(armor.name) }) : gun && t("gear.clean");
  return label ? button(label, repairAt({ place }), "Success") : undefined;
}

function putAwayMenu(t: Translator, { gear }: Hero, place: Place): Block {
  const options = SLOTS.flatMap((slot) => {
    const item = gear[slot];
    return item ? { label: t("gear.putAway", { item: itemText(t, item) }), value: slot } : [];
  });
  return menu(t("gear.putAwayMenu"), unequipAt.picking({ place }), options);
}

function spareBlocks(
  t: Translator,
  hero: Hero,
  { item, count }: Spare,
  rules: Rules,
  place: Place,
  isBrief: boolean,
): Block[] {
  const { slot } = ITEMS[item.name];
  const inUse = slot && hero.gear[slot];
  const isTwin = inUse !== undefined && spellingOf(inUse) === spellingOf(item);
  return [
    lines(
      dotted(
        strong(itemText(t, item)),
        kindText(t, item),
        count > 1 && `×${count}`,
        t("common.gold", { gold: salePrice(item) }),
      ),
      small(
        !isBrief && pieceEffect(t, item),
        isTwin ? t("gear.verdict.twin") : worthText(t, hero, item, rules),
      ),
    ),
    row(
      slot ? !isTwin && equipButton(t, item, place) : drinkButton(t, item, place),
      // A piece's name twice would not fit a phone's line.
      { ...sellButton(t, item, place), ...(item.piece && { label: t("gear.sellLoot") }) },
    ),
  ];
}

/** Named gear takes more lines, so the first page, which also has what is in use, then holds one spare. */
function pagesOf({ hero, spares }: Belongings): Spare[][] {
  const isTall = hero.sheet.pieces || spares.slice(0, SPARES_A_PAGE).some(({ item }) => item.piece);
  const first = isTall ? 1 : SPARES_A_PAGE;
  const pages = [spares.slice(0, first)];
  for (let start = first; start < spares.length; start += SPARES_A_PAGE)
    pages.push(spares.slice(start, start + SPARES_A_PAGE));
  return pages;
}

/** Goes straight to an item's page, in a pack too long to leaf through. */
function pageMenu(t: Translator, pages: Spare[][]): Block {
  if (pages.length <= FEW_PAGES) return undefined;
  const options = pages.map((spares, index) => ({
    label: t.list(spares.map(({ item }) => itemText(t, item))),
    value: index + 1,
  }));
  return menu(t("gear.pageMenu"), inventoryPage.picking(), options);
}

/** `news` is what the last press did. It takes the place of the title and the figures. */
export function packMessage(
  t: Translator,
  belongings: Belongings,
  rules: Settings,
  wanted: number,
  news?: string,
): Message {
  const { hero, spares } = belongings;
  const paged = pagesOf(belongings);
  const { shown, page, pages } = listPage(paged, wanted, 1);
  const place: Place = { screen: "pack", page };
  const { name, gold } = hero.character;
  return card(
    "screen",
    news ??
      dotted(t("gear.packTitle", { name: bold(t, name), gold }), pages > 1 && `${page}/${pages}`),
    page === 1 &&
      !news &&
      lines(
        inUseText(t, hero, rules),
        small(
          wornRelicsText(t, hero.sheet, rules),
          ...gearNotes(t, hero, rules).slice(-MOST_NOTES),
        ),
      ),
    page === 1 && putAwayMenu(t, hero, place),
    DIVIDER,
    ...shown
      .flat()
      .flatMap((spare) => spareBlocks(t, hero, spare, rules, place, news !== undefined)),
    spares.length === 0 && small(t("gear.packEmpty")),
    DIVIDER,
    page > 1 && pageMenu(t, paged),
    row(
      ...pager(t, page, page < pages, (page) => inventoryPage({ page })),
      page === 1 && repairButton(t, hero, place),
      page === 1 && go(t, "collection"),
    ),
    row(go(t, "shop"), go(t, "enchant"), go(t, "home"), share(t)),
  );
}

/** What was done from outside the pack and the shop, with the ways to them. */
export function newsMessage(t: Translator, news: string): Message {
  return card("screen", news, row(go(t, "gear"), go(t, "shop"), go(t, "home")));
}
