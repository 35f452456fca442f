import { ContextMenuCommandBuilder } from "@discordjs/builders";
import { ApplicationCommandType } from "discord-api-types/v10";
import type { Command } from "../src/core/chat/command.js";
import { SPELL_LEXICON } from "../src/core/chat/translations/lexicon.js";
import { ensureMember } from "../src/core/people/members.js";
import { EXPIRED } from "../src/core/refusals.js";
import { attack } from "../src/features/brawls/attack.js";
import { showFight, suggestSpells } from "../src/features/brawls/index.js";
import { suggestCharacters } from "../src/features/characters/handlers.js";
import { everywhere, slash, textOption, userOption } from "./definition.js";

export const attackCommand: Command = {
  definitions: [
    slash(
      "attack",
      userOption("target", { required: true }),
      textOption("character", { autocomplete: true }),
      textOption("spell", { autocomplete: true }),
    ),
    everywhere(new ContextMenuCommandBuilder())
      .setName("Attack")
      .setType(ApplicationCommandType.User)
      .toJSON(),
  ],

  // An attack makes its caller a player itself, in the one write to their row.
  admit: ensureMember,
  run(ctx, args) {
    const target = args.person("target");
    if (!target) return EXPIRED;
    const fight = attack(ctx, target, args.text("character"), args.word("spell", SPELL_LEXICON));
    return showFight(ctx, "channel", fight);
  },

  suggest: (ctx, typing) =>
    typing.option === "spell"
      ? suggestSpells(ctx, typing)
      : suggestCharacters(typing.t, ctx, typing.typed, "others"),
};
