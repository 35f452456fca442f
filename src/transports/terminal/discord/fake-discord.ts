import {
  type APIInteraction,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord-api-types/v10";
import { textOf } from "../../../core/chat/components.js";
import {
  type Answer,
  type Dispatch,
  type EventChanges,
  type EventDetails,
  type Input,
  isSameEvent,
  type MessageSpec,
  type OutboxRequest,
  type SendResult,
} from "../../../core/chat/messages.js";
import { postingProblem } from "../../../core/settings/guild-cache.js";
import type { Choice } from "../input/option-values.js";
import { History, type Message } from "./history.js";
import { forcesPrivate, type Origin } from "./interactions.js";
import type { Channel, Server } from "./server.js";

/** Something that the people in the server would notice. */
export type ServerEvent =
  | { kind: "posted" | "edited"; message: Message }
  | { kind: "pinned"; channel: Channel }
  | { kind: "thread"; channel: Channel }
  | { kind: "listed" | "relisted" | "unlisted"; name: string }
  | { kind: "role"; userId: string; roleId: string; grant: boolean };

interface Asking {
  origin: Origin;
  /** The message whose control was used. */
  clicked?: Message;
}

/** What an interaction's token can edit. */
interface Exchange {
  message: Message;
  followUps: Message[];
  expiresAtMs: number;
  origin: Origin;
}

type Content = Pick<MessageSpec, "body" | "files">;

const FORBIDDEN: SendResult = {
  ok: false,
  status: 403,
  code: RESTJSONErrorCodes.MissingPermissions,
};

const NO_ACCESS: SendResult = { ok: false, status: 403, code: RESTJSONErrorCodes.MissingAccess };

const EXPIRED: SendResult = {
  ok: false,
  status: 401,
  code: RESTJSONErrorCodes.InvalidWebhookToken,
};

const TOO_MANY_FOLLOW_UPS: SendResult = {
  ok: false,
  status: 400,
  code: RESTJSONErrorCodes.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages,
};

const tokenLifeMs = 15 * 60_000;

/** For each interaction that comes by a user's install alone. */
const mostFollowUps = 5;

/** A new message in answer to `origin`. */
function replyTo(origin: Origin, { body, files = [] }: Content): Omit<Message, "id"> {
  const forced = forcesPrivate(origin) ? MessageFlags.Ephemeral : 0;
  const flags = (body.flags ?? 0) | forced;
  const privateTo = flags & MessageFlags.Ephemeral ? origin.member : undefined;
  return { channel: origin.channel, privateTo, body: forced ? { ...body, flags } : body, files };
}

function concern(message: Message, userIds: readonly string[]): void {
  message.concerns = new Set([...(message.concerns ?? []), ...userIds]);
}

function mentionedIn({ body }: Message): string[] {
  return textOf(body).match(/(?<=<@)\d+(?=>)/g) ?? [];
}

/** Plays Discord's part: it delivers what dispatch says, and reports back as the gateway would. */
export class FakeDiscord {
  readonly history = new History();
  /** The server's scheduled events, by id. */
  readonly scheduled = new Map<string, EventDetails & { begun?: true }>();
  readonly #replies = new Map<string, Exchange>();

  constructor(
    private readonly dispatch: Dispatch,
    private readonly server: Server,
    private readonly notice: (event: ServerEvent) => void,
  ) {}

  /** Returns once the answer, and every outbox request that follows from it, has been delivered. */
  send(interaction: APIInteraction, origin: Origin, clicked?: Message): Answer | undefined {
    return this.carry({ kind: "interaction", interaction }, { origin, clicked });
  }

  suggestions(interaction: APIInteraction): readonly Choice[] {
    const response = this.carry({ kind: "interaction", interaction })?.response;
    const suggested =
      response?.type === InteractionResponseType.ApplicationCommandAutocompleteResult;
    return (suggested && response.data.choices) || [];
  }

  carry(input: Input, asking?: Asking): Answer | undefined {
    let answer: Answer | undefined;
    for (let inputs = [input]; inputs.length > 0; ) {
      const { answers, requests, behind } = this.dispatch(inputs);
      inputs = behind ? [{ kind: "tick" }] : [];
      for (answer of answers) {
        const result: SendResult = asking ? this.#answer(answer, asking) : { ok: true };
        if (answer.receipt) inputs.push({ kind: "report", receipt: answer.receipt, result });
      }
      for (const request of requests) {
        inputs.push({ kind: "report", receipt: request.receipt, result: this.#run(request) });
      }
    }
    return answer;
  }

  #answer(
    { response, token, files = [], menuReset }: Answer,
    { origin, clicked }: Asking,
  ): SendResult {
    let message = clicked;
    if (response.type === InteractionResponseType.ChannelMessageWithSource) {
      message = this.#post(replyTo(origin, { body: response.data, files }));
    } else if (response.type === InteractionResponseType.UpdateMessage && clicked) {
      const edited = this.#edit(clicked, { body: response.data ?? {}, files });
      if (!edited.ok) return edited;
    }
    if (message) {
      const expiresAtMs = this.server.now() + tokenLifeMs;
      // The response to a pick is the edit that resets its menu.
      const original = (menuReset && clicked) || message;
      const followUps = original === message ? [] : [message];
      this.#replies.set(token, { message: original, followUps, expiresAtMs, origin });
      concern(message, [origin.member.id]);
    }
    return { ok: true, messageId: message?.id };
  }

  #post(unsent: Omit<Message, "id">): Message {
    const message = { ...unsent, id: this.server.freshId() };
    concern(message, mentionedIn(message));
    this.history.raise(message);
    this.notice({ kind: "posted", message });
    return message;
  }

  /** As on Discord, an edit leaves alone the fields that it does not name. */
  #edit(message: Message | undefined, { body: changes, files = [] }: Content): SendResult {
    if (!message || message.deleted)
      return { ok: false, status: 404, code: RESTJSONErrorCodes.UnknownMessage };
    if (changes.attachments) message.files = files;
    // A message stays private, or in Components V2, for good.
    const flags = (message.body.flags ?? 0) | (changes.flags ?? 0);
    message.body = { ...message.body, ...JSON.parse(JSON.stringify(changes)), flags };
    concern(message, mentionedIn(message));
    this.history.raise(message);
    this.notice({ kind: "edited", message });
    return { ok: true, messageId: message.id };
  }

  #pin(message: Message): SendResult {
    if (this.server.denied.has("PinMessages")) return FORBIDDEN;
    if (!message.pinned) this.notice({ kind: "pinned", channel: message.channel });
    message.pinned = true;
    return { ok: true };
  }

  #thread({ id, channel }: Message, name: string): SendResult {
    const { channels, denied } = this.server;
    if (denied.has("CreatePublicThreads")) return FORBIDDEN;
    if (channel.parent || channel.chat)
      return {
        ok: false,
        status: 400,
        code: RESTJSONErrorCodes.CannotExecuteActionOnThisChannelType,
      };
    if (!channels.some((each) => each.id === id)) {
      const thread = { id, name, parent: channel };
      channels.push(thread);
      this.notice({ kind: "thread", channel: thread });
    }
    return { ok: true, messageId: id };
  }

  #findEvent(details: EventDetails): string | undefined {
    return [...this.scheduled].find(([, event]) => isSameEvent(event, details))?.[0];
  }

  #createEvent(details: EventDetails, again = false): SendResult {
    if (this.server.denied.has("CreateEvents")) return FORBIDDEN;
    const earlier = again && this.#findEvent(details);
    if (earlier) return { ok: true, messageId: earlier };
    const id = this.server.freshId();
    this.scheduled.set(id, details);
    this.notice({ kind: "listed", name: details.name });
    return { ok: true, messageId: id };
  }

  /** Without changes, it is deleted. */
  #changeEvent(id: string, changes?: EventChanges): SendResult {
    const event = this.scheduled.get(id);
    if (!event)
      return { ok: false, status: 404, code: RESTJSONErrorCodes.UnknownGuildScheduledEvent };
    if (changes) this.scheduled.set(id, { ...event, ...changes });
    else this.scheduled.delete(id);
    this.notice({ kind: changes ? "relisted" : "unlisted", name: (changes ?? event).name });
    return { ok: true };
  }

  #followUp(reply: Exchange | undefined, content: Content): SendResult {
    if (!reply) return { ok: false, status: 404, code: RESTJSONErrorCodes.UnknownWebhook };
    const { origin, followUps, expiresAtMs } = reply;
    if (this.server.now() >= expiresAtMs) return EXPIRED;
    if (this.server.byUserInstall(origin.channel) && followUps.length >= mostFollowUps)
      return TOO_MANY_FOLLOW_UPS;
    const message = this.#post({ ...replyTo(origin, content), channel: reply.message.channel });
    followUps.push(message);
    return { ok: true, messageId: message.id };
  }

  #channel(id: string): Channel | undefined {
    const { channels, chats } = this.server;
    return channels.find((each) => each.id === id) ?? chats.find((each) => each.id === id);
  }

  #run(request: OutboxRequest): SendResult {
    const channel = "channelId" in request ? this.#channel(request.channelId) : undefined;
    if (channel && !this.server.reaches(channel)) return NO_ACCESS;
    switch (request.kind) {
      case "edit-reply": {
        const reply = this.#replies.get(request.token);
        if (!reply || this.server.now() >= reply.expiresAtMs) return EXPIRED;
        const followUp = reply.followUps.find(({ id }) => id === request.messageId);
        return this.#edit(request.messageId ? followUp : reply.message, request);
      }
      case "follow-up":
        return this.#followUp(this.#replies.get(request.token), request);
      case "edit": {
        const message = this.history.byId(request.messageId);
        return this.#edit(message?.privateTo ? undefined : message, request);
      }
      case "post": {
        if (!channel) return { ok: false, status: 404, code: RESTJSONErrorCodes.UnknownChannel };
        if (!channel.chat && postingProblem(this.server.guildCache, channel.id)) return FORBIDDEN;
        return {
          ok: true,
          messageId: this.#post({ channel, body: request.body, files: request.files ?? [] }).id,
        };
      }
      case "dm": {
        const user = this.server.members.find(({ id }) => id === request.userId);
        if (!user || user.refusesDms)
          return { ok: false, status: 403, code: RESTJSONErrorCodes.CannotSendMessagesToThisUser };
        const dm = { channel: this.server.chat([user]), body: request.body, files: [] };
        return { ok: true, messageId: this.#post(dm).id };
      }
      case "thread":
      case "pin": {
        const message = this.history.byId(request.messageId);
        if (!message || message.deleted || message.privateTo)
          return { ok: false, status: 404, code: RESTJSONErrorCodes.UnknownMessage };
        return request.kind === "pin" ? this.#pin(message) : this.#thread(message, request.name);
      }
      case "rename-thread":
        if (!channel) return { ok: false, status: 404, code: RESTJSONErrorCodes.UnknownChannel };
        Object.assign(channel, { name: request.name });
        return { ok: true };
      case "create-event":
        return this.#createEvent(request.details, request.again);
      case "find-event":
        return { ok: true, messageId: this.#findEvent(request.details) };
      case "edit-event":
        return this.#changeEvent(request.eventId, request.changes);
      case "delete-event":
        return this.#changeEvent(request.eventId);
      case "role":
        if (!this.server.hasBot) return NO_ACCESS;
        if (!this.server.roles.some(({ id }) => id === request.roleId)) {
          return { ok: false, status: 404, code: RESTJSONErrorCodes.UnknownRole };
        }
        this.notice(request);
        return { ok: true };
    }
  }
}
