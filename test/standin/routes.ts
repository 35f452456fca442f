/** What each of Discord's routes does. */

import { ChannelType, PermissionFlagsBits as May } from "discord-api-types/v10";
import type { Discord, Exchange } from "./discord.js";
import { eventRoutes } from "./events.js";
import { APPLICATION_ID, BOT_USER, snowflake } from "./ids.js";
import {
  type Body,
  changeFaults,
  commandFaults,
  editFaults,
  isEmpty,
  messageFaults,
  PRIVATE,
  responseFaults,
  V2,
} from "./limits.js";
import { type File, Message, messagePayload } from "./messages.js";
import type { Definition, Interaction } from "./people.js";
import { archived, forbidden, serverWith } from "./permissions.js";
import { type Call, invalidBody, type Reply, type Route, refusal } from "./rest.js";
import { messageAt, reopen, threadRoutes } from "./threads.js";

const TOKEN_LIFE_MS = 15 * 60 * 1000;
const MOST_FOLLOW_UPS = 5;
const DAY_MS = 24 * 3600 * 1000;
/** For each type of interaction, the callbacks that may answer it. */
const CALLBACKS: Record<number, number[]> = {
  2: [4, 5, 9],
  3: [4, 5, 6, 7, 9],
  4: [8],
  5: [4, 5, 6, 7],
};

const ok = (json: object): Reply => ({ status: 200, json });

function violation(discord: Discord, what: string, reply: Reply): Reply {
  discord.violations.push(what);
  return reply;
}

/** With the switch on, a route first refuses the layouts that it names, through no fault of the bot's. */
function fussy(discord: Discord, route: Route): Route {
  const handle = (call: Call): Reply => {
    const body: Body = Object(call.body).data ?? Object(call.body);
    if (!((body.flags ?? 0) & V2 && discord.refusesV2?.(body))) return route.handle(call);
    const path = [...(route.name === "callback" ? ["data"] : []), "components", "0"];
    const quoting = `${JSON.stringify(body.components?.[0])} is not a component.`;
    return invalidBody(path, "UNION_TYPE_CHOICES", quoting);
  };
  return { ...route, handle };
}

function edit(
  discord: Discord,
  message: Message | undefined,
  body: Body,
  files: File[] = [],
): Reply {
  if (!message || message.deleted) return refusal(404, 10008, "Unknown Message");
  const shut = archived(discord, message.channelId);
  if (shut) return shut;
  const [fault] = changeFaults(message.body, body);
  if (fault) {
    const code = "MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2";
    const reply = invalidBody(["content"], code, fault);
    // A bot whose layout was refused finds out in this way that the message is in V2 already.
    return discord.refusesV2 && message.isV2 ? reply : violation(discord, fault, reply);
  }
  const edited = message.edited(body);
  if (isEmpty(edited)) return violation(discord, "an edit empties a message", refusal(400, 50006));
  message.redraw(edited);
  if (body.attachments) message.files = files;
  return ok(messagePayload(message));
}

/** A response or a follow-up. Where Discord forces it to be private, it does so with no error. */
function newMessage(discord: Discord, asked: Interaction, body: Body, files: File[]): Message {
  const forced = discord.places.get(asked.channel_id)?.forcesPrivate(asked);
  const shown = forced ? { ...body, flags: (body.flags ?? 0) | PRIVATE } : body;
  return discord.keep(new Message(asked.channel_id, shown, files));
}

function callback(discord: Discord, { params: [id, token = ""], query, body, files }: Call): Reply {
  const { type, data = {} } = body as { type: number; data?: Body };
  const exchange = discord.exchanges.get(token);
  if (!exchange || exchange.interaction.id !== id)
    return refusal(404, 10062, "Unknown interaction");
  if (exchange.response) return refusal(400, 40060, "Interaction has already been acknowledged.");
  if (exchange.isLate) {
    exchange.settle();
    return refusal(404, 10062, "Unknown interaction");
  }
  const { interaction } = exchange;
  const invalid = refusal(400, 50035, "Invalid Form Body");
  if (!CALLBACKS[interaction.type]?.includes(type)) {
    return violation(discord, `callback ${type} answers interaction ${interaction.type}`, invalid);
  }
  if ((type === 6 || type === 7) && !interaction.message) {
    return violation(discord, `callback ${type} has no message to update`, invalid);
  }
  const message =
    type === 4 || type === 5
      ? newMessage(discord, interaction, data, files)
      : discord.messages.get(interaction.message?.id ?? "");
  if (type === 7) {
    const edited = edit(discord, message, data, files);
    if (edited.status !== 200) return edited;
  }
  exchange.response = body;
  exchange.message = message;
  exchange.settle();
  if (!query.includes("with_response=true")) return { status: 204 };
  return ok({
    interaction: {
      id,
      type: interaction.type,
      response_message_id: message?.id,
      response_message_ephemeral: message?.isPrivate,
    },
    resource: { type, message: message && type !== 6 ? messagePayload(message) : undefined },
  });
}

