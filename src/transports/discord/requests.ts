/** Sends every request except an interaction's response: edits, follow-ups, posts, DMs, threads, pins, events and roles. */

import {
  type APIChannel,
  type APIGuildScheduledEvent,
  type APIInteraction,
  type APIMessage,
  type Client,
  RESTJSONErrorCodes as Code,
  InteractionResponseType,
  MessageFlags,
  REST,
  Routes,
} from "discord.js";
import {
  type Answer,
  type EventDetails,
  type HostLog,
  isSameEvent,
  type MessageBody,
  type MessageSpec,
  type OutboxRequest,
  type RequestSpec,
  type SendResult,
} from "../../core/chat/messages.js";
import { clipped } from "../../core/chat/views/text.js";
import type { Painter } from "../../pictures/painter.js";
import { type Attempt, failedAttempt, rateLimitMs } from "./failure.js";
import type { Fallback } from "./fallback.js";
import { RequestQueue } from "./request-queue.js";
import { type Http, restOptions } from "./rest.js";
import { eventBody } from "./scheduled-events.js";
import { contentOf, drawAll, type ReadyFile, sendWithFiles, withOnly } from "./uploads.js";

/** A request has no deadline, but the next edit of its message waits for it. */
const LONGEST_DRAWING_MS = 3000;

const LONGEST_THREAD_NAME = 100;

/** The responses to a press that make no message of their own. */
const KEEP_THE_MESSAGE = [
  InteractionResponseType.DeferredMessageUpdate,
  InteractionResponseType.UpdateMessage,
];

/** None rejects. The REST client waits out short rate limits, and retries a 5xx. */
export interface Requester {
  send(request: RequestSpec): Promise<SendResult>;
  /** The same, but one that counts towards the global limit waits for its server's turn. */
  sendInTurn(request: OutboxRequest): Promise<SendResult>;
  /** Told of each response that has arrived, whose token can then send a follow-up. */
  onAnswered(interaction: APIInteraction, answer: Answer): void;
  /** The message that the response to an interaction made. */
  findReply(token: string): Promise<SendResult>;
}

export interface RequesterOptions {
  http: Http;
  rest: REST;
  applicationId: string;
  fallback: Fallback;
  painter: Painter;
  client: Client;
  log: HostLog;
}

