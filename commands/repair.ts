import { type Command, reply } from "../src/chat/old/command.js";
import { outfittingText } from "../src/chat/views/gear/gear.js";
import { repair } from "../src/game/gear/equip.js";
import { slash } from "./definition.js";

export const repairCommand: Command = {
  definitions: [slash("repair", "commands.repair").toJSON()],
  run: (visit) => reply("caller", repair(visit), (done) => outfittingText(done, visit.settings)),
};
