/** The bot's application and its registered commands, over REST alone. */
import { isDeepStrictEqual } from "node:util";
import { REST } from "discord.js";
import {
  type APIApplication,
  type APIApplicationCommand,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from "discord-api-types/v10";
import { faultOf, requestFailure } from "./failure.js";

export type Definition = RESTPostAPIApplicationCommandsJSONBody;

export interface Account {
  token: string;
  /** The REST base, with no version. */
  apiUrl: string;
  /** The commands belong to this server alone. */
  guildId: string | undefined;
}

export interface Application {
  id: string;
  name: string;
  inviteUrl: string;
  /** While the application has an Interactions Endpoint URL, nothing arrives over the gateway. */
  hasEndpoint: boolean;
  /** "uninvited": the bot is not in the server that `guildId` names. */
  commands: "current" | "stale" | "uninvited";
}

/** Not Manage Roles: only a server that wants a champion's role needs to grant that. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

const LONGEST_WAIT_AT_START_MS = 10_000;

/** It waits out any rate limit. */
export function restClient({ token, apiUrl }: Account): REST {
  return new REST({ api: apiUrl }).setToken(token);
}

/** For what a host is waiting on: a long rate limit is a failure, where it would look like a hang. */
export function impatientClient({ token, apiUrl }: Account): REST {
  return new REST({
    api: apiUrl,
    rejectOnRateLimit: ({ retryAfter, timeToReset }) =>
      Math.max(retryAfter, timeToReset) > LONGEST_WAIT_AT_START_MS,
  }).setToken(token);
}

function commandsRoute(applicationId: string, guildId: string | undefined): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

/** Discord leaves out, or fills in, whatever is false or empty. */
function withoutBlanks(_key: string, value: unknown): unknown {
  const blank = value === null || value === false || value === "";
  return blank || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

/** The part of each command that is ours to say, by type and name. */
function essence(commands: readonly object[], global: boolean): unknown {
  const entries = (commands as Partial<APIApplicationCommand>[]).map((command) => [
    `${command.type ?? 1} ${command.name}`,
    {
      description: command.description,
      options: command.options,
      permissions: command.default_member_permissions,
      contexts: global && command.contexts,
      installs: global && (command.integration_types ?? [0]),
    },
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries), withoutBlanks));
}

/** Checks the token and compares the commands, changing nothing. It throws a `DiscordFailure`. */
export async function inspectApplication(
  account: Account,
  definitions: readonly Definition[],
): Promise<Application> {
  const rest = impatientClient(account);
  const global = !account.guildId;
  try {
    const { id, name, interactions_endpoint_url } = (await rest.get(
      Routes.currentApplication(),
    )) as APIApplication;
    const commands = await rest.get(commandsRoute(id, account.guildId)).then(
      (theirs) =>
        isDeepStrictEqual(essence(theirs as object[], global), essence(definitions, global))
          ? ("current" as const)
          : ("stale" as const),
      (error: unknown) => {
        const { code } = faultOf(error);
        const absent =
          code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild;
        if (global || !absent) throw error;
        return "uninvited" as const;
      },
    );
    return {
      id,
      name,
      inviteUrl: `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
      hasEndpoint: Boolean(interactions_endpoint_url),
      commands,
    };
  } catch (error) {
    throw requestFailure(error);
  }
}

/** Replaces every command in the account's scope. It throws a `DiscordFailure`. */
export async function registerCommands(
  rest: REST,
  account: Account,
  applicationId: string,
  definitions: readonly Definition[],
): Promise<void> {
  // Where a command may be used and installed can be said only of a global one.
  const body = account.guildId
    ? definitions.map((each) => ({ ...each, contexts: undefined, integration_types: undefined }))
    : definitions;
  try {
    await rest.put(commandsRoute(applicationId, account.guildId), { body });
  } catch (error) {
    throw requestFailure(error);
  }
}
