/** discord.js's `Client`: its caches, its login, and the events that become inputs for dispatch. */
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewaySessionStartLimit,
  type APIInteraction,
  type Caches,
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  type Guild,
  type GuildMember,
  type IIdentifyThrottler,
  LimitedCollection,
  Options,
  type REST,
  SimpleIdentifyThrottler,
  type User,
} from "discord.js";
import type { HostLog, Input } from "../../core/chat/messages.js";
import type { DiscordClock } from "./clock.js";
import { DiscordFailure, describeError, gatewayOutOfReach, requestFailure } from "./failure.js";
import { welcomeChannel } from "./guild-cache.js";
import { type SocketManager, Watchdog, type WatchdogOptions } from "./watchdog.js";

const ONLY_THE_BOT = {
  maxSize: 0,
  keepOverLimit: ({ id, client }: User | GuildMember): boolean => id === client.user.id,
};

const NOT_KEPT: ReadonlySet<string> = new Set<keyof Caches>([
  "MessageManager",
  "ThreadMemberManager",
  "EntitlementManager",
  "GuildEmojiManager",
  "GuildStickerManager",
  "GuildScheduledEventManager",
  "PresenceManager",
  "StageInstanceManager",
  "VoiceStateManager",
]);

/** It keeps servers, channels, roles and the bot's own member, and nothing that players add to. */
export function createClient(rest: REST): Client {
  // One serves them all, since an empty cache for each channel adds up in thousands of servers.
  const nothing = new LimitedCollection<string, never>({ maxSize: 0 });
  const otherCaches = Options.cacheWithLimits({
    UserManager: ONLY_THE_BOT,
    GuildMemberManager: ONLY_THE_BOT,
  });
  const client = new Client({
    intents: GatewayIntentBits.Guilds,
    shards: "auto",
    // Until it is ready the client holds back changes to channels and roles.
    waitGuildTimeout: 0,
    makeCache: (kind, holds, manager) =>
      NOT_KEPT.has(kind.name) ? nothing : otherCaches(kind, holds, manager),
  });
  client.rest = rest;
  return client;
}

/**
 * Discord resets the token of a bot that uses up its day's logins. Once half are gone, the rest are
 * spread over what is left of the day. The count is Discord's, so it holds across restarts.
 */
export function loginDelayMs(limit: APIGatewaySessionStartLimit): number {
  const { total, remaining, reset_after } = limit;
  return remaining > total / 2 ? 0 : Math.ceil(reset_after / Math.max(1, remaining));
}

/** The library's spacing of logins, after the wait that `loginDelayMs` asks for. */
async function loginThrottler(sockets: SocketManager, log: HostLog): Promise<IIdentifyThrottler> {
  let limit = (await sockets.fetchGatewayInformation()).session_start_limit;
  const spacing = new SimpleIdentifyThrottler(limit.max_concurrency);
  /** By shard, so that a wait does not begin again when Discord closes the idle socket. */
  const allowedAtMs = new Map<number, number>();

  return {
    async waitForIdentify(shard: number, closed: AbortSignal): Promise<void> {
      if (!allowedAtMs.has(shard)) {
        const fresh = await sockets.fetchGatewayInformation(true).catch(() => undefined);
        limit = fresh?.session_start_limit ?? limit;
        const delayMs = loginDelayMs(limit);
        if (delayMs > 0) {
          const fields = { shard, remaining: limit.remaining, delayMs };
          log.warn(fields, "The bot has logged in too often today, and waits to keep its token");
        }
        allowedAtMs.set(shard, performance.now() + delayMs);
      }
      const waitMs = Math.max(0, (allowedAtMs.get(shard) ?? 0) - performance.now());
      await sleep(waitMs, undefined, { signal: closed, ref: false });
      await spacing.waitForIdentify(shard, closed);
      closed.throwIfAborted();
      allowedAtMs.delete(shard);
    },
  };
}

export interface LoginOptions extends WatchdogOptions {
  token: string;
  clock: DiscordClock;
  onInput(input: Input): void;
}

