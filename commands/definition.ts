/** Builds the definitions that are registered with Discord. Descriptions come from the catalog. */

import {
  type ContextMenuCommandBuilder,
  type SharedNameAndDescription,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from "@discordjs/builders";
import { ApplicationIntegrationType, InteractionContextType } from "discord-api-types/v10";
import { english } from "../locales/index.js";
import { type Command, serversOnly } from "../src/core/chat/command.js";
import { LONGEST_TEXT } from "../src/core/chat/dispatch/limits.js";
import { ENGLISH, type PlainKey } from "../src/core/chat/language.js";

type Definition = Command["definitions"][number];

/** In servers and chats, by either kind of install. `serversOnly` narrows that. */
export function everywhere<T extends SlashCommandBuilder | ContextMenuCommandBuilder>(
  builder: T,
): T {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  builder.setContexts(Guild, BotDM, PrivateChannel);
  builder.setIntegrationTypes(GuildInstall, UserInstall);
  return builder;
}

/**
 * The catalog's key for the description of a command, subcommand or option. An option that several
 * subcommands share has one, such as `admin.user`.
 */
export function descriptionKey(path: readonly string[]): PlainKey {
  const names = [path.join("."), `${path[0]}.${path.at(-1)}`];
  const name = names.find((each) => each in english.commands);
  if (!name)
    throw new Error(`/${path.join(" ")} has no description: add one to locales/en/commands.ts`);
  return `commands.${name}` as PlainKey;
}

function described<T extends SharedNameAndDescription>(builder: T, path: readonly string[]): T {
  return builder.setName(path.at(-1) ?? "").setDescription(ENGLISH(descriptionKey(path)));
}

/** Adds an option or a subcommand to its parent. `path` is the names that lead to the parent. */
type Child<Parent> = (parent: Parent, path: readonly string[]) => void;
type Option = Child<SlashCommandBuilder | SlashCommandSubcommandBuilder>;

export function slash(name: string, ...children: Child<SlashCommandBuilder>[]): Definition {
  const builder = described(everywhere(new SlashCommandBuilder()), [name]);
  for (const addTo of children) addTo(builder, [name]);
  return builder.toJSON();
}

export function subcommand(name: string, ...options: Option[]): Child<SlashCommandBuilder> {
  return (parent, path) => {
    const builder = described(new SlashCommandSubcommandBuilder(), [...path, name]);
    for (const addTo of options) addTo(builder, [...path, name]);
    parent.addSubcommand(builder);
  };
}

interface Takes<Value> {
  required?: boolean;
  autocomplete?: boolean;
  choices?: readonly Value[];
  /** What a choice is called in English, if not by its value. */
  label?(value: Value): string;
}

export function textOption<Value extends string>(
  name: string,
  {
    required = false,
    autocomplete,
    choices,
    label = String,
    longest = LONGEST_TEXT,
  }: Takes<Value> & { longest?: number } = {},
): Option {
  return (parent, path) =>
    parent.addStringOption((option) => {
      if (autocomplete) option.setAutocomplete(true);
      if (choices) option.addChoices(choices.map((value) => ({ name: label(value), value })));
      return described(option, [...path, name])
        .setRequired(required)
        .setMaxLength(longest);
    });
}

export function numberOption(
  name: string,
  {
    required = false,
    autocomplete,
    choices,
    label = String,
    least,
    most,
  }: Takes<number> & { least?: number; most?: number } = {},
): Option {
  return (parent, path) =>
    parent.addIntegerOption((option) => {
      if (autocomplete) option.setAutocomplete(true);
      if (choices) option.addChoices(choices.map((value) => ({ name: label(value), value })));
      if (least !== undefined) option.setMinValue(least);
      if (most !== undefined) option.setMaxValue(most);
      return described(option, [...path, name]).setRequired(required);
    });
}

export function userOption(name: string, { required = false } = {}): Option {
  return (parent, path) =>
    parent.addUserOption((option) => described(option, [...path, name]).setRequired(required));
}

export function roleOption(name: string, { required = false } = {}): Option {
  return (parent, path) =>
    parent.addRoleOption((option) => described(option, [...path, name]).setRequired(required));
}

/**
 * Discord hides the command from members who lack the permission, unless an admin says otherwise.
 * It does so only in a server that has added the bot, so the command is offered nowhere else.
 */
export function needing(permission: bigint, definition: Definition): Definition {
  return { ...serversOnly(definition), default_member_permissions: `${permission}` };
}
