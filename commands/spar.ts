import type { Command } from "../src/core/chat/command.js";
import { sparPick, sparRival } from "../src/core/chat/shared-controls.js";
import { showOpening } from "../src/core/matches/screens.js";
import { isRefusal } from "../src/core/refusals.js";
import { fightRival } from "../src/features/rivals/spars.js";
import { sparWithShade } from "../src/features/shades/index.js";
import { sparStart } from "../src/features/spars/controls.js";
import { ANY_FOE, suggestFoes, typedFoe } from "../src/features/spars/monster-picker.js";
import { spar } from "../src/features/spars/spars.js";
import { isRival } from "../src/rules/rivals/index.js";
import { slash, textOption, userOption } from "./definition.js";

export const sparCommand: Command = {
  definitions: [slash("spar", textOption("monster", { autocomplete: true }), userOption("player"))],
  run(ctx, args) {
    const monster = typedFoe(ANY_FOE, args, {
      fight: (foe) => (isRival(foe) ? sparRival({ rival: foe }) : sparStart({ monster: foe })),
      picker: sparPick(),
    });
    if (isRefusal(monster)) return monster;
    const player = args.person("player");
    if (player)
      return monster ? { refused: "monster-and-player" } : sparWithShade(ctx, player, args.token);
    const opening = isRival(monster) ? fightRival(ctx, monster) : spar(ctx, monster);
    return showOpening(ctx, opening, args.token);
  },

  suggest: (ctx, typing) => suggestFoes(ANY_FOE, ctx, typing),
};
