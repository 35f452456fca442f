import { PermissionFlagsBits } from "discord-api-types/v10";
import { type Command, type Outcome, reply } from "../src/core/chat/command.js";
import type { Args } from "../src/core/chat/dispatch/args.js";
import type { MemberContext } from "../src/core/context.js";
import { ensureAdmin } from "../src/core/people/members.js";
import { NAME_LIMIT } from "../src/core/people/names.js";
import { EXPIRED, isRefusal } from "../src/core/refusals.js";
import { barMember } from "../src/features/moderation/bars.js";
import { askToVoid, showAudit, unbar } from "../src/features/moderation/index.js";
import {
  endMatches,
  linkUsers,
  moderated,
  renameAll,
  unlinkUser,
} from "../src/features/moderation/moderation.js";
import {
  barredMessage,
  duelsEndedMessage,
  linkedMessage,
  renamedMessage,
  unlinkedMessage,
} from "../src/features/moderation/views/actions.js";
import { whyNotEndSeason } from "../src/features/seasons/seasons.js";
import { endSeasonQuestion } from "../src/features/seasons/views.js";
import { needing, slash, subcommand, textOption, userOption } from "./definition.js";

const USER = userOption("user", { required: true });

function actOnUsers(ctx: MemberContext, args: Args): Outcome {
  const [user, other] = ["first", "second", "user", "victim"]
    .flatMap((name) => args.person(name) ?? [])
    .map((person) => moderated(ctx, person));
  if (isRefusal(user)) return user;
  if (isRefusal(other)) return other;
  if (!user) return EXPIRED;
  switch (args.subcommand) {
    case "link":
      if (!other) return EXPIRED;
      return reply("caller", linkUsers(ctx, user, other), (t, count) =>
        linkedMessage(t, user, other, count),
      );
    case "unlink":
      return reply("caller", unlinkUser(ctx, user), (t, endMs) => unlinkedMessage(t, user, endMs));
    case "bar": {
      const typed = { length: args.text("length"), reason: args.spelt("reason") };
      return reply("screen", barMember(ctx, user, typed), (t, bar) => barredMessage(t, user, bar));
    }
    case "unbar":
      return unbar(ctx, user);
    case "rename":
      return reply("caller", renameAll(ctx, user, args.spelt("name")), renamedMessage);
    case "void":
      return askToVoid(ctx, user, other);
    case "end-duel":
      return reply("caller", endMatches(ctx, user), (t, ended) =>
        duelsEndedMessage(t, user, ended),
      );
    default:
      return EXPIRED;
  }
}

export const adminCommand: Command = {
  definitions: [
    needing(
      PermissionFlagsBits.ModerateMembers,
      slash(
        "admin",
        subcommand(
          "link",
          userOption("first", { required: true }),
          userOption("second", { required: true }),
        ),
        subcommand("unlink", USER),
        subcommand("bar", USER, textOption("length"), textOption("reason")),
        subcommand("unbar", USER),
        subcommand("rename", USER, textOption("name", { longest: NAME_LIMIT })),
        subcommand("void", USER, userOption("victim")),
        subcommand("end-duel", USER),
        subcommand("audit"),
        subcommand("end-season"),
      ),
    ),
  ],
  admit: ensureAdmin,

  run(ctx, args) {
    if (args.subcommand === "audit") return showAudit(ctx, [0, 0]);
    if (args.subcommand !== "end-season") return actOnUsers(ctx, args);
    return whyNotEndSeason(ctx) ?? { to: "caller", view: (t) => endSeasonQuestion(t, ctx) };
  },
};
