import { type Command, type Outcome, reply } from "../src/chat/command.js";
import { ITEM_LEXICON } from "../src/chat/translations/lexicon.js";
import { saleText, sellQuestion } from "../src/chat/views/gear/changes.js";
import { type Place, REPLY } from "../src/chat/views/gear/places.js";
import { stackSuggestion } from "../src/chat/views/gear/suggestions.js";
import { dotted } from "../src/chat/views/text.js";
import { foundItem, offerForSale, ownedItem, sell } from "../src/game/gear/pack.js";
import type { Visit } from "../src/game/scene.js";
import { salePrice } from "../src/rules/items.js";
import { slash, textOption } from "./definition.js";
import { backTo, pressedItem } from "./gear-screens.js";
import { suggestOwned } from "./inventory.js";

function showOffer(visit: Visit, place: Place, offer: ReturnType<typeof offerForSale>): Outcome {
  return "confirm" in offer
    ? reply("screen", offer, (t) => sellQuestion(t, offer, place))
    : backTo(visit, place, offer, saleText);
}

export const sellCommand: Command = {
  definitions: [
    slash("sell", "commands.sell")
      .addStringOption(
        textOption("item", "commands.sell.item").setRequired(true).setAutocomplete(true),
      )
      .toJSON(),
  ],

  run: (visit, args) =>
    showOffer(
      visit,
      REPLY,
      offerForSale(visit, ownedItem(visit, args.word("item", ITEM_LEXICON) ?? "")),
    ),

  press(visit, press) {
    if (press.verb === "loot") {
      // It always asks, since this button stays in the channel and names no one copy.
      const found = foundItem(visit, press.number(0), press.parts[1] ?? "");
      return reply("screen", found, (t, confirm) => sellQuestion(t, { confirm }, REPLY));
    }
    const { item, place } = pressedItem(visit, press);
    return showOffer(
      visit,
      place,
      press.verb === "item" ? sell(visit, item) : offerForSale(visit, item),
    );
  },

  suggest: (visit, { t, typed }) =>
    suggestOwned(t, visit, typed, (stack) =>
      dotted(stackSuggestion(t, stack), t("common.gold", { gold: salePrice(stack) })),
    ),
};
