/** The bot's application, over REST alone. */
import { RESTEvents } from "@discordjs/rest";
import { type APIApplication, PermissionFlagsBits, Routes } from "discord-api-types/v10";
import { requestFailure } from "../failure.js";
import { BotRest, createHttp, type Http, restOptions } from "../http/rest.js";
import { type CommandsState, compareCommands, type Definition, hasCommands } from "./commands.js";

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
  commands: CommandsState;
  /** The commands are for one server, but a global set is registered too. */
  duplicated: boolean;
  /** How far the host's clock is ahead of Discord's, to about a second, if Discord gave its time. */
  clockAheadMs: number | undefined;
}

/** Not Manage Roles: only a server that wants a champion's role needs to grant that. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.PinMessages;

/** Checks the token and compares the commands, changing nothing. It throws a `DiscordFailure`. */
export async function inspectApplication(
  { token, apiUrl, guildId }: Account,
  definitions: readonly Definition[],
  http: Http = createHttp(apiUrl),
): Promise<Application> {
  const rest = new BotRest(token, restOptions(http));
  let clockAheadMs: number | undefined;
  rest.on(RESTEvents.Response, (_, { headers }) => {
    const discordMs = Date.parse(headers.get("date") ?? "");
    if (!Number.isNaN(discordMs)) clockAheadMs = Date.now() - discordMs;
  });
  try {
    const { id, name, interactions_endpoint_url } = (await rest.get(
      Routes.currentApplication(),
    )) as APIApplication;
    const scope = { rest, applicationId: id, guildId };
    return {
      id,
      name,
      inviteUrl: `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
      hasEndpoint: Boolean(interactions_endpoint_url),
      commands: await compareCommands(scope, definitions),
      duplicated: guildId !== undefined && (await hasCommands({ ...scope, guildId: undefined })),
      clockAheadMs,
    };
  } catch (error) {
    throw requestFailure(error);
  }
}
