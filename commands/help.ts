import { row, SHARE } from "../src/chat/buttons.js";
import { type Command, privately } from "../src/chat/command.js";
import { helpText } from "../src/chat/views/help.js";
import { slash } from "./definition.js";

export const helpCommand: Command = {
  definitions: [slash("help", "How to play").toJSON()],
  run: ({ settings }) => privately(helpText(settings), row(SHARE)),
};
