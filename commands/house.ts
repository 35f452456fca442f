import { type Command, reply, serversOnly } from "../src/core/chat/command.js";
import { ensureAdmin } from "../src/core/people/members.js";
import { addHouse, removeHouse } from "../src/features/houses/houses.js";
import { showHouses } from "../src/features/houses/index.js";
import { changedMessage } from "../src/features/houses/views.js";
import { roleOption, slash, subcommand } from "./definition.js";

const ROLE = roleOption("role", { required: true });

export const houseCommand: Command = {
  definitions: [
    serversOnly(
      slash("house", subcommand("add", ROLE), subcommand("remove", ROLE), subcommand("show")),
    ),
  ],
  // Neither looking at the table nor changing it makes someone a player.
  admit: ensureAdmin,

  run(ctx, args) {
    if (args.subcommand === "show") return showHouses(ctx, "caller");
    const change = args.subcommand === "add" ? addHouse : removeHouse;
    return reply("caller", change(ctx, args.spelt("role") ?? ""), changedMessage);
  },
};
