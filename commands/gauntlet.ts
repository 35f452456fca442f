import type { Command } from "../src/core/chat/command.js";
import { counting } from "../src/core/chat/dispatch/args.js";
import { isRefusal } from "../src/core/refusals.js";
import { showGauntlet } from "../src/features/gauntlet/handlers.js";
import { TIER_NUMBERS } from "../src/rules/gauntlet/index.js";
import { numberOption, slash } from "./definition.js";

export const gauntletCommand: Command = {
  definitions: [slash("gauntlet", numberOption("tier", { choices: TIER_NUMBERS }))],
  run(ctx, args) {
    const tier = args.choice("tier", TIER_NUMBERS.map(String));
    return isRefusal(tier) ? tier : showGauntlet(ctx, counting(tier));
  },
};
