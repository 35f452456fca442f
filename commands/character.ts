import {
  type Command,
  choices,
  type Outcome,
  reply,
  type Suggestion,
} from "../src/chat/command.js";
import { type Args, counting, type Press } from "../src/chat/dispatch/args.js";
import type { Translator } from "../src/chat/language.js";
import { levelAndClass } from "../src/chat/views/names.js";
import {
  BUILD_NAMES,
  buildsMessage,
  choiceText,
  classesMessage,
  classQuestion,
  nameForm,
} from "../src/chat/views/people/classes.js";
import {
  renamedText,
  renameForm,
  retiredText,
  retireQuestion,
  rosterMessage,
  rosterNote,
  switchedMessage,
  switchedText,
} from "../src/chat/views/people/roster.js";
import { dotted, plain } from "../src/chat/views/text.js";
import { chooseClass, isNewcomer, mayChooseClass } from "../src/game/people/first-class.js";
import { activeHero } from "../src/game/people/hero.js";
import { NAME_LIMIT } from "../src/game/people/names.js";
import {
  charactersOf,
  createCharacter,
  heroesOf,
  mayRetire,
  renameCharacter,
  retireCharacter,
  switchCharacter,
  whyNoNewCharacter,
} from "../src/game/people/roster.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { foldTyped } from "../src/game/text/typed.js";
import { CLASS_NAMES, type ClassName } from "../src/rules/classes.js";
import { BUILDS, type Build } from "../src/rules/scores.js";
import { slash, subcommand, textOption } from "./definition.js";
import { nextStep } from "./gear-screens.js";
import { pressRetrain, retrainAsTyped, retrainScreen } from "./retrain.js";

const BUILD_CHOICES = BUILD_NAMES.map((value) => {
  const { str, dex, con } = BUILDS[value];
  return { name: `${value} (Str ${str}, Dex ${dex}, Con ${con})`, value };
});

export function suggestCharacters(
  t: Translator,
  visit: Visit,
  typed: string,
  which: "all" | "others",
): Suggestion[] {
  return charactersOf(visit).flatMap((character) => {
    const { id, name } = character;
    if (which === "others" && id === visit.member.characterId) return [];
    if (!name || !foldTyped(name).toLowerCase().includes(typed.toLowerCase())) return [];
    return { name: dotted(plain(name), levelAndClass(t, character)), value: name };
  });
}

function list(visit: Visit): Outcome {
  const roster = { heroes: heroesOf(visit), mayChooseClass: mayChooseClass(visit, visit.member) };
  return reply("screen", roster, (t) => rosterMessage(t, visit, roster));
}

function create(visit: Visit, name: string, className: ClassName, build?: Build): Outcome {
  const hero = createCharacter(visit, name, className, build);
  if (isRefusal(hero)) return hero;
  return nextStep({ ...visit, member: hero.member }, (t) => switchedText(t, hero, visit.settings));
}

function createAsTyped(visit: Visit, name: string, args: Args): Outcome {
  const className = args.choice("class", CLASS_NAMES) ?? EXPIRED;
  if (isRefusal(className)) return className;
  const build = args.choice("build", BUILD_NAMES);
  return isRefusal(build) ? build : create(visit, name, className, build);
}

/** The steps of making a character by taps: a class, a build, and a form for the name. */
function createByTaps(
  visit: Visit,
  { verb, parts, values }: Press,
  className?: ClassName,
): Outcome {
  const refusal = whyNoNewCharacter(visit);
  if (refusal) return refusal;
  if (!className) return { to: "screen", view: (t) => classesMessage(t, false) };
  const build = BUILD_NAMES.find((name) => name === parts[1]);
  if (!build) return { to: "screen", view: (t) => buildsMessage(t, className) };
  if (verb === "create") return create(visit, values[0] ?? "", className, build);
  return { to: "form", view: (t) => nameForm(t, className, build) };
}

/** A second tap on the class that was chosen shows its kit again. */
function pickClass(visit: Visit, press: Press): Outcome {
  const className = press.choice(CLASS_NAMES);
  if (!className) return EXPIRED;
  const hero = activeHero(visit, visit.member);
  const isFirst = mayChooseClass(visit, visit.member);
  if (!isFirst && className !== hero.character.className)
    return createByTaps(visit, press, className);
  if (isFirst && !isNewcomer(visit, visit.member) && press.parts[1] !== "sure")
    return { to: "screen", view: (t) => classQuestion(t, hero, className) };
  const choice = isFirst ? chooseClass(visit, className) : { hero, putAway: [], cancelled: 0 };
  return isRefusal(choice) ? choice : nextStep(visit, (t) => choiceText(t, choice));
}

function switchTo(visit: Visit, which: string | number): Outcome {
  return reply("screen", switchCharacter(visit, which), (t, hero) =>
    switchedMessage(t, hero, visit.settings),
  );
}

function rename(visit: Visit, name: string): Outcome {
  return reply("screen", renameCharacter(visit, name), (t, names) =>
    rosterNote(t, renamedText(t, names)),
  );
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
      .addSubcommand(
        subcommand("retrain", "commands.character.retrain")
          .addStringOption(
            textOption("class", "commands.character.retrain.class").addChoices(
              choices(CLASS_NAMES),
            ),
          )
          .addStringOption(
            textOption("build", "commands.character.retrain.build").addChoices(BUILD_CHOICES),
          ),
      )
      .toJSON(),
  ],

  run(visit, args) {
    const name = args.spelt("name") ?? "";
    switch (args.subcommand) {
      case "create":
        return createAsTyped(visit, name, args);
      case "list":
        return list(visit);
      case "switch":
        return switchTo(visit, name);
      case "rename":
        return rename(visit, name);
      case "retrain":
        return retrainAsTyped(visit, args);
      case "retire":
        return reply("caller", mayRetire(visit, name), retireQuestion);
      default:
        return EXPIRED;
    }
  },

  press(visit, press) {
    const { member } = visit;
    const id = press.number(0) ?? counting(press.values[0]) ?? 0;
    switch (press.verb) {
      case "list":
        return list(visit);
      case "classes":
        if (!mayChooseClass(visit, member)) return createByTaps(visit, press);
        return { to: "screen", view: (t) => classesMessage(t, true) };
      case "class":
        return pickClass(visit, press);
      case "new":
      case "build":
      case "create":
        return createByTaps(
          visit,
          press,
          CLASS_NAMES.find((name) => name === press.parts[0]),
        );
      case "switch":
        return switchTo(visit, id);
      case "retrain":
        return retrainScreen(visit);
      case "ask-class":
      case "ask-build":
      case "ask-technique":
      case "retrain-for":
        return pressRetrain(visit, press);
      case "ask-name": {
        const { character } = activeHero(visit, member);
        return { to: "form", view: (t) => renameForm(t, character) };
      }
      case "rename":
        return id === member.characterId ? rename(visit, press.values[0] ?? "") : EXPIRED;
      case "ask-retire":
        return reply("screen", mayRetire(visit, id), retireQuestion);
      case "retire":
        return reply("screen", retireCharacter(visit, id), (t, done) =>
          rosterNote(t, retiredText(t, done)),
        );
      default:
        return EXPIRED;
    }
  },

  suggest: (visit, { t, typed, args: { subcommand } }) =>
    suggestCharacters(t, visit, typed, subcommand === "switch" ? "others" : "all"),
};
