import { type Command, privately, reply } from "../src/chat/old/command.js";
import { OPTED_IN, optedOutText } from "../src/chat/views/help.js";
import { optIn, optOut } from "../src/game/brawls/locks.js";
import { EXPIRED } from "../src/game/refusals.js";
import { slash, subcommand } from "./definition.js";

export const pvpCommand: Command = {
  definitions: [
    slash("pvp", "commands.pvp")
      .addSubcommand(subcommand("on", "commands.pvp.on"))
      .addSubcommand(subcommand("off", "commands.pvp.off"))
      .toJSON(),
  ],

  run(visit, { subcommand: state }) {
    if (state === "off")
      return reply("caller", optOut(visit), (atMs) => optedOutText(atMs, visit.nowMs));
    if (state !== "on") return EXPIRED;
    optIn(visit);
    return privately(OPTED_IN);
  },
};
