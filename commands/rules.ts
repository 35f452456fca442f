import { type Command, type Destination, type Outcome, reply } from "../src/chat/command.js";
import { findTopic, suggestTopics, TOPIC_LEXICON } from "../src/chat/views/rules/lookup.js";
import { rulesMessage } from "../src/chat/views/rules/page.js";
import { bestiaryOf } from "../src/game/matches/bestiary.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { slash, textOption } from "./definition.js";

function look(visit: Visit, to: Destination, topic: string, page = 1): Outcome {
  const { settings, member } = visit;
  const reader = {
    settings,
    hero: activeHero(visit, member),
    bestiary: bestiaryOf(visit, member),
    page,
  };
  return reply(to, findTopic(settings, topic), (t, found) => rulesMessage(t, reader, found));
}

export const rulesCommand: Command = {
  definitions: [
    slash("rules", "commands.rules")
      .addStringOption(textOption("topic", "commands.rules.topic").setAutocomplete(true))
      .toJSON(),
  ],
  onlyReads: true,

  run: (visit, args) => look(visit, "caller", args.word("topic", TOPIC_LEXICON) ?? "overview"),

  press(visit, press) {
    // `topic` is the verb of the buttons on messages from earlier releases.
    if (!["open", "pick", "topic"].includes(press.verb)) return EXPIRED;
    const topic = press.verb === "pick" ? press.text : press.parts[0];
    return topic ? look(visit, "screen", topic, press.number(1)) : EXPIRED;
  },

  suggest: ({ settings }, { t, typed }) => suggestTopics(t, settings, typed),
};
