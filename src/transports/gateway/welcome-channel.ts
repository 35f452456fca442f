import { ChannelType, type GatewayGuildCreateDispatchData } from "discord-api-types/v10";
import { postingProblem, type ServerLayout } from "../../game/settings/layout.js";

/** The server's system channel if the bot can post there, or else the top text channel where it can. */
export function welcomeChannel(
  { system_channel_id: systemId, channels }: GatewayGuildCreateDispatchData,
  layout: ServerLayout | undefined,
): string | undefined {
  const positions = new Map(channels.map(({ id, position }) => [id, position]));
  // Discord lists channels by their categories, with those that have none on top.
  const categoryOf = ({ parent_id }: { parent_id?: string | null }): number =>
    positions.get(parent_id ?? "") ?? -1;
  const fromTop = channels
    .filter(({ type }) => type === ChannelType.GuildText)
    .sort((a, b) => categoryOf(a) - categoryOf(b) || a.position - b.position)
    .map(({ id }) => id);
  return [...(systemId ? [systemId] : []), ...fromTop].find((id) => !postingProblem(layout, id));
}
