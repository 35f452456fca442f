import { counting } from "../src/chat/dispatch/args.js";
import { type Command, reply } from "../src/chat/old/command.js";
import { matchLabel, replayMessage } from "../src/chat/views/matches/replay.js";
import { type Replay, recentMatches, replayOf } from "../src/game/matches/facts.js";
import { EXPIRED, isRefusal, type Refusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { numberOption, slash } from "./definition.js";

const SUGGESTED = 25;

function finished(visit: Visit, typed: string | undefined): Replay | Refusal {
  return replayOf(visit, typed === undefined ? undefined : { typed, number: counting(typed) });
}

export const replayCommand: Command = {
  definitions: [
    slash("replay", "commands.replay")
      .addIntegerOption(numberOption("duel", "commands.replay.duel").setAutocomplete(true))
      .toJSON(),
  ],

  run: (visit, args) =>
    reply("caller", finished(visit, args.text("duel")), (replay) => replayMessage(replay, "open")),
  press(visit, press) {
    const replay = finished(visit, press.parts[0] ?? "");
    const page = press.verb === "open" ? "open" : press.number(1);
    if (isRefusal(replay) || !page) return EXPIRED;
    return { to: page === "open" ? "caller" : "update", view: () => replayMessage(replay, page) };
  },
  suggest: (visit, { typed }) =>
    recentMatches(visit, SUGGESTED)
      .filter(({ number }) => `${number}`.startsWith(typed.replace(/^#/, "")))
      .map((match) => ({ name: matchLabel(match), value: match.number })),
};
