import { type Command, type Outcome, reply, serversOnly } from "../src/core/chat/command.js";
import type { Args } from "../src/core/chat/dispatch/args.js";
import type { MemberContext } from "../src/core/context.js";
import { NAME_LIMIT } from "../src/core/people/names.js";
import { whyNoEvents } from "../src/core/places.js";
import { isRefusal } from "../src/core/refusals.js";
import { createOrAsk, showLeague } from "../src/features/leagues/handlers.js";
import { inCharge, latestLeague, leagueAskedFor } from "../src/features/leagues/organising.js";
import { exportLeague } from "../src/features/leagues/results.js";
import { cancellingMessage } from "../src/features/leagues/views.js";
import { localesOf } from "../src/features/tournaments/setting-up.js";
import { LEAGUE_WEEKS } from "../src/rules/tournaments/league.js";
import { numberOption, roleOption, slash, subcommand, textOption } from "./definition.js";
import { suggestStarts } from "./tournament.js";

const PRIZES = ["trophy", "champion-role"] as const;

function createByCommand(ctx: MemberContext, args: Args): Outcome {
  const prize = args.choice("prize", PRIZES);
  if (isRefusal(prize)) return prize;
  const request = {
    name: args.spelt("name") ?? "",
    start: args.text("start") ?? "",
    weeks: args.text("weeks"),
    roleId: args.spelt("role"),
    crowns: prize === "champion-role",
    length: args.text("length"),
  };
  return createOrAsk(ctx, request, args.token, localesOf(args.t));
}

export const leagueCommand: Command = {
  definitions: [
    serversOnly(
      slash(
        "league",
        subcommand(
          "create",
          textOption("name", { required: true, longest: NAME_LIMIT }),
          textOption("start", { required: true, autocomplete: true }),
          numberOption("weeks", { least: LEAGUE_WEEKS.least, most: LEAGUE_WEEKS.most }),
          roleOption("role"),
          textOption("prize", { choices: PRIZES }),
          textOption("length"),
        ),
        subcommand("show", numberOption("number", { least: 1 })),
        subcommand("cancel"),
        subcommand("export", numberOption("number", { least: 1 })),
      ),
    ),
  ],
  run(ctx, args) {
    const refusal = whyNoEvents(ctx.server);
    if (refusal) return refusal;
    if (args.subcommand === "create") return createByCommand(ctx, args);
    if (args.subcommand === "cancel")
      return reply("caller", inCharge(ctx, latestLeague(ctx)), cancellingMessage);
    const league = leagueAskedFor(ctx, args.text("number"));
    if (isRefusal(league)) return league;
    return args.subcommand === "export" ? exportLeague(ctx, league) : showLeague(ctx, league);
  },
  suggest: suggestStarts,
};
