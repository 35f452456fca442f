import type { Command } from "../src/core/chat/command.js";
import { PACK_LEXICON } from "../src/core/chat/translations/lexicon.js";
import { equipping } from "../src/features/shop/screens.js";
import { suggestGear } from "../src/features/shop/suggestions.js";
import { slash, textOption } from "./definition.js";

export const equipCommand: Command = {
  definitions: [slash("equip", textOption("item", { required: true, autocomplete: true }))],
  run: (ctx, args) => equipping(ctx, args.word("item", PACK_LEXICON) ?? "", "public"),

  suggest: suggestGear,
};
