import type { Command } from "../src/chat/command.js";
import { ITEM_LEXICON } from "../src/chat/translations/lexicon.js";
import { draughtText, purchaseText } from "../src/chat/views/gear/changes.js";
import { REPLY, SHOP_FRONT } from "../src/chat/views/gear/places.js";
import { stackSuggestion } from "../src/chat/views/gear/suggestions.js";
import { buy, drink, foundItem, isConsumable, ownedItem } from "../src/game/gear/pack.js";
import { EXPIRED } from "../src/game/refusals.js";
import { slash, textOption } from "./definition.js";
import { backTo, pressedItem } from "./gear-screens.js";
import { suggestOwned } from "./inventory.js";

export const useCommand: Command = {
  definitions: [
    slash("use", "commands.use")
      .addStringOption(
        textOption("item", "commands.use.item").setRequired(true).setAutocomplete(true),
      )
      .toJSON(),
  ],

  run: (visit, args) =>
    backTo(
      visit,
      REPLY,
      drink(visit, ownedItem(visit, args.word("item", ITEM_LEXICON) ?? "")),
      draughtText,
    ),

  press(visit, press) {
    const [first = "", second = ""] = press.parts;
    if (press.verb === "buy") {
      const bought = isConsumable(first) ? buy(visit, first, Number(second)) : EXPIRED;
      return backTo(visit, SHOP_FRONT, bought, purchaseText);
    }
    const { item, place } =
      press.verb === "loot"
        ? { item: foundItem(visit, press.number(0), second, press.number(2)), place: REPLY }
        : pressedItem(visit, press);
    return backTo(visit, place, drink(visit, item), draughtText);
  },

  suggest: (visit, { t, typed }) =>
    suggestOwned(t, visit, typed, (stack) => isConsumable(stack.name) && stackSuggestion(t, stack)),
};
