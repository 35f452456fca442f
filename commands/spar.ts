import type { Command } from "../src/core/chat/command.js";
import { sparPick } from "../src/core/chat/shared-controls.js";
import { showOpening } from "../src/core/matches/screens.js";
import { isRefusal } from "../src/core/refusals.js";
import { sparWithShade } from "../src/features/shades/index.js";
import { sparStart } from "../src/features/spars/controls.js";
import { suggestMonsters, typedMonster } from "../src/features/spars/monster-picker.js";
import { spar } from "../src/features/spars/spars.js";
import { slash, textOption, userOption } from "./definition.js";

export const sparCommand: Command = {
  definitions: [slash("spar", textOption("monster", { autocomplete: true }), userOption("player"))],
  run(ctx, args) {
    const monster = typedMonster(args, {
      fight: (monster) => sparStart({ monster }),
      picker: sparPick(),
    });
    if (isRefusal(monster)) return monster;
    const player = args.person("player");
    if (!player) return showOpening(ctx, spar(ctx, monster), args.token);
    return monster ? { refused: "monster-and-player" } : sparWithShade(ctx, player, args.token);
  },

  suggest: suggestMonsters,
};
