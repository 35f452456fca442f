/** The shop: its front, which sells the potions, and its shelves of gear. */

import {
  type Block,
  type Button,
  button,
  card,
  DIVIDER,
  greyedOut,
  type Message,
  row,
  rows,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { itemName, itemText } from "../../../core/chat/views/names.js";
import { go, pager, share } from "../../../core/chat/views/navigation.js";
import { dotted, heading, lines, small, strong } from "../../../core/chat/views/text.js";
import { outfitOf } from "../../../core/gear/views/comparison.js";
import { effectText } from "../../../core/gear/views/figures.js";
import { compare, wearing } from "../../../rules/comparison.js";
import {
  CONSUMABLES,
  CONSUMABLES_FROM_LEVEL,
  type ConsumableName,
  ITEM_NAMES,
  ITEMS,
  type Item,
  type ItemName,
} from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import { WEAPONS, type WeaponName } from "../../../rules/weapons.js";
import { type Place, SHELVES, SHOP_FRONT, type Shelf, shopShelf, useBuy } from "../controls.js";
import type { Belongings } from "../pack.js";
import { gunNote } from "./changes.js";
import { drinkButton, equipButton, listPage, sellButton } from "./labels.js";
import { worthText } from "./pack.js";

const WARES_A_PAGE = 4;

const POTIONS = Object.keys(CONSUMABLES) as ConsumableName[];

function potionBlocks(t: Translator, { hero, spares }: Belongings, name: ConsumableName): Block[] {
  const { item, count = 0 } = spares.find((spare) => spare.item.name === name) ?? {};
  const { gp } = CONSUMABLES[name];
  const label = t("gear.buy", { item: itemName(t, name) });
  const forSale = hero.character.level >= CONSUMABLES_FROM_LEVEL;
  return [
    lines(
      dotted(
        strong(itemName(t, name)),
        t("common.gold", { gold: gp }),
        count > 0 && t("gear.carried", { count }),
      ),
      small(effectText(t, name)),
    ),
    row(
      forSale && button(label, useBuy({ name, carried: count }), "Primary"),
      item && drinkButton(t, item, SHOP_FRONT),
    ),
  ];
}

/** `news` is what the last press did. */
export function shopMessage(
  t: Translator,
  belongings: Belongings,
  rules: Rules,
  hasKitOffer: boolean,
  news?: string,
): Message {
  const { gold, level } = belongings.hero.character;
  const shelves = SHELVES.filter((shelf) => shelf !== "guns" || rules.firearms);
  return card(
    "screen",
    news,
    news ? DIVIDER : undefined,
    heading(t("gear.shopTitle", { gold })),
    row(
      hasKitOffer && go(t, "kit", "Success"),
      ...shelves.map((shelf) =>
        button(t(`gear.shelf.${shelf}`), shopShelf({ screen: shelf, page: 1 }), "Primary"),
      ),
    ),
    row(go(t, "enchant"), go(t, "styles")),
    ...POTIONS.flatMap((name) => potionBlocks(t, belongings, name)),
    small(
      level < CONSUMABLES_FROM_LEVEL && t("gear.potionsFrom", { level: CONSUMABLES_FROM_LEVEL }),
      t("gear.shopTerms"),
    ),
    row(go(t, "gear"), go(t, "home"), share(t)),
  );
}

function shelfOf(name: ItemName): Shelf | undefined {
  const { slot, gun } = ITEMS[name];
  if (!slot || name === "fists") return undefined;
  if (slot !== "weapon") return "armor";
  return gun ? "guns" : "weapons";
}

/** The hardest hitters come first, and whatever would switch off a trait comes last. */
function waresOf({ hero }: Belongings, shelf: Shelf, rules: Rules): ItemName[] {
  const outfit = outfitOf(hero);
  return ITEM_NAMES.filter((name) => shelfOf(name) === shelf)
    .map((name) => {
      const { after, switchesOff } = compare(outfit, wearing(outfit, { name, plus: 0 }), rules);
      return {
        name,
        hinders: Number(switchesOff !== undefined),
        damage: after.dealt.damagePerSwing,
      };
    })
    .sort((a, b) => a.hinders - b.hinders || b.damage - a.damage)
    .map(({ name }) => name);
}

function wareOf(
  t: Translator,
  { hero, spares }: Belongings,
  name: ItemName,
  rules: Rules,
  place: Place,
): { text: string; buttons: Button[] } {
  const { slot, gp } = ITEMS[name];
  const inUse = slot && hero.gear[slot];
  if (inUse?.name === name && !inUse.piece)
    return { text: dotted(strong(itemText(t, inUse)), t("gear.equipped")), buttons: [] };

  const owned = spares.find(({ item }) => item.name === name && !item.piece)?.item;
  const item: Item = owned ?? { name, plus: 0 };
  const twoHanded = slot === "weapon" && WEAPONS[name as WeaponName].twoHanded;
  const text = lines(
    dotted(strong(itemText(t, item)), owned ? t("gear.owned") : t("common.gold", { gold: gp })),
    small(dotted(worthText(t, hero, item, rules), twoHanded && t("gear.twoHands"))),
  );
  if (owned) return { text, buttons: [equipButton(t, owned, place), sellButton(t, owned, place)] };
  const buy = equipButton(t, item, place, false);
  return { text, buttons: [gp > hero.character.gold ? greyedOut(buy) : buy] };
}

export function shelfMessage(
  t: Translator,
  belongings: Belongings,
  rules: Rules,
  shelf: Shelf,
  wanted: number,
  news?: string,
): Message {
  const { shown, page, pages } = listPage(waresOf(belongings, shelf, rules), wanted, WARES_A_PAGE);
  const wares = shown.map((name) => wareOf(t, belongings, name, rules, { screen: shelf, page }));
  const title = t("gear.shelfTitle", {
    shelf: t(`gear.shelf.${shelf}`),
    gold: belongings.hero.character.gold,
  });
  return card(
    "screen",
    news ?? heading(dotted(title, pages > 1 && `${page}/${pages}`)),
    DIVIDER,
    lines(...wares.map(({ text }) => text)),
    ...rows(wares.flatMap(({ buttons }) => buttons)),
    !news && small(shelf === "guns" ? gunNote(t) : t(`gear.shelfNote.${shelf}`)),
    DIVIDER,
    row(
      ...pager(t, page, page < pages, (page) => shopShelf({ screen: shelf, page })),
      go(t, "shop"),
      go(t, "home"),
    ),
  );
}
