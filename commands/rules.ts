import type { Command } from "../src/core/chat/command.js";
import { showRules } from "../src/features/help/index.js";
import { pageTitled, rulesIndex, suggestTopics } from "../src/features/help/views/lookup.js";
import { slash, textOption } from "./definition.js";

export const rulesCommand: Command = {
  definitions: [slash("rules", textOption("topic", { autocomplete: true }))],
  onlyReads: true,

  run(ctx, args) {
    const index = rulesIndex(ctx);
    const titled = pageTitled(index, args.t, args.text("topic") ?? "overview");
    return showRules(ctx, "caller", titled ?? args.word("topic", index.lexicon) ?? "overview");
  },

  suggest: (ctx, { t, typed }) => suggestTopics(rulesIndex(ctx), t, ctx.settings, typed),
};
