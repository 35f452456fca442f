/** What the bot may do in a channel, and Discord's refusal when it may not. */
import { PermissionFlagsBits as May } from "discord-api-types/v10";
import type { Discord } from "./discord.js";
import type { Server } from "./people.js";
import { type Reply, refusal } from "./rest.js";

export function serverWith(discord: Discord, channelId: string): Server | undefined {
  for (const server of discord.servers.values()) if (server.channels.has(channelId)) return server;
  return undefined;
}

/** Nothing if the bot has all of `needed` there. */
export function forbidden(discord: Discord, channelId: string, needed: bigint): Reply | undefined {
  const place = discord.places.get(channelId);
  if (place?.kind === "bot-dm") {
    const closed = discord.closedDms.has(place.member(place.installer).id);
    return closed ? refusal(403, 50007, "Cannot send messages to this user") : undefined;
  }
  if (place) {
    discord.violations.push(`a channel route was tried in a ${place.kind}`);
    return refusal(403, 50001, "Missing Access");
  }
  const held = serverWith(discord, channelId)?.botPermissions(channelId);
  if (held === undefined) return refusal(404, 10003, "Unknown Channel");
  if (needed & May.ViewChannel & ~held) return refusal(403, 50001, "Missing Access");
  return needed & ~held ? refusal(403, 50013, "Missing Permissions") : undefined;
}

/** Nothing unless the channel is an archived thread. */
export function archived(discord: Discord, channelId: string): Reply | undefined {
  const thread = serverWith(discord, channelId)?.channels.get(channelId)?.thread_metadata;
  return thread?.archived ? refusal(400, 50083, "Thread is archived") : undefined;
}
