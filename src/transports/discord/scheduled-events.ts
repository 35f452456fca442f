/** The bodies of requests about a scheduled event, which takes place outside any voice channel. */
import {
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  GuildScheduledEventStatus,
  type RESTPatchAPIGuildScheduledEventJSONBody,
} from "discord.js";
import type { EventChanges } from "../../core/chat/messages.js";
import { clipped } from "../../core/chat/views/text.js";

const LONGEST_NAME = 100;

export function eventBody(event: EventChanges): RESTPatchAPIGuildScheduledEventJSONBody {
  const name = clipped(event.name, LONGEST_NAME);
  if (!("startMs" in event))
    return { name, status: event.begun && GuildScheduledEventStatus.Active };
  return {
    name,
    description: event.description,
    entity_type: GuildScheduledEventEntityType.External,
    privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
    entity_metadata: { location: event.location },
    scheduled_start_time: new Date(event.startMs).toISOString(),
    scheduled_end_time: new Date(event.endMs).toISOString(),
  };
}
