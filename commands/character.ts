import type { Args } from "../src/chat/dispatch/args.js";
import {
  type Command,
  choices,
  type Outcome,
  reply,
  type Suggestion,
} from "../src/chat/old/command.js";
import { plain } from "../src/chat/old/text.js";
import {
  createdText,
  renamedText,
  retiredText,
  retireQuestion,
  rosterText,
  switchedText,
} from "../src/chat/views/people/roster.js";
import { NAME_LIMIT } from "../src/game/people/names.js";
import {
  charactersOf,
  createCharacter,
  heroesOf,
  mayRetire,
  renameCharacter,
  retireCharacter,
  switchCharacter,
} from "../src/game/people/roster.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { foldTyped } from "../src/game/text/typed.js";
import { CLASS_NAMES } from "../src/rules/classes.js";
import { BUILDS, type Build } from "../src/rules/scores.js";
import { slash, subcommand, textOption } from "./definition.js";

const BUILD_NAMES = Object.keys(BUILDS) as Build[];

const BUILD_CHOICES = BUILD_NAMES.map((value) => {
  const { str, dex, con } = BUILDS[value];
  return { name: `${value} (Str ${str}, Dex ${dex}, Con ${con})`, value };
});

export function suggestCharacters(
  visit: Visit,
  typed: string,
  which: "all" | "others",
): Suggestion[] {
  return charactersOf(visit).flatMap(({ id, name, level, className }) => {
    if (which === "others" && id === visit.member.characterId) return [];
    if (!name || !foldTyped(name).toLowerCase().includes(typed.toLowerCase())) return [];
    return { name: `${plain(name)} · level ${level} ${className}`, value: name };
  });
}

function create(visit: Visit, name: string, args: Args): Outcome {
  const className = args.choice("class", CLASS_NAMES) ?? EXPIRED;
  if (isRefusal(className)) return className;
  const build = args.choice("build", BUILD_NAMES);
  if (isRefusal(build)) return build;
  const hero = createCharacter(visit, name, className, build);
  return reply("caller", hero, (made) => createdText(visit, made));
}

export const characterCommand: Command = {
  definitions: [
    slash("character", "commands.character")
      .addSubcommand(
        subcommand("create", "commands.character.create")
          .addStringOption(
            textOption("name", "commands.character.create.name")
              .setRequired(true)
              .setMaxLength(NAME_LIMIT),
          )
          .addStringOption(
            textOption("class", "commands.character.create.class")
              .setRequired(true)
              .addChoices(choices(CLASS_NAMES)),
          )
          .addStringOption(
            textOption("build", "commands.character.create.build").addChoices(BUILD_CHOICES),
          ),
      )
      .addSubcommand(subcommand("list", "commands.character.list"))
      .addSubcommand(
        subcommand("switch", "commands.character.switch").addStringOption(
          textOption("name", "commands.character.switch.name")
            .setRequired(true)
            .setAutocomplete(true),
        ),
      )
      .addSubcommand(
        subcommand("rename", "commands.character.rename").addStringOption(
          textOption("name", "commands.character.rename.name")
            .setRequired(true)
            .setMaxLength(NAME_LIMIT),
        ),
      )
      .addSubcommand(
        subcommand("retire", "commands.character.retire").addStringOption(
          textOption("name", "commands.character.retire.name")
            .setRequired(true)
            .setAutocomplete(true),
        ),
      )
      .toJSON(),
  ],

  run(visit, args) {
    const name = args.spelt("name") ?? "";
    switch (args.subcommand) {
      case "create":
        return create(visit, name, args);
      case "list":
        return reply("caller", heroesOf(visit), (heroes) => rosterText(visit, heroes));
      case "switch":
        return reply("caller", switchCharacter(visit, name), (hero) => switchedText(visit, hero));
      case "rename":
        return reply("caller", renameCharacter(visit, name), renamedText);
      case "retire":
        return reply("caller", mayRetire(visit, name), retireQuestion);
      default:
        return EXPIRED;
    }
  },

  press(visit, press) {
    const id = press.number(0);
    if (press.verb !== "retire" || !id) return EXPIRED;
    return reply("update", retireCharacter(visit, id), retiredText);
  },

  suggest: (visit, { typed, args: { subcommand } }) =>
    suggestCharacters(visit, typed, subcommand === "switch" ? "others" : "all"),
};
