import { showOpening } from "../src/chat/live-messages/openings.js";
import type { Command } from "../src/chat/old/command.js";
import { spar } from "../src/game/matches/openings.js";
import { isRefusal } from "../src/game/refusals.js";
import { MONSTER_NAMES, MONSTERS } from "../src/rules/duel/monsters.js";
import { slash, textOption } from "./definition.js";

const MONSTER_CHOICES = MONSTER_NAMES.map((value) => ({
  name: `${value} (level ${MONSTERS[value].level})`,
  value,
}));

export const sparCommand: Command = {
  definitions: [
    slash("spar", "commands.spar")
      .addStringOption(textOption("monster", "commands.spar.monster").addChoices(MONSTER_CHOICES))
      .toJSON(),
  ],

  run(visit, args) {
    const monster = args.choice("monster", MONSTER_NAMES);
    return isRefusal(monster) ? monster : showOpening(visit, spar(visit, monster), args.token);
  },
};
