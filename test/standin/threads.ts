/** The routes for threads and pins. */
import { ChannelType, PermissionFlagsBits as May } from "discord-api-types/v10";
import type { Discord } from "./discord.js";
import type { Message } from "./messages.js";
import { archived, forbidden, serverWith } from "./permissions.js";
import { type Call, type Reply, type Route, refusal } from "./rest.js";

const THREAD_TYPES: Record<number, number> = {
  [ChannelType.GuildText]: ChannelType.PublicThread,
  [ChannelType.GuildAnnouncement]: ChannelType.AnnouncementThread,
};

/** A message that the channel's routes can reach: a private one never is. */
export function messageAt(discord: Discord, [channelId, id = ""]: string[]): Message | undefined {
  const message = discord.messages.get(id);
  if (!message || message.deleted || message.isPrivate) return undefined;
  return message.channelId === channelId ? message : undefined;
}

function startThread(discord: Discord, { params, body: { name } }: Call): Reply {
  const [channelId = "", id = ""] = params;
  const refused = forbidden(discord, channelId, May.ViewChannel | May.CreatePublicThreads);
  if (refused) return refused;
  const server = serverWith(discord, channelId);
  const type = THREAD_TYPES[server.channels.get(channelId).type];
  if (!type) return refusal(400, 50024, "Cannot execute action on this channel type");
  if (!messageAt(discord, params)) return refusal(404, 10008, "Unknown Message");
  if (server.channels.has(id)) {
    return refusal(400, 160004, "A thread has already been created for this message");
  }
  return { status: 201, json: server.addThread({ id, type, name, parent_id: channelId }) };
}

/** Anyone who may talk in a thread may reopen it, unless it is locked. */
export function reopen(discord: Discord, channelId: string): Reply | undefined {
  const server = serverWith(discord, channelId);
  const thread = server?.channels.get(channelId)?.thread_metadata;
  if (thread?.locked) return refusal(403, 160005, "Thread is locked");
  if (thread?.archived) server.setThread(channelId, { archived: false });
  return undefined;
}

function pin(discord: Discord, { params }: Call): Reply {
  const [channelId = ""] = params;
  const refused =
    forbidden(discord, channelId, May.ViewChannel | May.PinMessages | May.ReadMessageHistory) ??
    archived(discord, channelId);
  if (refused) return refused;
  const message = messageAt(discord, params);
  if (!message) return refusal(404, 10008, "Unknown Message");
  message.pinned = true;
  return { status: 204 };
}

/** Only a thread's maker may rename it without Manage Threads, and here that is always the bot. */
function rename(discord: Discord, id: string, name: string): Reply | undefined {
  const refused = archived(discord, id);
  if (!refused) serverWith(discord, id).channels.get(id).name = name;
  return refused;
}

export function threadRoutes(discord: Discord): Route[] {
  return [
    {
      name: "thread",
      method: "POST",
      path: "/channels/{channel_id}/messages/{message_id}/threads",
      faults: ({ name = "" }: { name?: string }) =>
        name.trim().length > 0 && name.length <= 100 ? [] : ["a thread's name is 1 to 100 long"],
      handle: (call) => startThread(discord, call),
    },
    {
      name: "channel",
      method: "GET",
      path: "/channels/{channel_id}",
      handle: ({ params: [id = ""] }) => {
        const server = serverWith(discord, id);
        const json = { ...server?.channels.get(id), guild_id: server?.id };
        return forbidden(discord, id, May.ViewChannel) ?? { status: 200, json };
      },
    },
    {
      name: "reopen",
      method: "PATCH",
      path: "/channels/{channel_id}",
      faults: (body) =>
        JSON.stringify(body) === '{"archived":false}' || `${Object.keys(body)}` === "name"
          ? []
          : ["the bot only reopens or renames threads"],
      handle: ({ params: [id = ""], body: { name } }) =>
        forbidden(discord, id, May.ViewChannel | May.SendMessagesInThreads) ??
        (name ? rename(discord, id, `${name}`) : reopen(discord, id)) ?? {
          status: 200,
          json: serverWith(discord, id).channels.get(id),
        },
    },
    {
      name: "pin",
      method: "PUT",
      path: "/channels/{channel_id}/messages/pins/{message_id}",
      handle: (call) => pin(discord, call),
    },
  ];
}
