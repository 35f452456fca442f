import { counting } from "../src/chat/dispatch/args.js";
import { button, row, SHARE } from "../src/chat/old/buttons.js";
import type { Command, Message } from "../src/chat/old/command.js";
import { whyText } from "../src/chat/views/brawls/why.js";
import { latestFor, readEntry } from "../src/game/log.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Scene } from "../src/game/scene.js";
import { numberOption, slash } from "./definition.js";

function explanation(scene: Scene, number: number | undefined): Message | undefined {
  const entry = number === undefined ? undefined : readEntry(scene, number);
  if (!entry) return undefined;
  const [earlier, later] = [entry.number - 1, entry.number + 1];
  const rows = row(
    readEntry(scene, earlier) && button("Previous", ["why", "turn", earlier]),
    later <= scene.server.lastEntry && button("Next", ["why", "turn", later]),
    SHARE,
  );
  return { content: whyText(entry), rows };
}

export const whyCommand: Command = {
  definitions: [
    slash("why", "commands.why")
      .addIntegerOption(numberOption("entry", "commands.why.entry").setMinValue(1))
      .toJSON(),
  ],

  run(visit, args) {
    const typed = args.text("entry") ?? `${latestFor(visit)}`;
    const message = explanation(visit, counting(typed));
    if (message) return { to: "caller", view: () => message };
    return { refused: "no-entry", typed, last: visit.server.lastEntry };
  },

  press(visit, press) {
    const message = explanation(visit, press.number(0));
    return message
      ? { to: press.verb === "turn" ? "update" : "caller", view: () => message }
      : EXPIRED;
  },
};
