/** Sends the outbox's requests: edits, posts and roles. */
import { REST } from "@discordjs/rest";
import { type APIMessage, Routes } from "discord-api-types/v10";
import type { HostLog, OutboxRequest, SendResult } from "../../../chat/messages.js";
import { type Attempt, failedAttempt, rateLimitMs } from "../failure.js";
import type { Fallback } from "../fallback/fallback.js";
import { type Http, restOptions } from "./rest.js";

/** About five seconds of Discord's global limit. The rest wait in the outbox, and not in memory. */
const MOST_QUEUED = 256;

/** Neither rejects. The REST client waits out short rate limits, and retries a 5xx. */
export interface Requester {
  send(request: OutboxRequest): Promise<SendResult>;
  /** The message that the response to an interaction made. */
  findReply(token: string): Promise<SendResult>;
}

export function createRequester(
  http: Http,
  rest: REST,
  applicationId: string,
  fallback: Fallback,
  log: HostLog,
): Requester {
  // An interaction's token is exempt from the global limit, and each token leaves a queue behind.
  const byToken = new REST({
    ...restOptions(http),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: 10_000,
  });
  const reply = (token: string): `/${string}` => Routes.webhookMessage(applicationId, token);
  let queued = 0;

  function start(request: OutboxRequest): Promise<unknown> {
    switch (request.kind) {
      case "edit-reply":
        return byToken.patch(reply(request.token), { body: request.body, auth: false });
      case "follow-up":
        return byToken.post(Routes.webhook(applicationId, request.token), {
          body: request.body,
          auth: false,
        });
      case "edit":
        return rest.patch(Routes.channelMessage(request.channelId, request.messageId), {
          body: request.body,
        });
      case "post":
        // With the nonce enforced, a send that is retried makes one message.
        return rest.post(Routes.channelMessages(request.channelId), {
          body: { ...request.body, nonce: request.nonce, enforce_nonce: true },
        });
      case "role": {
        const route = Routes.guildMemberRole(request.guildId, request.userId, request.roleId);
        return request.grant ? rest.put(route) : rest.delete(route);
      }
      case "thread":
        return rest.post(Routes.threads(request.channelId, request.messageId), {
          body: { name: request.name },
        });
      case "pin":
        return rest.put(Routes.channelMessagesPin(request.channelId, request.messageId));
    }
  }

  async function attemptOf(sending: Promise<unknown>): Promise<Attempt> {
    try {
      const message = (await sending) as Partial<APIMessage> | undefined;
      return { ok: true, messageId: message?.id };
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

  async function deliver(request: OutboxRequest): Promise<SendResult> {
    const first = await attemptOf(start(request));
    if (!("body" in request)) return reported(request.kind, first);
    const { kind, body } = request;
    const target = kind === "post" || kind === "follow-up" ? "classic" : "unknown";
    const last = await fallback.after(first, { kind, body, target }, (plainer) =>
      attemptOf(start({ ...request, body: plainer })),
    );
    return reported(kind, last);
  }

  return {
    async send(request: OutboxRequest): Promise<SendResult> {
      if ("token" in request) return deliver(request);
      if (queued === MOST_QUEUED) return { ok: false, status: 429 };
      queued++;
      const result = await deliver(request);
      queued--;
      return result;
    },
    findReply: async (token) =>
      reported("find-reply", await attemptOf(byToken.get(reply(token), { auth: false }))),
  };
}
