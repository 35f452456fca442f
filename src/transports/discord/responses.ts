/**
 * Sends responses to interactions. They are in no rate-limit bucket and are worthless after three
 * seconds, so they go straight through undici, with retries of their own.
 */
import { setTimeout as sleep } from "node:timers/promises";
import {
  APIVersion,
  DefaultUserAgent,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from "discord.js";
import { type Dispatcher, FormData, Response } from "undici";
import { type Answer, isRetryable, type SendResult } from "../../core/chat/messages.js";
import { type Attempt, failedAttempt } from "./failure.js";
import { isBodyRefused } from "./fallback.js";
import { post, type Reply } from "./post.js";
import type { Http } from "./rest.js";
import { type Ban, type HeaderOf, isBan, retryAfterMs } from "./rest.js";
import { contentOf, type ReadyFile } from "./uploads.js";

/** With no headers by then, the socket counts as dead. That leaves time to retry on another. */
const SILENT_SOCKET_MS = 1400;

const BACKOFF_MS = [50, 250, 750];

/** A rate limit this long on a response means that the whole host is banned. */
const BAN_FROM_MS = 60_000;

/** A timer can fire this much before the wait that it was set for has ended. */
const TIMER_SLACK_MS = 20;

const JSON_HEADERS = { "user-agent": DefaultUserAgent, "content-type": "application/json" };

/** An answer whose pictures have been drawn. */
type ReadyAnswer = Omit<Answer, "files"> & { files: ReadyFile[] };

/**
 * Never rejects, and gives up after `withinMs`. It finds out whether an unanswered response arrived,
 * unless that had files: its caller then has little time left to send the text alone.
 */
export type Respond = (answer: ReadyAnswer, withinMs: number) => Promise<Attempt>;

type Payload = Pick<Dispatcher.DispatchOptions, "headers" | "body">;

/** As bytes, since a `FormData` cannot be sent a second time. */
async function multipart({ response, files }: ReadyAnswer): Promise<Payload> {
  const form = new FormData();
  form.append("payload_json", JSON.stringify(response));
  for (const [index, file] of files.entries()) {
    const { data, contentType: type } = contentOf(file);
    form.append(`files[${index}]`, new Blob([data], { type }), file.name);
  }
  const encoded = new Response(form);
  const headers = { ...JSON_HEADERS, ...Object.fromEntries(encoded.headers) };
  return { headers, body: Buffer.from(await encoded.arrayBuffer()) };
}

/** A proxy in front of Discord may answer in HTML. */
function jsonOf({ body }: Reply): object {
  try {
    return Object(JSON.parse(Buffer.concat(body).toString()));
  } catch {
    return {};
  }
}

function resultOf(reply: Reply): Attempt {
  const { status } = reply;
  if (status === 204) return { ok: true };
  if (status >= 300) return failedAttempt({ ...jsonOf(reply), status });
  const { interaction, resource }: Partial<RESTPostAPIInteractionCallbackWithResponseResult> =
    jsonOf(reply);
  const messageId = resource?.message?.id ?? interaction?.response_message_id;
  return { ok: true, messageId, private: interaction?.response_message_ephemeral || undefined };
}

/** How long a reply says to wait. A 429 may also begin a ban. */
function askedWaitMs({ status, headers }: Reply, ban: Ban): number {
  if (status !== 429) return 0;
  const header: HeaderOf = (name) => headers[name]?.toString();
  const waitMs = retryAfterMs(header);
  if (isBan(header) || header("x-ratelimit-global") || waitMs >= BAN_FROM_MS) ban.begin(waitMs);
  return waitMs;
}

interface Sent {
  result: Attempt;
  /** Some try got no clear answer, and may have arrived all the same. */
  unclear: boolean;
}

async function postWithRetries(
  { agent, ban }: Http,
  request: Dispatcher.DispatchOptions,
  giveUpAtMs: number,
): Promise<Sent> {
  let unclear = false;
  for (let tries = 0; ; tries++) {
    let result: Attempt;
    let askedMs = 0;
    try {
      const reply = await post(agent, request, giveUpAtMs - performance.now());
      result = resultOf(reply);
      askedMs = askedWaitMs(reply, ban);
    } catch (error) {
      result = failedAttempt(error);
    }
    if (result.ok) return { result, unclear };
    unclear ||= (result.status ?? 500) >= 500;
    const waitMs = Math.max(BACKOFF_MS[tries] ?? Number.POSITIVE_INFINITY, askedMs, ban.leftMs);
    // A response's own token is all that a 401 can be about, and it will not get better.
    const passing = isRetryable(result) && result.status !== 401;
    if (!passing || performance.now() + waitMs >= giveUpAtMs) return { result, unclear };
    await sleep(waitMs);
    // Another response may have met a ban during the wait.
    if (ban.leftMs > TIMER_SLACK_MS) return { result, unclear };
  }
}

/** `findReply` asks Discord for the message that a token's response made. */
export function createResponder(
  http: Http,
  findReply: (token: string) => Promise<SendResult>,
): Respond {
  const { origin, pathname } = new URL(`${http.apiUrl}/v${APIVersion}/interactions`);

  return async (answer: ReadyAnswer, withinMs: number): Promise<Attempt> => {
    const { interactionId, token, receipt, files } = answer;
    const giveUpAtMs = performance.now() + withinMs;
    const { headers, body }: Payload =
      files.length > 0
        ? await multipart(answer)
        : { headers: JSON_HEADERS, body: JSON.stringify(answer.response) };
    const request: Dispatcher.DispatchOptions = {
      origin,
      method: "POST",
      path: `${pathname}/${interactionId}/${token}/callback${receipt ? "?with_response=true" : ""}`,
      headers,
      body,
      // An upload may be slow without being dead.
      headersTimeout: files.length > 0 ? 0 : SILENT_SOCKET_MS,
    };
    const { result, unclear } = await postWithRetries(http, request, giveUpAtMs);
    if (result.ok || !unclear || isBodyRefused(result) || files.length > 0) return result;

    const arrived = result.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
    const found = receipt ? await findReply(token) : result;
    if (found.ok || arrived) return found.ok ? found : { ok: true };
    return { ...found, cause: result.cause };
  };
}
