import type { Command, Destination, Outcome } from "../src/chat/command.js";
import { counting, type Press } from "../src/chat/dispatch/args.js";
import { screensOf } from "../src/chat/match-screens.js";
import { attackExplained, entryMessage } from "../src/chat/views/brawls/why.js";
import { latestFor, readEntry } from "../src/game/log.js";
import { matchNumbered } from "../src/game/matches/match.js";
import { whyHidden } from "../src/game/matches/sealed.js";
import type { Refusal } from "../src/game/refusals.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Scene, Visit } from "../src/game/scene.js";
import { numberOption, slash } from "./definition.js";

/** More than any one attack makes. */
const MOST_ENTRIES = 40;

function showEntry(
  scene: Scene,
  to: Destination,
  number: number | undefined,
  wanted = 1,
): Outcome | undefined {
  const entry = number === undefined ? undefined : readEntry(scene, number);
  if (!entry) return undefined;
  const hasEarlier = readEntry(scene, entry.number - 1) !== undefined;
  const hasLater = entry.number < scene.server.lastEntry;
  return {
    to,
    view: (t) => entryMessage(t, scene.settings, { entry, wanted, hasEarlier, hasLater }),
  };
}

function showAttack(scene: Scene, press: Press): Outcome {
  const [from = 0, count = 0, wanted = 1] = [0, 1, 2].map((index) => press.number(index));
  const numbers = Array.from({ length: Math.min(count, MOST_ENTRIES) }, (_, index) => from + index);
  const [first, ...rest] = numbers.flatMap((number) => readEntry(scene, number) ?? []);
  if (!first) return EXPIRED;
  return {
    to: "screen",
    view: (t) => attackExplained(t, scene.settings, [first, ...rest], wanted),
  };
}

function showRound(visit: Visit, to: Destination, press: Press): Outcome {
  const [number = 0, round = 0, wanted = 1] = [0, 1, 2].map((index) => press.number(index));
  const match = matchNumbered(visit, number);
  const view = match && screensOf(visit, match)?.explained(round, wanted);
  return view ? (whyHidden(visit, match) ?? { to, view }) : EXPIRED;
}

export const whyCommand: Command = {
  definitions: [
    slash("why", "commands.why")
      .addIntegerOption(numberOption("entry", "commands.why.entry").setMinValue(1))
      .toJSON(),
  ],
  onlyReads: true,

  run(visit, args) {
    const typed = args.text("entry") ?? `${latestFor(visit)}`;
    const missing: Refusal = { refused: "no-entry", typed, last: visit.server.lastEntry };
    return showEntry(visit, "caller", counting(typed)) ?? missing;
  },

  press(visit, press) {
    if (press.verb === "fight") return showAttack(visit, press);
    if (press.verb === "round") return showRound(visit, "screen", press);
    if (press.verb === "replayed") return showRound(visit, "caller", press);
    const number = press.number(0) ?? counting(press.text);
    return (
      showEntry(visit, press.verb === "turn" ? "update" : "caller", number, press.number(1)) ??
      EXPIRED
    );
  },
};