function original(discord: Discord, act: (exchange: Exchange, body: Body, files: File[]) => Reply) {
  return ({ params: [application, token = ""], body, files }: Call): Reply => {
    const exchange = discord.exchanges.get(token);
    if (application !== APPLICATION_ID || !exchange?.response) {
      return refusal(404, 10015, "Unknown Webhook");
    }
    if (exchange.expired || exchange.ageMs > TOKEN_LIFE_MS) {
      return refusal(401, 50027, "Invalid Webhook Token");
    }
    const { channel_id } = exchange.interaction;
    const checked = files.length > 0 && !discord.places.has(channel_id);
    const refused = checked && forbidden(discord, channel_id, May.AttachFiles);
    return refused || act(exchange, body, files);
  };
}

function neededFor(files: File[]): bigint {
  return May.ViewChannel | (files.length > 0 ? May.AttachFiles : 0n);
}

function post(discord: Discord, { params: [channelId = ""], body, files }: Call): Reply {
  const { nonce, enforce_nonce } = body as Body & { enforce_nonce?: boolean };
  const channel = serverWith(discord, channelId)?.channels.get(channelId);
  if (channel?.type === ChannelType.GuildForum) {
    return refusal(400, 50008, "Cannot send messages in a non-text channel");
  }
  const sending = channel?.thread_metadata ? May.SendMessagesInThreads : May.SendMessages;
  const refused =
    forbidden(discord, channelId, sending | neededFor(files)) ?? reopen(discord, channelId);
  if (refused) return refused;
  const earlier =
    enforce_nonce && nonce
      ? [...discord.messages.values()].find(({ versions }) => versions[0]?.nonce === nonce)
      : undefined;
  return ok(messagePayload(earlier ?? discord.keep(new Message(channelId, body, files))));
}

/** A DM opens even if its user takes no messages. Only the post is then refused. */
function openDm(discord: Discord, { body }: Call): Reply {
  const user = [...discord.servers.values()]
    .flatMap(({ members }) => [...members.values()])
    .find(({ id }) => id === Object(body).recipient_id);
  if (!user) return refusal(400, 50033, "Invalid Recipient(s)");
  const dm =
    [...discord.places.values()].find(
      ({ kind, installer }) => kind === "bot-dm" && installer === user.name,
    ) ?? discord.addPlace("bot-dm", user.name);
  return ok({
    id: dm.channelId,
    type: ChannelType.DM,
    recipients: [dm.member(user.name, user.id).user],
  });
}

/** Discord hands commands back with its own fields added, and what is false or empty left out. */
function asStored(definition: Definition, guild_id: string | undefined): Definition {
  const dropDefaults = (key: string, value: unknown) =>
    value === null || value === false || (key === "options" && !(value as [])?.length)
      ? undefined
      : value;
  const { contexts, integration_types, ...rest } = JSON.parse(
    JSON.stringify(definition, dropDefaults),
  );
  return {
    id: snowflake(),
    application_id: APPLICATION_ID,
    version: snowflake(),
    type: 1,
    description: "",
    default_member_permissions: null,
    nsfw: false,
    ...(guild_id
      ? { guild_id }
      : {
          dm_permission: true,
          contexts: contexts ?? null,
          integration_types: integration_types ?? [0],
        }),
    ...rest,
  };
}

function commandRoutes(discord: Discord, path: string): Route[] {
  const inScope =
    (act: (guildId: string | undefined, body: Definition[]) => void) =>
    ({ params: [application, guildId], body, query }: Call): Reply => {
      if (application !== APPLICATION_ID || (guildId && !discord.servers.has(guildId))) {
        return refusal(403, 50001, "Missing Access");
      }
      const allowed = discord.application.integration_types_config;
      const named = Array.isArray(body) ? body.flatMap((each) => each.integration_types ?? []) : [];
      if (named.some((type) => !(type in allowed))) {
        const what = "a command names a kind of install that the application does not allow";
        return violation(discord, what, refusal(400, 50035, "Invalid Form Body"));
      }
      act(guildId, body);
      const stored = discord.commands.get(guildId) ?? [];
      if (Array.isArray(body) || query.includes("with_localizations=true")) return ok(stored);
      const untranslated = (key: string, value: unknown) =>
        key.endsWith("_localizations") ? undefined : value;
      return ok(JSON.parse(JSON.stringify(stored, untranslated)));
    };
  const replace = (guildId: string | undefined, definitions: Definition[]) =>
    discord.commands.set(
      guildId,
      definitions.map((definition) => asStored(definition, guildId)),
    );
  return [
    { name: "commands", method: "GET", path, handle: inScope(() => {}) },
    { name: "register", method: "PUT", path, faults: commandFaults, handle: inScope(replace) },
  ];
}

