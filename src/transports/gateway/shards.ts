/**
 * The gateway's sockets, through discord.js's own gateway layer. Its `Client` would build an object
 * for every server, channel and interaction, and dispatch wants only the JSON.
 */
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from "@discordjs/ws";
import { type REST, SnowflakeUtil } from "discord.js";
import {
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from "discord-api-types/v10";
import type { HostLog, Input } from "../../chat/traffic.js";
import { ANSWER_WITHIN_MS } from "./answers.js";
import {
  closeFailure,
  DiscordFailure,
  faultOf,
  gatewayOutOfReach,
  requestFailure,
} from "./failure.js";
import { pacedIdentifies } from "./identify.js";
import { Link } from "./link.js";

/** Sockets in a row that may fail before a session is given up, or a start. */
const MOST_TRIES = 5;

export interface ShardOptions {
  token: string;
  rest: REST;
  log: HostLog;
  onInput: (input: Input) => void;
  /** Told whether every shard is up, each time that one comes or goes. */
  onReach: (reachable: boolean) => void;
  onFailure: (failure: DiscordFailure) => void;
}

/** Discord has told the member that it failed, so it must not take effect. */
function hasExpired(interactionId: string): boolean {
  return Date.now() - SnowflakeUtil.timestampFrom(interactionId) > ANSWER_WITHIN_MS;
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
  const links = new Map<number, Link>();
  const serversByShard = new Map<number, Set<string>>();
  let shardCount = Number.POSITIVE_INFINITY;
  let everOpen = false;

  function everyLink(holds: (link: Link) => boolean): boolean {
    return links.size === shardCount && [...links.values()].every(holds);
  }

  function tellReach(): void {
    if (!stopping.signal.aborted) onReach(everyLink(({ up }) => up));
  }

  function linkOf(shard: number): Link {
    let link = links.get(shard);
    if (!link) {
      link = new Link(shard, log, tellReach);
      links.set(shard, link);
    }
    return link;
  }

  function arrive(shard: number, resumed: boolean): void {
    const servers = serversByShard.get(shard)?.size;
    log.info({ shard, shards: shardCount, servers, resumed }, "Connected to Discord");
    linkOf(shard).arrived();
  }

  function receive(event: GatewayDispatchPayload, shard: number): void {
    switch (event.t) {
      case GatewayDispatchEvents.InteractionCreate:
        // Only a replay is held to the host's clock, so that a wrong one cannot stop all play.
        if (!linkOf(shard).up && hasExpired(event.d.id)) break;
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
      throw new DiscordFailure("later", line);
    }
    // It rejects at a socket's first error, after which the shard tries again or closes for good.
    if (!stopping.signal.aborted) await gateway.connect().catch(() => {});
  }

  gateway.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => {
    if (!stopping.signal.aborted) receive(data, shardId);
  });
  gateway.on(WebSocketShardEvents.Hello, ({ shardId }) => {
    linkOf(shardId).open = everOpen = true;
  });
  gateway.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId }) => {
    linkOf(shardId).acknowledged();
  });
  // The library tells of these two in no other way.
  gateway.on(WebSocketShardEvents.Debug, ({ message, shardId }) => {
    const beatMs = /^First heartbeat sent.* every (\d+)ms/.exec(message)?.[1];
    if (beatMs) linkOf(shardId).beating(Number(beatMs));
    if (message.endsWith("network error")) linkOf(shardId).cause = "a network error";
  });
  gateway.on(WebSocketShardEvents.Error, ({ error, shardId }) => {
    linkOf(shardId).cause = faultOf(error).cause;
    log.debug({ shard: shardId, ...faultOf(error) }, "The gateway's socket failed");
  });
  gateway.on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
    if (stopping.signal.aborted) return;
    const link = linkOf(shardId);
    link.closed();
    const failure = closeFailure(code);
    if (failure) return onFailure(failure);
    link.warnOfClose(code);
    if (link.closes < MOST_TRIES) return;
    // A session has an address of its own, which can fail while the main one works.
    sessions.delete(shardId);
    if (!everOpen) onFailure(gatewayOutOfReach(link.cause ?? `close ${code}`));
  });
  connect().catch((error: unknown) => onFailure(requestFailure(error)));

  return async (): Promise<void> => {
    stopping.abort();
    // The library would leave a socket in mid-handshake with no listener for its error, which
    // crashes the process. Such sockets end with the process instead.
    if (everyLink(({ open }) => open)) await gateway.destroy();
  };
}
