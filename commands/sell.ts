import { type Command, reply } from "../src/chat/old/command.js";
import { saleText, sellQuestion, stackSuggestion } from "../src/chat/views/gear/pack.js";
import { confirmSale, offerForSale } from "../src/game/gear/pack.js";
import { salePrice } from "../src/rules/items.js";
import { slash, textOption } from "./definition.js";
import { suggestOwned } from "./inventory.js";

export const sellCommand: Command = {
  definitions: [
    slash("sell", "commands.sell")
      .addStringOption(
        textOption("item", "commands.sell.item").setRequired(true).setAutocomplete(true),
      )
      .toJSON(),
  ],

  run: (visit, args) =>
    reply("caller", offerForSale(visit, args.text("item") ?? ""), (offer) =>
      "confirm" in offer ? sellQuestion(offer.confirm) : saleText(offer),
    ),
  press(visit, press) {
    const [, name = "", plus] = press.parts;
    const asked = { id: press.number(0) ?? 0, name, plus: Number(plus) };
    return reply("update", confirmSale(visit, asked), saleText);
  },
  suggest: (visit, { typed }) =>
    suggestOwned(visit, typed, (stack) => `${stackSuggestion(stack)} · ${salePrice(stack)} gp`),
};
