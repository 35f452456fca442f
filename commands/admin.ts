import { PermissionFlagsBits } from "discord.js";
import { type Command, reply } from "../src/chat/command.js";
import { bold, when } from "../src/chat/views/text.js";
import { link, unlink } from "../src/game/accounts.js";
import { meet } from "../src/game/members.js";
import { EXPIRED } from "../src/game/refusals.js";
import { slash, subcommand, userOption } from "./definition.js";

export const adminCommand: Command = {
  definitions: [
    slash("admin", "Moderate the game")
      .setDefaultMemberPermissions(PermissionFlagsBits.ModerateMembers)
      .addSubcommand(
        subcommand("link", "Count two users as one account")
          .addUserOption(userOption("first", "One user").setRequired(true))
          .addUserOption(userOption("second", "The other").setRequired(true)),
      )
      .addSubcommand(
        subcommand("unlink", "Part a user from their linked account").addUserOption(
          userOption("user", "Whom").setRequired(true),
        ),
      )
      .toJSON(),
  ],

  run(visit, args) {
    const refusal = args.lacks("Moderate Members");
    if (refusal) return refusal;
    const people = ["first", "second", "user"].flatMap((name) => args.person(name) ?? []);
    if (people.some(({ bot }) => bot)) return { refused: "not-a-person" };
    const [first, second] = people.map((person) => meet(visit, person));
    if (!first) return EXPIRED;
    if (second) {
      const text = `${bold(first.name)} and ${bold(second.name)} are now one account. Kills between them pay nothing.`;
      return reply("caller", link(visit, first, second), () => text);
    }
    const untilMs = unlink(visit, first);
    if (untilMs === undefined) return { refused: "not-linked", name: first.name };
    return reply(
      "caller",
      untilMs,
      () => `${bold(first.name)} is unlinked. For honor, that takes effect ${when(untilMs)}.`,
    );
  },
};
