import type { Command } from "../src/chat/command.js";
import { reply } from "../src/chat/command.js";
import { ENGLISH } from "../src/chat/language.js";
import { showOpening } from "../src/chat/live-messages/openings.js";
import { monsterPicker } from "../src/chat/views/matches/pickers.js";
import { paidSparsLeft } from "../src/game/honor/paid-spars.js";
import { spar } from "../src/game/matches/openings.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import { MONSTER_NAMES, MONSTERS } from "../src/rules/duel/monsters.js";
import { slash, textOption } from "./definition.js";

export const MONSTER_CHOICES = MONSTER_NAMES.map((value) => ({
  name: ENGLISH("matches.monsterChoice", { monster: value, level: MONSTERS[value].level }),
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

  press(visit, press) {
    if (press.verb === "pick") {
      const { level } = activeHero(visit, visit.member).character;
      return reply("screen", paidSparsLeft(visit, visit.member), (t, left) =>
        monsterPicker(t, level, left),
      );
    }
    const monster = press.choice(MONSTER_NAMES);
    if (!monster && press.verb !== "fair") return EXPIRED;
    return showOpening(visit, spar(visit, monster), press.token);
  },
};
