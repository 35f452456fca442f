import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import type { Dispatch, HostLog, Input, SendResult } from "../../core/chat/messages.js";
import type { Installs } from "../../core/places.js";
import type { GuildCache } from "../../core/settings/guild-cache.js";
import type { Painter } from "../../pictures/painter.js";
import { createAnswerer, lateHandler } from "./answers.js";
import { type Account, type Application, inspectApplication } from "./application.js";
import { Batcher } from "./batcher.js";
import { createClient, logIn } from "./client.js";
import { DiscordClock } from "./clock.js";
import { type DiscordFailure, describeError, registrationFailure, wrongToken } from "./failure.js";
import { Fallback } from "./fallback.js";
import { guildCacheOf } from "./guild-cache.js";
import { saveInstallSettings } from "./installs.js";
import { type Definition, duplicateRemover, registerCommands } from "./registration.js";
import { createRequester } from "./requests.js";
import { createResponder } from "./responses.js";
import { Ban, BotRest, createHttp, restOptions } from "./rest.js";
import { TIMINGS } from "./watchdog.js";

/** Well inside the ten seconds that Docker gives a container. */
const STOP_GRACE_MS = 5000;
const CLOSE_GRACE_MS = 1000;

export interface GatewayOptions {
  account: Account;
  definitions: readonly Definition[];
  /** Makes the dispatch, given Discord's time, each server's channels and roles, and the links. */
  dispatchWith(discord: {
    now(): number;
    guildCacheOf(guildId: string): GuildCache | undefined;
    installs: Installs;
  }): Dispatch;
  /** Tries a real write. Asked once a tick, and only after a commit has failed. */
  canStore: () => boolean;
  painter: Painter;
  log: HostLog;
  timings?: Partial<typeof TIMINGS>;
}

export interface Health {
  gateway: boolean;
  database: boolean;
  /** Present only while Discord takes no requests at all. */
  rateLimited?: { secondsLeft: number };
}

export interface Gateway {
  client: Client;
  /** Resolves when Discord refuses the bot for good, or cannot be reached at the start. */
  failed: Promise<DiscordFailure>;
  health(): Health;
  /** Takes no more interactions, and sends the responses to those it has taken. */
  stop(): Promise<void>;
}

function logApplication(log: HostLog, application: Application, guildId?: string): void {
  const { name, inviteUrl, hasEndpoint, commands } = application;
  log.info({ bot: name }, `Invite the bot to a server: ${inviteUrl}`);
  log.info({}, application.userInstallNote);
  if (hasEndpoint) {
    log.warn(
      {},
      "No command will arrive until you clear the Interactions Endpoint URL in Discord's developer portal",
    );
  }
  if (commands === "uninvited") {
    log.warn(
      { guildId },
      `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, and its commands will appear: ${inviteUrl}`,
    );
  }
}

/** Brings the application and its commands up to date and begins to connect. It throws a `DiscordFailure`. */
export async function openGateway(options: GatewayOptions): Promise<Gateway> {
  const { account, dispatchWith, canStore, painter, log } = options;
  const { token, guildId } = account;
  let onFailure: (failure: DiscordFailure) => void = () => {};
  const failed = new Promise<DiscordFailure>((resolve) => {
    onFailure = resolve;
  });

  const ban = new Ban(log);
  const http = createHttp(account.apiUrl, ban);
  const rest = new BotRest(token, restOptions(http), () => onFailure(wrongToken()));

  const inspect = (): Promise<Application> =>
    inspectApplication(account, options.definitions, http);
  const found = await inspect();
  // A command may name only the kinds of install that the application allows, so these come first.
  const changed = found.newSettings && (await saveInstallSettings(rest, found.newSettings, log));
  const application = changed ? await inspect() : found;
  const { definitions, offered: installs } = application;
  const clock = new DiscordClock();
  clock.guess(Date.now() - (application.clockAheadMs ?? 0));
  logApplication(log, application, guildId);

  const scope = { rest, applicationId: application.id, guildId };
  async function register(): Promise<void> {
    await registerCommands(scope, definitions).catch((error: unknown) => {
      throw registrationFailure(error, definitions);
    });
    log.info({ commands: definitions.length, guildId }, "Registered the commands");
  }
  if (application.commands === "stale") await register();

  const client = createClient(rest);
  const fallback = new Fallback(log);
  const requester = createRequester({ ...scope, http, fallback, painter, client, log });
  const respond = createResponder(http, requester.findReply);
  const sendAnswer = createAnswerer({
    respond,
    request: requester.send,
    clock,
    painter,
    fallback,
    log,
  });
  const batcher = new Batcher({
    dispatch: dispatchWith({
      now: clock.now,
      guildCacheOf: (id) => guildCacheOf(client, id),
      installs,
    }),
    clock,
    async respond(answer, interaction): Promise<SendResult> {
      const result = await sendAnswer(answer, interaction);
      if (result.ok && interaction) requester.onAnswered(interaction, answer);
      return result;
    },
    request: requester.sendInTurn,
    onLate: lateHandler(respond, clock, ban, log),
    canSend: () => ban.leftMs === 0,
    canStore,
  });

  const stopping = new AbortController();
  const removeDuplicates = duplicateRemover(scope, log);
  function onInput(input: Input): void {
    if (stopping.signal.aborted) return;
    if (input.kind === "joined" && input.guildId === guildId) {
      register().catch((error: unknown) => log.error({ guildId }, describeError(error).cause));
    }
    if (input.kind === "servers" && input.guildIds.length === 0) {
      log.warn({}, `The bot is in no server yet. Invite it: ${application.inviteUrl}`);
    }
    removeDuplicates(input);
    batcher.push(input);
  }

  void logIn(client, {
    token,
    clock,
    stopped: stopping.signal,
    log,
    timings: { ...TIMINGS, ...options.timings },
    onInput,
    onConnected: (connected) => batcher.setConnected(connected),
    onFailure,
  });

  return {
    client,
    failed,
    health: () => ({
      gateway: batcher.connected,
      database: batcher.storing,
      ...(ban.leftMs > 0 && { rateLimited: { secondsLeft: Math.ceil(ban.leftMs / 1000) } }),
    }),
    async stop(): Promise<void> {
      stopping.abort();
      // On a dead network the close is never answered, so it gets only so long.
      const closed = Promise.race([
        client.destroy(),
        sleep(CLOSE_GRACE_MS, undefined, { ref: false }),
      ]);
      await Promise.all([closed, batcher.stop(STOP_GRACE_MS)]);
      await http.agent.destroy();
    },
  };
}