export function createRequester(options: RequesterOptions): Requester {
  const { http, rest, applicationId, fallback, painter, client, log } = options;
  // Requests by an interaction's token are exempt from the global limit. The library makes a queue
  // for each token, so those are swept often.
  const byToken = new REST({
    ...restOptions(http),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: 10_000,
  });
  // The library would try again after a 5xx, which could make a second scheduled event.
  const onceOnly = new REST({ ...restOptions(http), retries: 0 });
  const reply = (token: string, messageId?: string): `/${string}` =>
    Routes.webhookMessage(applicationId, token, messageId);

  function write(request: MessageSpec, body: MessageBody, ready: ReadyFile[]): Promise<unknown> {
    const files = ready.map((file) => ({ name: file.name, ...contentOf(file) }));
    switch (request.kind) {
      case "edit-reply":
        return byToken.patch(reply(request.token, request.messageId), { body, files, auth: false });
      case "follow-up":
        return byToken.post(Routes.webhook(applicationId, request.token), {
          body,
          files,
          auth: false,
        });
      case "edit":
        return rest.patch(Routes.channelMessage(request.channelId, request.messageId), {
          body,
          files,
        });
      case "post":
        // With the nonce enforced, a send that is retried makes one message.
        return rest.post(Routes.channelMessages(request.channelId), {
          body: { ...body, nonce: request.nonce, enforce_nonce: true },
          files,
        });
    }
  }

  async function attemptOf(sending: Promise<unknown>): Promise<Attempt> {
    try {
      const message = (await sending) as Partial<APIMessage> | undefined;
      const isPrivate = ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
      return { ok: true, messageId: message?.id, private: isPrivate || undefined };
    } catch (error) {
      const failure = failedAttempt(error);
      const retryAfterMs = rateLimitMs(error);
      return retryAfterMs === undefined ? failure : { ...failure, status: 429, retryAfterMs };
    }
  }

  function reported(request: string, attempt: Attempt): SendResult {
    if (attempt.ok) return attempt;
    const { cause, errors, ...failure } = attempt;
    const { status, code } = failure;
    log.warn({ request, status, code, cause, errors }, "Discord did not take a request");
    return failure;
  }

  async function sendMessage(request: MessageSpec): Promise<Attempt> {
    const { kind, body, files: uploads = [] } = request;
    const send = (sent: MessageBody, files: ReadyFile[]): Promise<Attempt> =>
      attemptOf(write(request, sent, files));
    const files = await drawAll(painter, uploads, LONGEST_DRAWING_MS);
    const first = await sendWithFiles(body, files, send);
    // A picture may be what Discord refused, so the plainer forms leave pictures out.
    const texts = files.filter((file) => "text" in file);
    const target = kind === "post" || kind === "follow-up" ? "classic" : "unknown";
    return fallback.after(first, { kind, body: withOnly(body, texts), target }, (plainer) =>
      send(plainer, texts),
    );
  }

  async function startThread(request: RequestSpec & { kind: "thread" }): Promise<Attempt> {
    const { channelId, messageId } = request;
    const body = { name: clipped(request.name, LONGEST_THREAD_NAME) };
    const made = await attemptOf(rest.post(Routes.threads(channelId, messageId), { body }));
    if (!made.ok && made.code !== Code.ThreadAlreadyCreatedForMessage) return made;
    // The gateway's event may come later than this answer. A thread that is cached costs no request.
    await client.channels.fetch(messageId).catch(() => {});
    return { ok: true, messageId };
  }

  async function sendDm({ userId, nonce, body }: RequestSpec & { kind: "dm" }): Promise<Attempt> {
    const opening = rest.post(Routes.userChannels(), { body: { recipient_id: userId } });
    return attemptOf(
      opening.then((channel) =>
        write({ kind: "post", channelId: (channel as APIChannel).id, nonce, body }, body, []),
      ),
    );
  }

  async function findEvent(guildId: string, details: EventDetails): Promise<unknown> {
    const listed = (await rest.get(
      Routes.guildScheduledEvents(guildId),
    )) as APIGuildScheduledEvent[];
    return listed.find(
      ({ creator_id: creatorId, description, entity_metadata: metadata }) =>
        creatorId === client.user?.id &&
        isSameEvent(details, {
          description: description ?? "",
          location: metadata?.location ?? "",
        }),
    );
  }

  async function createEvent(request: RequestSpec & { kind: "create-event" }): Promise<unknown> {
    const { guildId, details, again } = request;
    const earlier = again && (await findEvent(guildId, details));
    const route = Routes.guildScheduledEvents(guildId);
    return (
      earlier || onceOnly.setToken(client.token ?? "").post(route, { body: eventBody(details) })
    );
  }

  function attempt(request: RequestSpec): Promise<Attempt> {
    switch (request.kind) {
      case "role": {
        const route = Routes.guildMemberRole(request.guildId, request.userId, request.roleId);
        return attemptOf(request.grant ? rest.put(route) : rest.delete(route));
      }
      case "dm":
        return sendDm(request);
      case "thread":
        return startThread(request);
      case "rename-thread": {
        const body = { name: clipped(request.name, LONGEST_THREAD_NAME) };
        return attemptOf(rest.patch(Routes.channel(request.channelId), { body }));
      }
      case "create-event":
        return attemptOf(createEvent(request));
      case "find-event":
        return attemptOf(findEvent(request.guildId, request.details));
      case "edit-event": {
        const route = Routes.guildScheduledEvent(request.guildId, request.eventId);
        return attemptOf(rest.patch(route, { body: eventBody(request.changes) }));
      }
      case "delete-event":
        return attemptOf(rest.delete(Routes.guildScheduledEvent(request.guildId, request.eventId)));
      case "pin":
        return attemptOf(rest.put(Routes.channelMessagesPin(request.channelId, request.messageId)));
      default:
        return sendMessage(request);
    }
  }

  /** An archived thread takes no edits, so it is reopened, as a post in it would do. A locked one stays shut. */
  async function deliver(request: RequestSpec): Promise<SendResult> {
    const first = await attempt(request);
    const archived = !first.ok && first.code === Code.InvalidActionOnArchivedThread;
    if (!archived || !("channelId" in request)) return reported(request.kind, first);
    const route = Routes.channel(request.channelId);
    const reopened = await attemptOf(rest.patch(route, { body: { archived: false } }));
    return reported(request.kind, reopened.ok ? await attempt(request) : reopened);
  }

  const queue = new RequestQueue(deliver);
  return {
    send: deliver,
    sendInTurn: (request) => ("token" in request ? deliver(request) : queue.send(request)),
    onAnswered({ guild_id: guildId, message, token }, { response }): void {
      // A follow-up shows as a reply to the response's message, so all must be able to see that.
      if (!guildId || !message || (message.flags ?? 0) & MessageFlags.Ephemeral) return;
      if (KEEP_THE_MESSAGE.includes(response.type))
        void queue.lendToken(guildId, message.channel_id, token);
    },
    findReply: async (token) =>
      reported("find-reply", await attemptOf(byToken.get(reply(token), { auth: false }))),
  };
}
