/** The routes for scheduled events, of the kind that takes place outside any voice channel. */
import { GuildScheduledEventStatus, PermissionFlagsBits as May } from "discord-api-types/v10";
import type { Discord } from "./discord.js";
import { BOT_USER, snowflake } from "./ids.js";
import { type Call, type Reply, type Route, refusal } from "./rest.js";

export interface ScheduledEvent {
  name?: string;
  status?: number;
  entity_type?: number;
  privacy_level?: number;
  entity_metadata?: { location?: string };
  scheduled_start_time?: string;
  scheduled_end_time?: string;
}

const { Scheduled, Active } = GuildScheduledEventStatus;

function faultsOf(event: ScheduledEvent): string[] {
  const { name = "", entity_metadata: { location = "" } = {} } = event;
  const [start, end] = [event.scheduled_start_time, event.scheduled_end_time];
  return [
    !(name.length > 0 && name.length <= 100) && "an event's name is 1 to 100 long",
    !(location.length > 0 && location.length <= 100) && "an event's location is 1 to 100 long",
    (event.entity_type !== 3 || event.privacy_level !== 2) &&
      "an event is external, for its server",
    !(Date.parse(start) < Date.parse(end)) && "an event ends after it starts",
  ].filter((fault) => fault !== false);
}

/** Stores an event, new or changed. Without a body, it is deleted. */
function write(discord: Discord, [guildId, known]: string[], body?: ScheduledEvent): Reply {
  const server = discord.servers.get(guildId);
  if (!server) return refusal(404, 10004, "Unknown Guild");
  if (!(server.botPermissions(server.channelId) & May.CreateEvents))
    return refusal(403, 50013, "Missing Permissions");
  const before = server.events.get(known);
  if (known && !before) return refusal(404, 10070, "Unknown Guild Scheduled Event");
  if (!body) {
    server.events.delete(known);
    return { status: 204 };
  }
  const start = body.scheduled_start_time;
  if (start && (before?.status === Active || Date.parse(start) <= server.home.now()))
    return refusal(400, 50035, "Invalid Form Body");
  const id = known ?? snowflake();
  const event = { status: Scheduled, ...before, ...body };
  discord.violations.push(...faultsOf(event));
  server.events.set(id, event);
  return { status: 200, json: { id, guild_id: guildId, ...event } };
}

export function eventRoutes(discord: Discord): Route[] {
  const all = "/guilds/{guild_id}/scheduled-events";
  const one = `${all}/{guild_scheduled_event_id}`;
  const handle = ({ params, body }: Call): Reply => write(discord, params, body);
  return [
    { name: "create-event", method: "POST", path: all, faults: faultsOf, handle },
    {
      name: "events",
      method: "GET",
      path: all,
      handle: ({ params: [guildId] }) => ({
        status: 200,
        json: [...discord.servers.get(guildId).events].map(([id, event]) => ({
          id,
          creator_id: BOT_USER.id,
          ...event,
        })),
      }),
    },
    // An edit is judged by the event that it leaves.
    { name: "edit-event", method: "PATCH", path: one, faults: () => [], handle },
    {
      name: "delete-event",
      method: "DELETE",
      path: one,
      handle: ({ params }) => write(discord, params),
    },
  ];
}
