import type { Command } from "../src/chat/command.js";
import { REPLY, readPlace } from "../src/chat/views/gear/places.js";
import { repair } from "../src/game/gear/equip.js";
import { slash } from "./definition.js";
import { showOutfitting } from "./gear-screens.js";

export const repairCommand: Command = {
  definitions: [slash("repair", "commands.repair").toJSON()],
  run: (visit) => showOutfitting(visit, REPLY, repair(visit)),
  press: (visit, { parts: [place] }) => showOutfitting(visit, readPlace(place), repair(visit)),
};
