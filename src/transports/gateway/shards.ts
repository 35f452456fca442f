/**
 * The gateway's sockets, through discord.js's own gateway layer. Its `Client` would build an object
 * for every server, channel and interaction, and dispatch wants only the JSON.
 */
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import type { REST } from "discord.js";
import {
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from "discord-api-types/v10";
import type { HostLog, Input } from "../../chat/traffic.js";
import { closeFailure, DiscordFailure, faultOf, requestFailure } from "./failure.js";
import { pacedIdentifies } from "./identify.js";

export interface ShardOptions {
  token: string;
  rest: REST;
  log: HostLog;
  onInput: (input: Input) => void;
  /** Told whether every shard is up, each time that one comes or goes. */
  onReach: (reachable: boolean) => void;
  onFailure: (failure: DiscordFailure) => void;
}

/** Opens as many shards as Discord asks for, and keeps them open. Returns what closes them. */
export function openShards(options: ShardOptions): () => Promise<void> {
  const { token, rest, log, onInput, onReach, onFailure } = options;
  const stopping = new AbortController();
  const sessions = new Map<number, SessionInfo | null>();
  const gateway = new WebSocketManager({
    token,
    rest,
    intents: GatewayIntentBits.Guilds,
    buildIdentifyThrottler: (self) => pacedIdentifies(self, log, stopping.signal),
    retrieveSessionInfo: (shard) => sessions.get(shard) ?? null,
    updateSessionInfo: (shard, session) => void sessions.set(shard, session),
  });
  const up = new Set<number>();
  const everLost = new Set<number>();
  const serversByShard = new Map<number, Set<string>>();
  let shardCount = Number.POSITIVE_INFINITY;

  function arrive(shard: number, resumed: boolean): void {
    up.add(shard);
    const servers = serversByShard.get(shard)?.size;
    log.info({ shard, shards: shardCount, servers, resumed }, "Connected to Discord");
    onReach(up.size === shardCount);
  }

  function receive(event: GatewayDispatchPayload, shard: number): void {
    switch (event.t) {
      case GatewayDispatchEvents.InteractionCreate:
        onInput({ kind: "interaction", interaction: event.d });
        break;
      case GatewayDispatchEvents.Ready:
        serversByShard.set(shard, new Set(event.d.guilds.map(({ id }) => id)));
        // From only some of the shards, a roster would read as a removal from all the others.
        if (serversByShard.size === shardCount) {
          const guildIds = [...serversByShard.values()].flatMap((ids) => [...ids]);
          onInput({ kind: "roster", guildIds });
        }
        arrive(shard, false);
        break;
      case GatewayDispatchEvents.Resumed:
        arrive(shard, true);
        break;
      case GatewayDispatchEvents.GuildCreate:
        // It also comes for every server after a login, and after an outage.
        if (serversByShard.get(shard)?.has(event.d.id)) break;
        serversByShard.get(shard)?.add(event.d.id);
        log.info({ guildId: event.d.id }, "Added to a server");
        onInput({ kind: "joined", guildId: event.d.id });
        break;
      case GatewayDispatchEvents.GuildDelete:
        if (event.d.unavailable) break;
        serversByShard.get(shard)?.delete(event.d.id);
        log.info({ guildId: event.d.id }, "Removed from a server");
        onInput({ kind: "removed", guildId: event.d.id });
        break;
    }
  }

  async function connect(): Promise<void> {
    const { session_start_limit: limit } = await gateway.fetchGatewayInformation();
    shardCount = await gateway.getShardCount();
    if (limit.remaining < shardCount) {
      const minutes = Math.ceil(limit.reset_after / 60_000);
      const line = `Discord allows this bot no more logins today. Start it in ${minutes} minutes.`;
      throw new DiscordFailure("gateway", line);
    }
    // It rejects at a socket's first error, after which the shard tries again or closes for good.
    if (!stopping.signal.aborted) await gateway.connect().catch(() => {});
  }

  gateway.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => {
    if (!stopping.signal.aborted) receive(data, shardId);
  });
  gateway.on(WebSocketShardEvents.Error, ({ error, shardId }) => {
    log.debug({ shard: shardId, ...faultOf(error) }, "The gateway's socket failed");
  });
  gateway.on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
    if (stopping.signal.aborted) return;
    const failure = closeFailure(code);
    // While the network is down a shard tries twice a second. One line says it all.
    const news = up.delete(shardId) || !everLost.has(shardId);
    everLost.add(shardId);
    onReach(false);
    if (failure) onFailure(failure);
    else if (news) log.warn({ shard: shardId, code }, "Lost the gateway, and reconnecting");
  });
  connect().catch((error: unknown) => onFailure(requestFailure(error)));

  return async (): Promise<void> => {
    stopping.abort();
    await gateway.destroy();
  };
}
