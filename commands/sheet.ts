import { row, SHARE } from "../src/chat/old/buttons.js";
import { type Command, type Outcome, privately } from "../src/chat/old/command.js";
import { sheetText } from "../src/chat/views/people/sheet.js";
import { chiefRival } from "../src/game/honor/rivals.js";
import { rankOf } from "../src/game/honor/standings.js";
import { activeHero } from "../src/game/people/hero.js";
import { preview } from "../src/game/people/members.js";
import type { Scene, Visit } from "../src/game/scene.js";
import { slash, userOption } from "./definition.js";

function showSheet(scene: Scene, member: Visit["member"]): Outcome {
  const hero = activeHero(scene, member);
  const rank = rankOf(scene, "season", hero.character);
  return privately(sheetText(scene, hero, rank, chiefRival(scene, member)), row(SHARE));
}

export const sheetCommand: Command = {
  definitions: [
    slash("sheet", "commands.sheet")
      .addUserOption(userOption("player", "commands.sheet.player"))
      .toJSON(),
  ],

  run(visit, args) {
    const person = args.person("player");
    if (!person) return showSheet(visit, visit.member);
    return preview(visit, person, (member) => showSheet(visit, member));
  },
};
