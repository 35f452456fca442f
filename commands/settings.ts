import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Args } from "../src/chat/dispatch/args.js";
import { type Command, choices, reply, type Suggestion } from "../src/chat/old/command.js";
import { changeText, settingsText } from "../src/chat/views/settings/settings.js";
import { ensureAdmin } from "../src/game/people/non-players.js";
import { EXPIRED, isRefusal, type Refusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import {
  applyPreset,
  findSetting,
  PRESETS,
  parseSetting,
  readSettings,
  resetSetting,
  SETTING_NAMES,
  type SettingsChange,
  setSetting,
  settingToChange,
} from "../src/game/settings/change.js";
import { SETTINGS } from "../src/game/settings/table.js";
import { roleOption, slash, subcommand, textOption } from "./definition.js";

const NAME = textOption("name", "commands.settings.name").setRequired(true).setAutocomplete(true);
const VALUE_LIMIT = 100;

function change(visit: Visit, args: Args): SettingsChange | Refusal {
  if (args.subcommand === "champion")
    return setSetting(visit, "championRole", `<@&${args.text("role")}>`);
  if (args.subcommand === "preset") {
    const preset = args.choice("name", PRESETS) ?? EXPIRED;
    return isRefusal(preset) ? preset : applyPreset(visit, preset);
  }
  if (args.subcommand !== "set" && args.subcommand !== "reset") return EXPIRED;
  const key = settingToChange(visit, args.text("name") ?? "");
  if (isRefusal(key)) return key;
  if (args.subcommand === "reset") return resetSetting(visit, key);
  return setSetting(visit, key, args.text("value") ?? "");
}

function suggestNames(typed: string): Suggestion[] {
  return SETTING_NAMES.suggest(typed).flatMap((value) => {
    const key = findSetting(value);
    return isRefusal(key) ? [] : { name: `${value} · ${SETTINGS[key][1]}`, value };
  });
}

function suggestValues(visit: Visit, name: string, typed: string): Suggestion[] {
  const key = findSetting(name);
  if (isRefusal(key)) return [];
  const start = typed.trim();
  const fitting = SETTINGS[key][0].examples.filter((example) =>
    example.startsWith(start.toLowerCase()),
  );
  // Enter takes the first suggestion, so a value that was typed in full must come first.
  const whole = start.length <= VALUE_LIMIT && parseSetting(visit, key, start) !== undefined;
  return choices([...new Set(whole ? [start, ...fitting] : fitting)]);
}

export const settingsCommand: Command = {
  definitions: [
    slash("settings", "commands.settings")
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .addSubcommand(subcommand("show", "commands.settings.show"))
      .addSubcommand(
        subcommand("set", "commands.settings.set")
          .addStringOption(NAME)
          .addStringOption(
            textOption("value", "commands.settings.set.value")
              .setRequired(true)
              .setAutocomplete(true),
          ),
      )
      .addSubcommand(subcommand("reset", "commands.settings.reset").addStringOption(NAME))
      .addSubcommand(
        subcommand("preset", "commands.settings.preset").addStringOption(
          textOption("name", "commands.settings.preset.name")
            .setRequired(true)
            .addChoices(choices(PRESETS)),
        ),
      )
      .addSubcommand(
        subcommand("champion", "commands.settings.champion").addRoleOption(
          roleOption("role", "commands.settings.champion.role").setRequired(true),
        ),
      )
      .toJSON(),
  ],

  admit: ensureAdmin,

  run(visit, args) {
    if (args.subcommand !== "show") return reply("caller", change(visit, args), changeText);
    return reply("caller", readSettings(visit), ({ settings, problem }) =>
      settingsText(settings, problem),
    );
  },
  suggest: (visit, { option, typed, args }) =>
    option === "name" ? suggestNames(typed) : suggestValues(visit, args.text("name") ?? "", typed),
};
