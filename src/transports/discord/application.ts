/** Reads the bot's application. It uses no gateway, so `doctor` can call it too. */
import { type APIApplication, RESTEvents, Routes } from "discord.js";
import { serversOnly } from "../../core/chat/command.js";
import { requestFailure } from "./failure.js";
import { type HostChoices, type InstallPlan, planInstalls } from "./installs.js";
import {
  type CommandsState,
  compareCommands,
  type Definition,
  hasCommands,
} from "./registration.js";
import { BotRest, createHttp, type Http, restOptions } from "./rest.js";

export interface Account extends HostChoices {
  token: string;
  /** The REST base, with no version. */
  apiUrl: string;
}

export interface Application extends InstallPlan {
  id: string;
  name: string;
  /** The commands that it should have. They name no kind of install that it does not offer. */
  definitions: readonly Definition[];
  /** While the application has an Interactions Endpoint URL, nothing arrives over the gateway. */
  hasEndpoint: boolean;
  commands: CommandsState;
  /** The commands are for one server, but a global set is registered too. */
  duplicated: boolean;
  /** How far the host's clock is ahead of Discord's, to about a second, if Discord gave its time. */
  clockAheadMs: number | undefined;
}

/** Checks the token and compares the commands, changing nothing. It throws a `DiscordFailure`. */
export async function inspectApplication(
  { token, apiUrl, guildId, userInstall }: Account,
  declared: readonly Definition[],
  http: Http = createHttp(apiUrl),
): Promise<Application> {
  const rest = new BotRest(token, restOptions(http));
  let clockAheadMs: number | undefined;
  rest.on(RESTEvents.Response, (_, { headers }) => {
    const discordMs = Date.parse(headers.get("date") ?? "");
    if (!Number.isNaN(discordMs)) clockAheadMs = Date.now() - discordMs;
  });
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const { id, name, interactions_endpoint_url } = application;
    const scope = { rest, applicationId: id, guildId };
    const plan = planInstalls(application, { guildId, userInstall });
    const definitions = plan.offered.userUrl ? declared : declared.map(serversOnly);
    return {
      id,
      name,
      ...plan,
      definitions,
      hasEndpoint: Boolean(interactions_endpoint_url),
      commands: await compareCommands(scope, definitions),
      duplicated: guildId !== undefined && (await hasCommands({ ...scope, guildId: undefined })),
      clockAheadMs,
    };
  } catch (error) {
    throw requestFailure(error);
  }
}
