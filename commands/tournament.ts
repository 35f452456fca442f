import {
  type Command,
  type Outcome,
  reply,
  type Suggestion,
  serversOnly,
  type Typing,
} from "../src/core/chat/command.js";
import { type Args, counting } from "../src/core/chat/dispatch/args.js";
import type { MemberContext } from "../src/core/context.js";
import { NAME_LIMIT } from "../src/core/people/names.js";
import { whyNoEvents } from "../src/core/places.js";
import { EXPIRED, isRefusal } from "../src/core/refusals.js";
import { features } from "../src/features/index.js";
import {
  isStartInRange,
  TOURNAMENT_LEVELS,
  tournamentHere,
} from "../src/features/tournaments/create.js";
import { tournamentNumbered } from "../src/features/tournaments/facts.js";
import { TOURNAMENT_FORMAT_NAMES } from "../src/features/tournaments/formats.js";
import { exportTournament, showTournament } from "../src/features/tournaments/handlers.js";
import {
  cancelTournament,
  removeFromTournament,
  skipWeek,
  startTournament,
} from "../src/features/tournaments/organising.js";
import { latestWithResults } from "../src/features/tournaments/results.js";
import { createOrAsk, localesOf } from "../src/features/tournaments/setting-up.js";
import { readStart } from "../src/features/tournaments/starts.js";
import {
  cancellingMessage,
  removedMessage,
  skippingMessage,
  startedMessage,
} from "../src/features/tournaments/views/screens.js";
import { startExamples, startLabel } from "../src/features/tournaments/views/start.js";
import {
  numberOption,
  roleOption,
  slash,
  subcommand,
  textOption,
  userOption,
} from "./definition.js";

const REPEATS = ["once", "weekly"] as const;
const TEAMS = features.flatMap(({ teams = {} }) => Object.keys(teams));
const FINALS = ["one-duel", "best-of-three"] as const;

export function suggestStarts(ctx: MemberContext, { t, typed }: Typing): Suggestion[] {
  const context = { nowMs: ctx.nowMs, timeZone: ctx.settings.timeZone, locales: localesOf(t) };
  return (typed === "" ? startExamples(t) : [typed]).flatMap((value) => {
    const start = readStart(value, context);
    if (!start || !isStartInRange(ctx, start)) return [];
    return { name: startLabel(t, value, start.atMs, context), value };
  });
}

function createByCommand(ctx: MemberContext, args: Args): Outcome {
  const format = args.choice("format", TOURNAMENT_FORMAT_NAMES) ?? "arena";
  if (isRefusal(format)) return format;
  const repeat = args.choice("repeat", REPEATS);
  if (isRefusal(repeat)) return repeat;
  const final = args.choice("final", FINALS);
  if (isRefusal(final)) return final;
  const [start, length, level] = ["start", "length", "level"].map((name) => args.text(name));
  const [weekly, bestOfThree] = [repeat === "weekly", final === "best-of-three"];
  const teams = args.choice("teams", TEAMS);
  if (isRefusal(teams)) return teams;
  const [name, roleId] = [args.spelt("name"), args.spelt("role")];
  const request = { format, start, length, level, weekly, bestOfThree, name, roleId, teams };
  return createOrAsk(ctx, request, args);
}

function showByCommand(ctx: MemberContext, typed: string | undefined): Outcome {
  if (typed === undefined) return showTournament(ctx, tournamentHere(ctx));
  const tournament = tournamentNumbered(ctx, counting(typed));
  return tournament ? showTournament(ctx, tournament) : { refused: "no-such-tournament", typed };
}

function exportByCommand(ctx: MemberContext, typed: string | undefined): Outcome {
  const tournament = typed ? tournamentNumbered(ctx, counting(typed)) : latestWithResults(ctx);
  if (tournament) return exportTournament(ctx, tournament);
  return typed ? { refused: "no-such-tournament", typed } : { refused: "no-tournament" };
}

export const tournamentCommand: Command = {
  definitions: [
    serversOnly(
      slash(
        "tournament",
        subcommand(
          "create",
          textOption("format", { required: true, choices: TOURNAMENT_FORMAT_NAMES }),
          textOption("start", { autocomplete: true }),
          textOption("length"),
          numberOption("level", { least: 1, most: TOURNAMENT_LEVELS.most }),
          textOption("repeat", { choices: REPEATS }),
          textOption("final", { choices: FINALS }),
          textOption("name", { longest: NAME_LIMIT }),
          roleOption("role"),
          ...(TEAMS.length > 0 ? [textOption("teams", { choices: TEAMS })] : []),
        ),
        subcommand("start"),
        subcommand("show", numberOption("number", { least: 1 })),
        subcommand("cancel"),
        subcommand("skip"),
        subcommand("remove", userOption("user", { required: true })),
        subcommand("export", numberOption("number", { least: 1 })),
      ),
    ),
  ],
  run(ctx, args) {
    const refusal = whyNoEvents(ctx.server);
    if (refusal) return refusal;
    const user = args.person("user");
    switch (args.subcommand) {
      case "create":
        return createByCommand(ctx, args);
      case "start":
        return reply("caller", startTournament(ctx, tournamentHere(ctx)), startedMessage);
      case "cancel":
        return reply(
          "caller",
          cancelTournament(ctx, tournamentHere(ctx), false),
          cancellingMessage,
        );
      case "skip":
        return reply("caller", skipWeek(ctx, tournamentHere(ctx), false), skippingMessage);
      case "remove":
        return user ? reply("caller", removeFromTournament(ctx, user), removedMessage) : EXPIRED;
      case "export":
        return exportByCommand(ctx, args.text("number"));
      default:
        return showByCommand(ctx, args.text("number"));
    }
  },
  suggest: suggestStarts,
};
