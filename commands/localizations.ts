import { Locale, type LocalizationMap } from "discord-api-types/v10";
import type { Command } from "../src/core/chat/command.js";
import {
  ENGLISH,
  type Languages,
  type PlainKey,
  type Translator,
} from "../src/core/chat/language.js";
import { clipped, LABEL_LIMIT } from "../src/core/chat/views/text.js";
import { BUILDS, type Build } from "../src/rules/scores.js";
import { descriptionKey } from "./definition.js";

/** A command, a subcommand or an option. */
interface Part {
  name: string;
  description?: string;
  options?: readonly Part[];
  choices?: readonly { name: string; value: string | number }[];
}

type Wording = (t: Translator, value: string) => string;

function under(prefix: string): Wording {
  return (t, value) => t(`${prefix}.${value}` as PlainKey);
}

/** What the choices of an option are called, by the option's name. */
const CHOICE_NAMES: Readonly<Record<string, Wording>> = {
  board: under("honor.board"),
  build: (t, value) =>
    t("commands.choice.build", {
      ...BUILDS[value as Build],
      build: under("names.build")(t, value),
    }),
  class: under("names.class"),
  final: under("commands.choice"),
  format: under("commands.choice"),
  name: under("settings.preset"),
  pace: under("commands.choice"),
  prize: under("commands.choice"),
  repeat: under("commands.choice"),
  teams: (t) => t("houses.title"),
  slot: under("names.slot"),
  terms: under("matches.format"),
};

/** Every command's definitions, with what each language has for their descriptions and choices. */
export function localizedDefinitions(
  commands: readonly Command[],
  languages: Languages,
): Command["definitions"] {
  const spoken = Object.values(Locale)
    .map((locale) => [locale, languages.of(locale)] as const)
    .filter(([, t]) => t !== ENGLISH);

  /** Leaves out a text that is the same as the English, since Discord falls back to that. */
  function inEach(say: (t: Translator) => string): LocalizationMap | undefined {
    const said = spoken
      .map(([locale, t]) => [locale, clipped(say(t), LABEL_LIMIT)])
      .filter(([, text]) => text !== say(ENGLISH));
    return said.length > 0 ? Object.fromEntries(said) : undefined;
  }

  function localized<T extends Part>(part: T, above: readonly string[]): T {
    const path = [...above, part.name];
    // A right-click entry has no description.
    const key = part.description ? descriptionKey(path) : undefined;
    const wording = CHOICE_NAMES[part.name];
    return {
      ...part,
      description_localizations: key && inEach((t) => t(key)),
      options: part.options?.map((option) => localized(option, path)),
      choices: part.choices?.map((choice) => ({
        ...choice,
        name_localizations: wording && inEach((t) => wording(t, `${choice.value}`)),
      })),
    };
  }

  return commands.flatMap(({ definitions }) => definitions.map((each) => localized(each, [])));
}
