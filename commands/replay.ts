import type { Command } from "../src/chat/command.js";
import { reply } from "../src/chat/command.js";
import { counting } from "../src/chat/dispatch/args.js";
import { matchLabel, replayMessage, replayPicker } from "../src/chat/views/matches/replay.js";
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

  onlyReads: true,

  run: (visit, args) =>
    reply("caller", finished(visit, args.text("duel")), (t, replay) => replayMessage(t, replay, 1)),

  press(visit, press) {
    if (press.verb === "pick")
      return reply("screen", recentMatches(visit, SUGGESTED), replayPicker);
    const replay = finished(visit, press.parts[0] ?? press.text);
    const page = press.verb === "open" ? 1 : press.number(1);
    if (!page || (isRefusal(replay) && replay.refused === "no-duel")) return EXPIRED;
    return reply(press.verb === "open" ? "caller" : "update", replay, (t, found) =>
      replayMessage(t, found, page),
    );
  },

  suggest: (visit, { t, typed }) =>
    recentMatches(visit, SUGGESTED)
      .filter(({ number }) => `${number}`.startsWith(typed.replace(/^#/, "")))
      .map((match) => ({ name: matchLabel(t, match), value: match.number })),
};
