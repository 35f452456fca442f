import { type Command, reply } from "../src/core/chat/command.js";
import { helpMessage } from "../src/features/help/views/help.js";
import { slash } from "./definition.js";

export const helpCommand: Command = {
  definitions: [slash("help")],
  onlyReads: true,
  run: (ctx) => reply("caller", ctx, helpMessage),
};
