import { type Command, reply } from "../src/chat/old/command.js";
import { oddsMessage } from "../src/chat/views/brawls/odds.js";
import { forecast } from "../src/game/brawls/odds.js";
import { EXPIRED } from "../src/game/refusals.js";
import { slash, userOption } from "./definition.js";

export const oddsCommand: Command = {
  definitions: [
    slash("odds", "commands.odds")
      .addUserOption(userOption("target", "commands.odds.target").setRequired(true))
      .toJSON(),
  ],

  run(visit, args) {
    const target = args.person("target");
    if (!target) return EXPIRED;
    return reply("caller", forecast(visit, target), (result) => oddsMessage(visit, result));
  },
};
