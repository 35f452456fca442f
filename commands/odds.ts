import { type Command, type Outcome, reply } from "../src/chat/command.js";
import { oddsMessage, oddsPicker } from "../src/chat/views/brawls/odds.js";
import { forecast } from "../src/game/brawls/odds.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Person, Visit } from "../src/game/scene.js";
import { slash, userOption } from "./definition.js";

function weigh(visit: Visit, to: "caller" | "screen", target: Person | undefined): Outcome {
  if (!target) return EXPIRED;
  return reply(to, forecast(visit, target), (t, result) => oddsMessage(t, visit, result));
}

export const oddsCommand: Command = {
  definitions: [
    slash("odds", "commands.odds")
      .addUserOption(userOption("target", "commands.odds.target").setRequired(true))
      .toJSON(),
  ],

  run: (visit, args) => weigh(visit, "caller", args.person("target")),

  press: (visit, press) =>
    press.verb === "pick"
      ? { to: "screen", view: oddsPicker }
      : weigh(visit, "screen", press.person()),
};
