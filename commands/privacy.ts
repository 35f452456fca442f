import { type Command, type Message, type Outcome, privately } from "../src/chat/old/command.js";
import { ERASED, eraseQuestion, exportMessage, POLICY } from "../src/chat/views/people/privacy.js";
import { ensureGuest } from "../src/game/people/members.js";
import { type Cursor, erase, exportData } from "../src/game/people/privacy.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { slash, subcommand } from "./definition.js";

function exporting(visit: Visit, part: number, from: Cursor): Outcome {
  function* steps(): Generator<void, () => Message> {
    const data = yield* exportData(visit, from);
    return () => exportMessage(data, part);
  }
  return { to: "caller, later", steps: steps() };
}

export const privacyCommand: Command = {
  definitions: [
    slash("privacy", "commands.privacy")
      .addSubcommand(subcommand("export", "commands.privacy.export"))
      .addSubcommand(subcommand("erase", "commands.privacy.erase"))
      .addSubcommand(subcommand("policy", "commands.privacy.policy"))
      .toJSON(),
  ],

  admit: ensureGuest,

  run(visit, { subcommand: action }) {
    if (action === "export") return exporting(visit, 1, [0, 0]);
    if (action === "erase")
      return { to: "caller", view: () => eraseQuestion(visit.member.matchId !== null) };
    return action === "policy" ? privately(POLICY) : EXPIRED;
  },

  press(visit, press) {
    const part = press.number(0);
    if (press.verb === "export" && part)
      return exporting(visit, part, [press.number(1) ?? 0, press.number(2) ?? 0]);
    if (press.verb !== "erase") return EXPIRED;
    erase(visit, visit.member);
    return { to: "update", view: () => ERASED };
  },
};