function roleRoute(discord: Discord, method: string, change: "add" | "delete"): Route {
  return {
    name: "role",
    method,
    path: "/guilds/{guild_id}/members/{user_id}/roles/{role_id}",
    handle: ({ params: [guildId = "", userId = "", roleId = ""] }) => {
      if (discord.servers.get(guildId)?.hasLeft(userId))
        return refusal(404, 10007, "Unknown Member");
      const holders = discord.servers.get(guildId)?.roles.get(roleId);
      holders?.[change](userId);
      return holders ? { status: 204 } : refusal(404, 10011, "Unknown Role");
    },
  };
}

export function routes(discord: Discord): Route[] {
  const originalPath = "/webhooks/{webhook_id}/{webhook_token}/messages/@original";
  const all: Route[] = [
    {
      name: "callback",
      method: "POST",
      path: "/interactions/{interaction_id}/{interaction_token}/callback",
      byToken: true,
      faults: responseFaults,
      handle: (call) => callback(discord, call),
    },
    {
      name: "edit-reply",
      method: "PATCH",
      path: originalPath,
      byToken: true,
      faults: editFaults,
      handle: original(discord, ({ message }, body, files) => edit(discord, message, body, files)),
    },
    {
      name: "edit-follow-up",
      method: "PATCH",
      path: "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
      byToken: true,
      faults: editFaults,
      handle: (call) =>
        original(discord, ({ response, message, followUps }, body, files) => {
          // A token reaches by id only the messages that it made.
          const made = response?.type === 4 ? [message, ...followUps] : followUps;
          return edit(
            discord,
            made.find((each) => each?.id === call.params[2]),
            body,
            files,
          );
        })(call),
    },
    {
      name: "reply",
      method: "GET",
      path: originalPath,
      byToken: true,
      handle: original(discord, ({ message }) =>
        message && !message.deleted ? ok(messagePayload(message)) : refusal(404, 10008),
      ),
    },
    {
      name: "follow-up",
      method: "POST",
      path: "/webhooks/{webhook_id}/{webhook_token}",
      byToken: true,
      faults: messageFaults,
      handle: original(discord, ({ interaction, followUps }, body, files) => {
        const capped = !("0" in (interaction.authorizing_integration_owners ?? { 0: "" }));
        if (capped && followUps.length >= MOST_FOLLOW_UPS) {
          const reply = refusal(400, 40094, "Maximum number of follow-up messages reached");
          return violation(discord, "a sixth follow-up through a user's install", reply);
        }
        const message = newMessage(discord, interaction, body, files);
        followUps.push(message);
        return ok(messagePayload(message));
      }),
    },
    {
      name: "edit",
      method: "PATCH",
      path: "/channels/{channel_id}/messages/{message_id}",
      faults: editFaults,
      handle: ({ params, body, files }) =>
        forbidden(discord, params[0], neededFor(files)) ??
        edit(discord, messageAt(discord, params), body, files),
    },
    {
      name: "post",
      method: "POST",
      path: "/channels/{channel_id}/messages",
      faults: messageFaults,
      handle: (call) => post(discord, call),
    },
    {
      name: "open-dm",
      method: "POST",
      path: "/users/@me/channels",
      handle: (call) => openDm(discord, call),
    },
    ...threadRoutes(discord),
    ...eventRoutes(discord),
    roleRoute(discord, "PUT", "add"),
    roleRoute(discord, "DELETE", "delete"),
    ...commandRoutes(discord, "/applications/{application_id}/commands"),
    ...commandRoutes(discord, "/applications/{application_id}/guilds/{guild_id}/commands"),
    {
      name: "application",
      method: "GET",
      path: "/applications/@me",
      handle: () =>
        ok({
          id: APPLICATION_ID,
          name: BOT_USER.username,
          bot: BOT_USER,
          interactions_endpoint_url: discord.interactionsEndpoint,
          ...discord.application,
        }),
    },
    {
      name: "edit-application",
      method: "PATCH",
      path: "/applications/@me",
      handle: ({ body }) =>
        discord.application.bot_public || !JSON.stringify(body).includes("install_params")
          ? ok(Object.assign(discord.application, body))
          : invalidBody(["install_params"], "PRIVATE", "A private application has no link"),
    },
    {
      name: "gateway",
      method: "GET",
      path: "/gateway/bot",
      handle: () =>
        ok({
          url: discord.gateway.url,
          shards: discord.gateway.shards,
          session_start_limit: {
            total: 1000,
            remaining: Math.max(0, 1000 - discord.gateway.identifies),
            reset_after: DAY_MS,
            max_concurrency: 1,
          },
        }),
    },
  ];
  return all.map((route) => fussy(discord, route));
}
