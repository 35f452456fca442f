import { type Command, type Outcome, reply } from "../src/chat/old/command.js";
import { rulesMessage, suggestTopics } from "../src/chat/views/rules/topics.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { slash, textOption } from "./definition.js";

function look(visit: Visit, to: "caller" | "update", topic: string): Outcome {
  const reader = { settings: visit.settings, hero: activeHero(visit, visit.member) };
  return reply(to, rulesMessage(reader, topic), (message) => message);
}

export const rulesCommand: Command = {
  definitions: [
    slash("rules", "commands.rules")
      .addStringOption(textOption("topic", "commands.rules.topic").setAutocomplete(true))
      .toJSON(),
  ],
  run: (visit, args) => look(visit, "caller", args.text("topic") ?? "overview"),
  press: (visit, { verb, parts: [topic] }) =>
    verb === "topic" && topic ? look(visit, "update", topic) : EXPIRED,
  suggest: ({ settings }, { typed }) => suggestTopics(settings, typed),
};
