import type { Command } from "../src/core/chat/command.js";
import { meleePick } from "../src/core/chat/shared-controls.js";
import { isRefusal } from "../src/core/refusals.js";
import { meleeOpen } from "../src/features/melees/controls.js";
import { DEFAULT_MELEE_SIZE, seekMelee } from "../src/features/melees/handlers.js";
import { ONLY_MONSTERS, suggestFoes, typedFoe } from "../src/features/spars/monster-picker.js";
import { MELEE_SIZES } from "../src/rules/melee/setup.js";
import { numberOption, slash, textOption } from "./definition.js";

const SIZES = MELEE_SIZES.map(String);

export const meleeCommand: Command = {
  definitions: [
    slash(
      "melee",
      numberOption("size", { choices: MELEE_SIZES }),
      textOption("monster", { autocomplete: true }),
    ),
  ],
  run(ctx, args) {
    const chosen = args.choice("size", SIZES);
    if (isRefusal(chosen)) return chosen;
    const size = Number(chosen ?? DEFAULT_MELEE_SIZE);
    const monster = typedFoe(ONLY_MONSTERS, args, {
      fight: (monster) => meleeOpen({ size, monster }),
      picker: meleePick({ size }),
    });
    return isRefusal(monster) ? monster : seekMelee(ctx, { size, monster }, args);
  },

  suggest: (ctx, typing) => suggestFoes(ONLY_MONSTERS, ctx, typing),
};
