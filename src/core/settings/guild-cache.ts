/** What the game needs to know of a server's channels and roles. */

import { ChannelType, PermissionFlagsBits as May } from "discord-api-types/v10";
import type { ServerContext } from "../context.js";
import type { RoleProblem } from "../store/schema/json.js";

export interface ChannelFacts {
  type: ChannelType;
  /** A thread's channel, or a channel's category. */
  parentId: string | null;
  botPermissions: bigint;
  /** It is known that @everyone cannot see it. */
  private?: boolean;
}

export interface RoleFacts {
  /** All that it grants, in the whole server or in any one channel. */
  permissions: bigint;
  /** It belongs to a bot, a subscription or the server's boosters. */
  managed: boolean;
  position: number;
}

/** Each gives nothing for an id that is not in the server. */
export interface GuildCache {
  channel(id: string): ChannelFacts | undefined;
  role(id: string): RoleFacts | undefined;
  /** It is apart from the role's facts, which take a walk over every channel. */
  roleName(id: string): string | undefined;
}

const THREADS = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];

export type Permission = keyof typeof May;

export function permissionToSend(type: ChannelType | undefined): Permission {
  return type !== undefined && THREADS.includes(type) ? "SendMessagesInThreads" : "SendMessages";
}

/** Which of these the bot lacks in a channel. It lacks them all in one that it does not know. */
export function missingPermissions<Id extends Permission>(
  guildCache: GuildCache | undefined,
  channelId: string,
  ids: readonly Id[],
): Id[] {
  const held = guildCache?.channel(channelId)?.botPermissions ?? 0n;
  return ids.filter((id) => !(held & (May[id] | May.Administrator)));
}

/** Whether `channels` is known to leave out a channel, along with its parent and that one's category. */
export function isOutsideChannels(
  { guildCache, settings: { channels } }: Pick<ServerContext, "guildCache" | "settings">,
  channelId: string,
): boolean {
  const channel = guildCache?.channel(channelId);
  if (channels === null || channel === undefined) return false;
  return !isAmong(channels, guildCache, channelId, channel.parentId);
}

/** Whether a channel is one of these, or is in one: as a thread, in a category, or both. */
export function isAmong(
  channels: readonly string[],
  guildCache: GuildCache | undefined,
  channelId: string,
  parentId: string | null | undefined,
): boolean {
  if (channels.includes(channelId)) return true;
  const above = [parentId, guildCache?.channel(parentId ?? "")?.parentId];
  return channels.some((id) => above.includes(id));
}

export type PostingProblem =
  | { problem: "no-bot" | "unknown" | "category" | "forum" }
  | { problem: "permissions"; missing: string[] };

/** Why the bot cannot post a message of its own in a channel, if it cannot. */
export function postingProblem(
  guildCache: GuildCache | undefined,
  channelId: string,
): PostingProblem | undefined {
  if (!guildCache) return { problem: "no-bot" };
  const channel = guildCache.channel(channelId);
  if (!channel) return { problem: "unknown" };
  const { type } = channel;
  if (type === ChannelType.GuildCategory) return { problem: "category" };
  if (type === ChannelType.GuildForum || type === ChannelType.GuildMedia) {
    return { problem: "forum" };
  }
  const missing = missingPermissions(guildCache, channelId, [
    "ViewChannel",
    permissionToSend(type),
  ]);
  return missing.length > 0 ? { problem: "permissions", missing } : undefined;
}

const MODERATOR_POWERS = [
  "Administrator",
  "ManageGuild",
  "ManageRoles",
  "ManageChannels",
  "ManageMessages",
  "ManageThreads",
  "ManageNicknames",
  "ManageWebhooks",
  "ManageGuildExpressions",
  "ManageEvents",
  "KickMembers",
  "BanMembers",
  "ModerateMembers",
  "MuteMembers",
  "DeafenMembers",
  "MoveMembers",
  "ViewAuditLog",
] as const;

/** Why a role must not be a prize, if it must not. */
export function prizeRoleProblem(
  guildCache: GuildCache | undefined,
  guildId: string,
  roleId: string,
): RoleProblem | undefined {
  if (roleId === guildId) return { problem: "everyone" };
  if (!guildCache) return { problem: "no-bot" };
  const role = guildCache.role(roleId);
  if (!role) return { problem: "unknown" };
  if (role.managed) return { problem: "managed" };
  const powers = MODERATOR_POWERS.filter((id) => role.permissions & May[id]);
  return powers.length > 0 ? { problem: "powers", powers } : undefined;
}