/** After a login, the client still holds any server that removed the bot while it was away. */
function forgetOtherServers(client: Client, shard: number, kept: ReadonlySet<string>): void {
  const isGone = ({ id, shardId }: Guild): boolean => shardId === shard && !kept.has(id);
  client.channels.cache.sweep((channel) => !channel.isDMBased() && isGone(channel.guild));
  client.guilds.cache.sweep(isGone);
}

function forwardEvents(client: Client, { clock, log, onInput }: LoginOptions): void {
  const serversByShard = new Map<number, Set<string>>();
  /** Shards that have lost their socket. Until they are back, their events are replays. */
  const replaying = new Set<number>();
  const startedAtMs = performance.now();

  function onLogin(shard: number, resumed: boolean): void {
    replaying.delete(shard);
    const servers = serversByShard.get(shard)?.size;
    log.info({ shard, shards: client.ws.shards.size, servers, resumed }, "Connected to Discord");
  }

  function reportIfJoined(guild: Guild): void {
    const { id: guildId, shardId, available, preferredLocale: locale } = guild;
    if (!available || serversByShard.get(shardId)?.has(guildId)) return;
    serversByShard.get(shardId)?.add(guildId);
    log.info({ guildId }, "Added to a server");
    onInput({ kind: "joined", guildId, locale, systemChannelId: welcomeChannel(guild) });
  }

  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction, shard) => {
    const longestWaitMs = replaying.has(shard) ? Infinity : performance.now() - startedAtMs;
    clock.observe(interaction.id, longestWaitMs);
    onInput({ kind: "interaction", interaction });
  });
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    const servers = new Set(guilds.map(({ id }) => id));
    serversByShard.set(shard, servers);
    forgetOtherServers(client, shard, servers);
    // From only some of the shards, the list would read as a removal from all the others.
    if (serversByShard.size === client.ws.shards.size) {
      onInput({
        kind: "servers",
        guildIds: [...serversByShard.values()].flatMap((ids) => [...ids]),
      });
    }
    onLogin(shard, false);
  });
  client.on(Events.ShardResume, (shard) => onLogin(shard, true));
  client.on(Events.ShardReconnecting, (shard) => replaying.add(shard));
  client.on(Events.GuildCreate, reportIfJoined);
  // A server that is joined during its outage gets its channels only when that ends.
  client.on(Events.GuildAvailable, reportIfJoined);
  // The client tells of no join until every shard has logged in.
  client.on(Events.ClientReady, () => client.guilds.cache.each(reportIfJoined));
  client.on(Events.GuildDelete, ({ id: guildId, shardId }) => {
    serversByShard.get(shardId)?.delete(guildId);
    log.info({ guildId }, "Removed from a server");
    onInput({ kind: "removed", guildId });
  });
}

/** Why a login failed after Discord's API had given the gateway's address. */
async function socketFailure(sockets: SocketManager, error: unknown): Promise<DiscordFailure> {
  const { shards, session_start_limit: limit } = await sockets.fetchGatewayInformation();
  if (limit.remaining >= shards) return gatewayOutOfReach(describeError(error).cause);
  const minutes = Math.ceil(limit.reset_after / 60_000);
  const line = `Discord allows this bot no more logins today. Start it in ${minutes} minutes.`;
  return new DiscordFailure("later", line);
}

/** Opens as many shards as Discord asks for. It never rejects: a failure goes to `onFailure`. */
export async function logIn(client: Client, options: LoginOptions): Promise<void> {
  let sockets: SocketManager | undefined;
  client.options.ws = {
    ...client.options.ws,
    buildIdentifyThrottler: (manager) => loginThrottler(manager, options.log),
    buildStrategy(manager): Watchdog {
      sockets = manager;
      return new Watchdog(manager, options);
    },
  };
  forwardEvents(client, options);
  try {
    await client.login(options.token);
  } catch (error) {
    options.onFailure(
      sockets && client.ws.gateway
        ? await socketFailure(sockets, error).catch(requestFailure)
        : requestFailure(error),
    );
  }
}
