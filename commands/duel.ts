import type { Command } from "../src/core/chat/command.js";
import { EXPIRED, isRefusal } from "../src/core/refusals.js";
import { duel } from "../src/features/duels/challenges.js";
import { showChallenge } from "../src/features/duels/handlers.js";
import { formatsAt, PACES } from "../src/features/duels/paces.js";
import { features } from "../src/features/index.js";
import { slash, textOption, userOption } from "./definition.js";

const TERMS = formatsAt({ features }, "live");

export const duelCommand: Command = {
  definitions: [
    slash(
      "duel",
      userOption("target"),
      textOption("terms", { choices: TERMS }),
      textOption("pace", { choices: PACES }),
    ),
  ],
  run(ctx, args) {
    const terms = args.choice("terms", TERMS);
    if (isRefusal(terms)) return terms;
    const pace = args.choice("pace", PACES);
    if (isRefusal(pace)) return pace;
    const asked = formatsAt(ctx, pace ?? "live", terms);
    if (asked.length === 0) return EXPIRED;
    return showChallenge(ctx, duel(ctx, args.person("target"), asked), args.token);
  },
};
