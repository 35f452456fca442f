/** Gives an interaction one shape wherever it came from, so that a chat is played as a server is. */

import {
  type APIInteraction,
  type APIInteractionDataResolved,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  type InteractionType,
  PermissionFlagsBits as May,
} from "discord-api-types/v10";
import type { Visit } from "../../context.js";
import { chosenLocale } from "../../people/locales.js";
import type { Server } from "../../store/queries/servers.js";

/** In a chat, `guild_id` is the channel's id, and `member` is made from `user`. */
export type ServerInteraction = Extract<
  APIInteraction,
  { type: Exclude<InteractionType, InteractionType.Ping> }
> &
  Required<Pick<APIInteraction, "guild_id" | "member">>;

/** Everyone in a chat may write, and nobody moderates. */
const IN_A_CHAT = { permissions: String(May.SendMessages), roles: [] };

function kindOf({ context, channel }: APIInteraction): Server["kind"] {
  if (context === InteractionContextType.BotDM) return "bot-dm";
  if (context !== InteractionContextType.PrivateChannel) return "server";
  return channel?.type === ChannelType.GroupDM ? "group" : "dm";
}

/** Discord resolves no members in a chat. Whoever is picked is there, except in the bot's own DM. */
function withMembers(interaction: APIInteraction, callerId: string): unknown {
  const data: { resolved?: APIInteractionDataResolved } = Object(interaction.data);
  if (!data.resolved?.users) return data;
  const alone = kindOf(interaction) === "bot-dm";
  const present = Object.keys(data.resolved.users).filter((id) => !alone || id === callerId);
  const members = Object.fromEntries(present.map((id) => [id, IN_A_CHAT]));
  return { ...data, resolved: { ...data.resolved, members } };
}

/** Nothing if Discord did not say where it came from. The actor is never read from the owners. */
export function inPlace(interaction: APIInteraction): ServerInteraction | undefined {
  const { guild_id: guildId, member, user } = interaction;
  if (kindOf(interaction) === "server")
    return guildId !== undefined && member ? (interaction as ServerInteraction) : undefined;
  const channelId = interaction.channel?.id ?? interaction.channel_id;
  if (!user || channelId === undefined) return undefined;
  const data = withMembers(interaction, user.id);
  const shaped: unknown = {
    ...interaction,
    guild_id: channelId,
    member: { ...IN_A_CHAT, user },
    data,
  };
  return shaped as ServerInteraction;
}

export function visitOf(interaction: ServerInteraction): Visit {
  const { guild_locale: locale, guild, authorizing_integration_owners: owners } = interaction;
  return {
    kind: kindOf(interaction),
    locale: chosenLocale(locale, guild?.features),
    byUserInstall: owners !== undefined && !(ApplicationIntegrationType.GuildInstall in owners),
  };
}

/** A press under the bot's own DM to a server's member comes by no user install. */
export function isByUserInstallAlone({ authorizing_integration_owners }: APIInteraction): boolean {
  const owners = authorizing_integration_owners ?? {};
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return UserInstall in owners && !(GuildInstall in owners);
}
