import type { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Args, Press } from "../src/chat/dispatch/args.js";
import { type Command, type Outcome, reply } from "../src/chat/old/command.js";
import { reportSeasonJobsTo } from "../src/chat/outbox/reports.js";
import { endSeasonQuestion, seasonEndedText } from "../src/chat/views/honor/old-season.js";
import {
  AUDIT_LINES,
  adminRenamedText,
  auditMessage,
  barredText,
  duelsEndedText,
  linkedText,
  unlinkedText,
  voidedText,
  voidQuestion,
} from "../src/chat/views/people/admin.js";
import { endSeasonNow, whyNotEndSeason } from "../src/game/honor/seasons.js";
import { voidable, voidKills } from "../src/game/honor/voiding.js";
import { auditPage } from "../src/game/people/audit.js";
import {
  endMatches,
  linkUsers,
  type Moderated,
  moderated,
  renameAll,
  setBarred,
  unlinkUser,
} from "../src/game/people/moderation.js";
import { NAME_LIMIT } from "../src/game/people/names.js";
import { ensureAdmin } from "../src/game/people/non-players.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { type About, slash, subcommand, textOption, userOption } from "./definition.js";

type Action = (visit: Visit, user: Moderated, other: Moderated | undefined, args: Args) => Outcome;

function barring(barred: boolean): Action {
  return (visit, user) =>
    reply("caller", setBarred(visit, user, barred), () => barredText(user.name, barred));
}

const ACTIONS: Readonly<Record<string, Action>> = {
  link(visit, first, second) {
    if (!second) return EXPIRED;
    const users = linkUsers(visit, first, second);
    return reply("caller", users, (count) => linkedText(first.name, second.name, count));
  },
  unlink: (visit, user) =>
    reply("caller", unlinkUser(visit, user), (untilMs) => unlinkedText(user.name, untilMs)),
  bar: barring(true),
  unbar: barring(false),
  rename: (visit, user, _, args) =>
    reply("caller", renameAll(visit, user, args.spelt("name")), adminRenamedText),
  void(visit, killer, victim) {
    const keys = victim ? [killer.member.id, victim.member.id] : [killer.member.id];
    return reply("caller", voidable(visit, killer, victim), (voiding) =>
      voidQuestion(voiding, [killer.name, victim?.name], keys),
    );
  },
  "end-duel": (visit, user) =>
    reply("caller", endMatches(visit, user), (ended) => duelsEndedText(user.name, ended)),
};

function actOnUsers(visit: Visit, args: Args): Outcome {
  const [user, other] = ["first", "second", "user", "victim"]
    .flatMap((name) => args.person(name) ?? [])
    .map((person) => moderated(visit, person));
  if (isRefusal(user)) return user;
  if (isRefusal(other)) return other;
  const action = ACTIONS[args.subcommand ?? ""];
  return action && user ? action(visit, user, other, args) : EXPIRED;
}

function audit(visit: Visit, to: "caller" | "update", from: [number, number]): Outcome {
  const page = auditPage(visit, from, AUDIT_LINES + 1);
  return reply(to, page, ({ actions, pairs }) => auditMessage(actions, pairs, from));
}

function confirmEndSeason(visit: Visit, press: Press): Outcome {
  const ended = endSeasonNow(visit, press.number(0));
  if (!isRefusal(ended)) reportSeasonJobsTo(visit, press.token);
  return reply("update", ended, seasonEndedText);
}

function onUser(name: string, about: About): SlashCommandSubcommandBuilder {
  return subcommand(name, about).addUserOption(
    userOption("user", "commands.admin.user").setRequired(true),
  );
}

export const adminCommand: Command = {
  definitions: [
    slash("admin", "commands.admin")
      .setDefaultMemberPermissions(PermissionFlagsBits.ModerateMembers)
      .addSubcommand(
        subcommand("link", "commands.admin.link")
          .addUserOption(userOption("first", "commands.admin.link.first").setRequired(true))
          .addUserOption(userOption("second", "commands.admin.link.second").setRequired(true)),
      )
      .addSubcommand(onUser("unlink", "commands.admin.unlink"))
      .addSubcommand(onUser("bar", "commands.admin.bar"))
      .addSubcommand(onUser("unbar", "commands.admin.unbar"))
      .addSubcommand(
        onUser("rename", "commands.admin.rename").addStringOption(
          textOption("name", "commands.admin.rename.name").setMaxLength(NAME_LIMIT),
        ),
      )
      .addSubcommand(
        onUser("void", "commands.admin.void").addUserOption(
          userOption("victim", "commands.admin.void.victim"),
        ),
      )
      .addSubcommand(onUser("end-duel", "commands.admin.end-duel"))
      .addSubcommand(subcommand("audit", "commands.admin.audit"))
      .addSubcommand(subcommand("end-season", "commands.admin.end-season"))
      .toJSON(),
  ],

  admit: ensureAdmin,

  run(visit, args) {
    if (args.subcommand === "audit") return audit(visit, "caller", [0, 0]);
    if (args.subcommand !== "end-season") return actOnUsers(visit, args);
    return whyNotEndSeason(visit) ?? { to: "caller", view: () => endSeasonQuestion(visit) };
  },
  press(visit, press) {
    const numbers = press.parts.map((_, index) => press.number(index));
    if (press.verb === "void") return reply("update", voidKills(visit, numbers), voidedText);
    if (press.verb === "audit") return audit(visit, "update", [numbers[0] ?? 0, numbers[1] ?? 0]);
    return press.verb === "end-season" ? confirmEndSeason(visit, press) : EXPIRED;
  },
};
