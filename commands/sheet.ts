import type { Command, Destination, Outcome } from "../src/chat/command.js";
import { reply } from "../src/chat/command.js";
import { sheetMessage, sheetPicker } from "../src/chat/views/people/sheet.js";
import { preview } from "../src/game/people/members.js";
import { sheetFacts } from "../src/game/people/sheet.js";
import type { Person, Visit } from "../src/game/scene.js";
import { slash, userOption } from "./definition.js";

function showSheet(visit: Visit, to: Destination, person: Person | undefined): Outcome {
  const facts = person
    ? preview(visit, person, (member) => sheetFacts(visit, member))
    : sheetFacts(visit, visit.member);
  return reply(to, facts, (t, found) => sheetMessage(t, visit, found, visit.member));
}

export const sheetCommand: Command = {
  definitions: [
    slash("sheet", "commands.sheet")
      .addUserOption(userOption("player", "commands.sheet.player"))
      .toJSON(),
  ],
  run: (visit, args) => showSheet(visit, "caller", args.person("player")),
  press: (visit, press) =>
    press.verb === "pick"
      ? { to: "screen", view: sheetPicker }
      : showSheet(visit, "screen", press.person()),
};
