/**
 * The gateway's shards, through discord.js's gateway layer. Its `Client` would build an object for
 * every server, channel and interaction, and dispatch wants only the JSON.
 */
import type { REST } from "@discordjs/rest";
import { managerToFetchingStrategyOptions, WebSocketManager } from "@discordjs/ws";
import {
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from "discord-api-types/v10";
import type { HostLog, Input } from "../../../chat/messages.js";
import type { DiscordClock } from "../clock.js";
import { DiscordFailure, requestFailure } from "../failure.js";
import type { ServerLayouts } from "../layouts.js";
import { welcomeChannel } from "../welcome-channel.js";
import { Connection, type TIMINGS } from "./connection.js";
import { pacedIdentifies } from "./identify.js";

export interface ShardOptions {
  token: string;
  rest: REST;
  clock: DiscordClock;
  layouts: ServerLayouts;
  log: HostLog;
  timings: typeof TIMINGS;
  onInput: (input: Input) => void;
  /** Told whether every shard is up, each time that one comes or goes. */
  onConnected: (connected: boolean) => void;
  onFailure: (failure: DiscordFailure) => void;
}

/** Opens as many shards as Discord asks for, and keeps them open. Returns what closes them. */
export function openShards(options: ShardOptions): () => Promise<void> {
  const { token, rest, clock, layouts, log, timings, onInput, onConnected, onFailure } = options;
  const connections: Connection[] = [];
  const serversByShard = new Map<number, Set<string>>();
  const startedAtMs = performance.now();
  let stopped = false;

  function logLogin(shard: number, resumed: boolean): void {
    const servers = serversByShard.get(shard)?.size;
    log.info({ shard, shards: connections.length, servers, resumed }, "Connected to Discord");
  }

  function receive(shard: number, event: GatewayDispatchPayload, replayed: boolean): void {
    layouts.update(event);
    switch (event.t) {
      case GatewayDispatchEvents.InteractionCreate:
        clock.observe(event.d.id, replayed ? Infinity : performance.now() - startedAtMs);
        onInput({ kind: "interaction", interaction: event.d });
        break;
      case GatewayDispatchEvents.Ready:
        serversByShard.set(shard, new Set(event.d.guilds.map(({ id }) => id)));
        // From only some of the shards, the list would read as a removal from all the others.
        if (serversByShard.size === connections.length) {
          const guildIds = [...serversByShard.values()].flatMap((ids) => [...ids]);
          layouts.keepOnly(guildIds);
          onInput({ kind: "servers", guildIds });
        }
        logLogin(shard, false);
        break;
      case GatewayDispatchEvents.Resumed:
        logLogin(shard, true);
        break;
      case GatewayDispatchEvents.GuildCreate: {
        const { id: guildId, unavailable, preferred_locale: locale } = event.d;
        // It also comes for every server after a login, and after an outage. A server that is
        // joined during its outage comes again when that ends, and only then with its channels.
        if (unavailable || serversByShard.get(shard)?.has(guildId)) break;
        serversByShard.get(shard)?.add(guildId);
        log.info({ guildId }, "Added to a server");
        const systemChannelId = welcomeChannel(event.d, layouts.of(guildId));
        onInput({ kind: "joined", guildId, locale, systemChannelId });
        break;
      }
      case GatewayDispatchEvents.GuildDelete:
        if (event.d.unavailable) break;
        serversByShard.get(shard)?.delete(event.d.id);
        log.info({ guildId: event.d.id }, "Removed from a server");
        onInput({ kind: "removed", guildId: event.d.id });
        break;
    }
  }

  async function connect(): Promise<void> {
    const manager = new WebSocketManager({ token, rest, intents: GatewayIntentBits.Guilds });
    const socketOptions = await managerToFetchingStrategyOptions(manager);
    const { shardCount, gatewayInformation } = socketOptions;
    const { remaining, reset_after: resetMs } = gatewayInformation.session_start_limit;
    if (remaining < shardCount) {
      const minutes = Math.ceil(resetMs / 60_000);
      const line = `Discord allows this bot no more logins today. Start it in ${minutes} minutes.`;
      throw new DiscordFailure("later", line);
    }
    if (stopped) return;
    const waitForIdentify = pacedIdentifies(manager, gatewayInformation, log);
    for (let shard = 0; shard < shardCount; shard++) {
      connections.push(
        new Connection({
          shard,
          socketOptions,
          waitForIdentify,
          log,
          timings,
          onEvent: (event, replayed) => receive(shard, event, replayed),
          onChange: () => onConnected(connections.every(({ up }) => up)),
          onFailure,
        }),
      );
    }
    for (const connection of connections) connection.open();
  }

  connect().catch((error: unknown) => onFailure(requestFailure(error)));

  return async (): Promise<void> => {
    stopped = true;
    await Promise.all(connections.map((connection) => connection.close()));
  };
}
