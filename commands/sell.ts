import type { Command } from "../src/core/chat/command.js";
import { PACK_LEXICON } from "../src/core/chat/translations/lexicon.js";
import { REPLY } from "../src/features/shop/controls.js";
import { offerForSale, ownedItem } from "../src/features/shop/pack.js";
import { showOffer } from "../src/features/shop/screens.js";
import { suggestToSell } from "../src/features/shop/suggestions.js";
import { slash, textOption } from "./definition.js";

export const sellCommand: Command = {
  definitions: [slash("sell", textOption("item", { required: true, autocomplete: true }))],
  run: (ctx, args) =>
    showOffer(ctx, REPLY, offerForSale(ctx, ownedItem(ctx, args.word("item", PACK_LEXICON) ?? ""))),

  suggest: suggestToSell,
};
