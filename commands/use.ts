import { type Command, reply } from "../src/chat/old/command.js";
import { draughtText, stackSuggestion } from "../src/chat/views/gear/pack.js";
import { drink, isConsumable } from "../src/game/gear/pack.js";
import { slash, textOption } from "./definition.js";
import { suggestOwned } from "./inventory.js";

export const useCommand: Command = {
  definitions: [
    slash("use", "commands.use")
      .addStringOption(
        textOption("item", "commands.use.item").setRequired(true).setAutocomplete(true),
      )
      .toJSON(),
  ],
  run: (visit, args) => reply("caller", drink(visit, args.text("item") ?? ""), draughtText),
  suggest: (visit, { typed }) =>
    suggestOwned(visit, typed, (stack) => isConsumable(stack.name) && stackSuggestion(stack)),
};
