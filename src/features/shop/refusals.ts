import { type Button, button } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { characterSwitch } from "../../core/chat/shared-controls.js";
import { PACK_LEXICON } from "../../core/chat/translations/lexicon.js";
import { bold, itemName, itemText, pieceName } from "../../core/chat/views/names.js";
import { go } from "../../core/chat/views/navigation.js";
import type { ReasonsOf } from "../../core/chat/views/refusals.js";
import { missText, type Wordings } from "../../core/chat/views/refusals.js";
import type { PackName } from "../../core/gear/item-names.js";
import type { Miss } from "../../core/typed/words.js";
import { ITEMS, type Item, type ItemName, type Slot } from "../../rules/items.js";
import { isPiece, type PieceName } from "../../rules/loot/pieces.js";
import { equipItem } from "./controls.js";

const MOST_BUTTONS = 5;

function equip(t: Translator, name: PackName): Button {
  const item = isPiece(name) ? pieceName(t, name) : itemName(t, name);
  return button(t("gear.equip", { item }), equipItem({ name }), "Primary");
}

export const GEAR_REFUSALS = {
  "unknown-item": (t, refusal: Miss<PackName> & { toEquip?: boolean }) => {
    const miss = PACK_LEXICON.reconsider(t, refusal);
    const gear = miss.toEquip
      ? miss.candidates.filter((name) => isPiece(name) || ITEMS[name].slot)
      : [];
    const buttons = [...gear.map((name) => equip(t, name)), go(t, "shop")];
    return [missText(t, miss, "item", PACK_LEXICON), ...buttons.slice(0, MOST_BUTTONS)];
  },
  "not-gear": (t, { item }: { item: ItemName }) => [
    t("gear.refused.notGear", { item: itemName(t, item) }),
    go(t, "gear"),
  ],
  "firearms-off": (t, { item }: { item: ItemName }) => [
    t("gear.refused.firearmsOff", { item: itemName(t, item) }),
    go(t, "shop"),
  ],
  "magic-not-sold": (t, { item, plus }: { item: ItemName; plus: number }) => [
    t("gear.refused.magicNotSold", { item: itemText(t, { name: item, plus }) }),
    equip(t, item),
    go(t, "enchant"),
  ],
  "too-poor": (t, { items, cost, gold }: { items: ItemName[]; cost: number; gold: number }) => [
    t("gear.refused.tooPoor", {
      items: t.list(items.map((name) => itemName(t, name))),
      cost,
      gold,
    }),
    go(t, "spar"),
    go(t, "gear"),
  ],
  "too-poor-to-repair": (
    t,
    { item, cost, gold }: { item: ItemName; cost: number; gold: number },
  ) => [
    t("gear.refused.tooPoorToRepair", { item: itemName(t, item), cost, gold }),
    go(t, "spar"),
    go(t, "gear"),
  ],
  /** Without an item, it is a whole armor class. */
  "already-equipped": (t, { item }: { item?: Item }) => [
    item
      ? t("gear.refused.alreadyEquipped", { item: itemText(t, item) })
      : t("gear.refused.alreadyWorn"),
    go(t, "gear"),
  ],
  "hands-full": (t, { weapon }: { weapon: string }) => [
    t("gear.refused.handsFull", { item: itemName(t, weapon) }),
    go(t, "gear"),
    go(t, "shop"),
  ],
  "slot-empty": (t, { slot }: { slot: Slot }) => [t(`gear.refused.empty.${slot}`), go(t, "gear")],
  "nothing-to-repair": (t) => [t("gear.refused.nothingToRepair"), go(t, "gear")],
  "not-owned": (t, { item }: { item: Item }) => [
    t("gear.refused.notOwned", { item: itemText(t, item) }),
    go(t, "gear"),
    go(t, "shop"),
  ],
  "piece-not-owned": (t, { piece }: { piece: PieceName }) => [
    t("loot.notOwned", { item: pieceName(t, piece) }),
    go(t, "collection"),
    go(t, "gear"),
  ],
  "not-your-loot": (t) => [t("gear.refused.notYourLoot"), go(t, "home")],
  "finder-not-active": (t, { characterId, name }: { characterId: number; name: string | null }) => [
    t("gear.refused.finderNotActive", { name: bold(t, name) }),
    button(t("people.switch"), characterSwitch({ id: characterId }), "Primary"),
  ],
  "not-consumable": (t, { item }: { item: PackName }) => [
    t("gear.refused.notConsumable"),
    equip(t, item),
  ],
  "sold-from-level": (t, { level }: { level: number }) => [
    t("gear.refused.soldFromLevel", { level }),
    go(t, "spar"),
  ],
  "enchanted-from-level": (t, { plus, level }: { plus: number; level: number }) => [
    t("gear.refused.enchantedFromLevel", { plus, level }),
    go(t, "spar"),
    go(t, "gear"),
  ],
  "pack-full": (t, { item, limit }: { item: ItemName; limit: number }) =>
    t("gear.refused.packFull", { item: itemName(t, item), limit }),
  "potion-chosen": (t) => t("refusals.potionChosen"),
  "pack-changed": (t) => [t("gear.refused.packChanged"), go(t, "gear"), go(t, "shop")],
  "style-owned": (t) => [t("people.refused.styleOwned"), go(t, "home")],
  unhurt: (t) => t("gear.refused.unhurt"),
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof GEAR_REFUSALS> {}
}
