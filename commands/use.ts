import type { Command } from "../src/core/chat/command.js";
import { PACK_LEXICON } from "../src/core/chat/translations/lexicon.js";
import { REPLY } from "../src/features/shop/controls.js";
import { drink, ownedItem } from "../src/features/shop/pack.js";
import { backTo } from "../src/features/shop/screens.js";
import { suggestToDrink } from "../src/features/shop/suggestions.js";
import { draughtText } from "../src/features/shop/views/changes.js";
import { slash, textOption } from "./definition.js";

export const useCommand: Command = {
  definitions: [slash("use", textOption("item", { required: true, autocomplete: true }))],
  run(ctx, args) {
    const item = ownedItem(ctx, args.word("item", PACK_LEXICON) ?? "");
    return backTo(ctx, REPLY, drink(ctx, item), draughtText);
  },

  suggest: suggestToDrink,
};
