import { type Command, choices, type Outcome } from "../src/chat/command.js";
import { type Place, placePart, REPLY, readPlace } from "../src/chat/views/gear/places.js";
import { unequip } from "../src/game/gear/equip.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { SLOTS, type Slot } from "../src/rules/items.js";
import { slash, textOption } from "./definition.js";
import { showChange } from "./gear-screens.js";

function unequipping(
  visit: Visit,
  slot: Slot,
  where: Place | "public",
  confirmed = false,
): Outcome {
  const confirm = [
    "unequip",
    "anyway",
    slot,
    placePart(where === "public" ? REPLY : where),
  ] as const;
  return showChange(visit, where, unequip(visit, slot, confirmed), confirm);
}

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
    return isRefusal(slot) ? slot : unequipping(visit, slot, "public");
  },

  press(visit, press) {
    const slot = press.choice(SLOTS);
    if (!slot) return EXPIRED;
    return unequipping(visit, slot, readPlace(press.parts[1]), press.verb === "anyway");
  },
};
