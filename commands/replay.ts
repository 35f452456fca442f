import type { Command, Destination, Outcome } from "../src/chat/command.js";
import { counting } from "../src/chat/dispatch/args.js";
import type { Translator } from "../src/chat/language.js";
import { screensOf } from "../src/chat/match-screens.js";
import { replayPicker } from "../src/chat/views/matches/replay.js";
import { finishedMatch, recentMatches } from "../src/game/matches/facts.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { numberOption, slash } from "./definition.js";

const SUGGESTED = 25;

function showReplay(
  visit: Visit,
  to: Destination,
  typed: string | undefined,
  page: number,
): Outcome {
  const asked = typed === undefined ? undefined : { typed, number: counting(typed) };
  const match = finishedMatch(visit, asked);
  if (isRefusal(match)) return match;
  const view = screensOf(visit, match)?.replay(page);
  return view ? { to, view } : { refused: "no-duel", typed };
}

function recent(visit: Visit): { number: number; label: (t: Translator) => string }[] {
  return recentMatches(visit, SUGGESTED).flatMap((match) => {
    const label = screensOf(visit, match)?.label();
    return label ? { number: match.number, label } : [];
  });
}

export const replayCommand: Command = {
  definitions: [
    slash("replay", "commands.replay")
      .addIntegerOption(numberOption("duel", "commands.replay.duel").setAutocomplete(true))
      .toJSON(),
  ],

  onlyReads: true,

  run: (visit, args) => showReplay(visit, "caller", args.text("duel"), 1),

  press(visit, press) {
    if (press.verb === "pick") {
      const matches = recent(visit);
      return {
        to: "screen",
        view: (t) =>
          replayPicker(
            t,
            matches.map(({ number, label }) => ({ label: label(t), value: number })),
          ),
      };
    }
    const opens = press.verb === "open";
    const page = opens ? 1 : press.number(1);
    if (!page) return EXPIRED;
    const shown = showReplay(
      visit,
      opens ? "caller" : "update",
      press.parts[0] ?? press.text,
      page,
    );
    return isRefusal(shown) && shown.refused === "no-duel" ? EXPIRED : shown;
  },

  suggest: (visit, { t, typed }) =>
    recent(visit)
      .filter(({ number }) => `${number}`.startsWith(typed.replace(/^#/, "")))
      .map(({ number, label }) => ({ name: label(t), value: number })),
};
