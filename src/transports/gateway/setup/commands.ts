/** The registered slash commands. Discord keeps a global set, and a set for each server. */
import { isDeepStrictEqual } from "node:util";
import type { REST } from "@discordjs/rest";
import {
  type APIApplicationCommand,
  RESTJSONErrorCodes,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from "discord-api-types/v10";
import { describeError } from "../failure.js";

export type Definition = RESTPostAPIApplicationCommandsJSONBody;

/** One set of commands. With no `guildId` it is the global one. */
export interface CommandScope {
  rest: REST;
  applicationId: string;
  guildId: string | undefined;
}

function routeOf({ applicationId, guildId }: CommandScope): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

/** Discord leaves out, or fills in, whatever is false or empty. */
function withoutBlanks(key: string, value: unknown): unknown {
  if (value === null || value === false || value === "") return undefined;
  const isWhole = key === "";
  return !isWhole && typeof value === "object" && Object.keys(value).length === 0
    ? undefined
    : value;
}

/** The part of each command that the bot defines, by type and name. */
function comparable(commands: readonly object[], global: boolean): unknown {
  const entries = (commands as Partial<APIApplicationCommand>[]).map((command) => [
    `${command.type ?? 1} ${command.name}`,
    {
      description: command.description,
      translations: command.description_localizations,
      options: command.options,
      permissions: command.default_member_permissions,
      contexts: global && command.contexts,
      installs: global && (command.integration_types ?? [0]),
    },
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries), withoutBlanks));
}

/** "uninvited": the bot is not in the scope's server. */
export type CommandsState = "current" | "stale" | "uninvited";

export async function compareCommands(
  scope: CommandScope,
  definitions: readonly Definition[],
): Promise<CommandsState> {
  const global = !scope.guildId;
  try {
    const query = new URLSearchParams({ with_localizations: "true" });
    const theirs = (await scope.rest.get(routeOf(scope), { query })) as object[];
    const same = isDeepStrictEqual(comparable(theirs, global), comparable(definitions, global));
    return same ? "current" : "stale";
  } catch (error) {
    const { code } = describeError(error);
    const absent =
      code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild;
    if (global || !absent) throw error;
    return "uninvited";
  }
}

export async function hasCommands(scope: CommandScope): Promise<boolean> {
  return (await compareCommands(scope, [])) === "stale";
}

/** Replaces every command in the scope. */
export async function registerCommands(
  scope: CommandScope,
  definitions: readonly Definition[],
): Promise<void> {
  // Where a command may be used and installed can be said only of a global one.
  const body = scope.guildId
    ? definitions.map((each) => ({ ...each, contexts: undefined, integration_types: undefined }))
    : definitions;
  await scope.rest.put(routeOf(scope), { body });
}
