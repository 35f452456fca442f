/** What the game asks about a server's channels and roles, answered from the client's cache. */
import {
  ChannelType,
  type Client,
  type Guild,
  type GuildMember,
  type TextChannel,
} from "discord.js";
import {
  type ChannelFacts,
  type GuildCache,
  postingProblem,
  type RoleFacts,
} from "../../core/settings/guild-cache.js";

function channelFacts(bot: GuildMember, id: string): ChannelFacts | undefined {
  const channel = bot.guild.channels.cache.get(id);
  // The client keeps an archived thread for some hours, but a login does not bring one.
  if (!channel || (channel.isThread() && channel.archived)) return undefined;
  const { type, parentId } = channel;
  const forEveryone = channel.permissionsFor(bot.guild.roles.everyone);
  return {
    type,
    parentId,
    botPermissions: channel.permissionsFor(bot)?.bitfield ?? 0n,
    private: type === ChannelType.PrivateThread || !forEveryone?.has("ViewChannel"),
  };
}

function roleFacts({ guild }: GuildMember, id: string): RoleFacts | undefined {
  const role = guild.roles.cache.get(id);
  if (!role) return undefined;
  const allowedInChannels = guild.channels.cache.map((channel) =>
    channel.isThread() ? 0n : (channel.permissionOverwrites.cache.get(id)?.allow ?? 0n),
  );
  const permissions = role.permissions.add(allowedInChannels).bitfield;
  return { permissions, managed: role.managed, position: role.rawPosition };
}

/** Nothing for a server that the bot's user is not in, or whose channels have yet to arrive. */
export function guildCacheOf(client: Client, guildId: string): GuildCache | undefined {
  const bot = client.guilds.cache.get(guildId)?.members.me;
  if (!bot) return undefined;
  return {
    channel: (id) => channelFacts(bot, id),
    role: (id) => roleFacts(bot, id),
    roleName: (id) => bot.guild.roles.cache.get(id)?.name,
  };
}

/** The server's system channel if the bot can post there, or else the top text channel where it can. */
export function welcomeChannel(guild: Guild): string | undefined {
  // Discord lists channels by their categories, with those that have none on top.
  const categoryOf = ({ parent }: TextChannel): number => parent?.rawPosition ?? -1;
  const fromTop = guild.channels.cache
    .filter((channel) => channel.type === ChannelType.GuildText)
    .sort((a, b) => categoryOf(a) - categoryOf(b) || a.rawPosition - b.rawPosition);
  const guildCache = guildCacheOf(guild.client, guild.id);
  return [guild.systemChannelId ?? "", ...fromTop.keys()].find(
    (id) => !postingProblem(guildCache, id),
  );
}
