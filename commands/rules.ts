import type { Command } from "../src/core/chat/command.js";
import { showRules } from "../src/features/help/index.js";
import { pageTitled, suggestTopics, TOPIC_LEXICON } from "../src/features/help/views/lookup.js";
import { slash, textOption } from "./definition.js";

export const rulesCommand: Command = {
  definitions: [slash("rules", textOption("topic", { autocomplete: true }))],
  onlyReads: true,

  run(ctx, args) {
    const titled = pageTitled(args.t, args.text("topic") ?? "overview");
    return showRules(ctx, "caller", titled ?? args.word("topic", TOPIC_LEXICON) ?? "overview");
  },

  suggest: ({ settings }, { t, typed }) => suggestTopics(t, settings, typed),
};
