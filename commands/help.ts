import { row, SHARE } from "../src/chat/old/buttons.js";
import { type Command, privately } from "../src/chat/old/command.js";
import { helpText } from "../src/chat/views/help.js";
import { slash } from "./definition.js";

export const helpCommand: Command = {
  definitions: [slash("help", "commands.help").toJSON()],
  run: ({ settings }) => privately(helpText(settings), row(SHARE)),
};
