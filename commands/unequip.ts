import { type Command, choices, reply } from "../src/chat/old/command.js";
import { outfittingText } from "../src/chat/views/gear/gear.js";
import { unequip } from "../src/game/gear/equip.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import { SLOTS } from "../src/rules/items.js";
import { slash, textOption } from "./definition.js";

export const unequipCommand: Command = {
  definitions: [
    slash("unequip", "commands.unequip")
      .addStringOption(
        textOption("slot", "commands.unequip.slot").setRequired(true).addChoices(choices(SLOTS)),
      )
      .toJSON(),
  ],

  run(visit, args) {
    const slot = args.choice("slot", SLOTS) ?? EXPIRED;
    if (isRefusal(slot)) return slot;
    return reply("channel", unequip(visit, slot), (done) => outfittingText(done, visit.settings));
  },
};
