/**
 * Responses to interactions. They are in no rate-limit bucket and are worthless after three
 * seconds, so they bypass the REST client's queues, which would wait without end.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { DefaultUserAgent } from "discord.js";
import {
  APIVersion,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from "discord-api-types/v10";
import { FormData, Pool } from "undici";
import type { Answer, Delivery, HostLog } from "../../chat/traffic.js";
import { faultOf, type RequestFault } from "./failure.js";

export const ANSWER_WITHIN_MS = 3000;
const RETRY_AFTER_MS = [50, 250, 750];
const FORM_HEADERS = { "user-agent": DefaultUserAgent };
const JSON_HEADERS = { ...FORM_HEADERS, "content-type": "application/json" };

type PostResult =
  { ok: true; messageId?: string } | ({ ok: false; retryAfterMs?: number } & RequestFault);

export interface Answerer {
  /** Never rejects. */
  send(answer: Answer): Promise<Delivery>;
  close(): Promise<void>;
}

function encodeAnswer({ response, files }: Answer): Buffer | FormData {
  const json = JSON.stringify(response);
  if (!files?.length) return Buffer.from(json);
  const form = new FormData();
  form.append("payload_json", json);
  for (const [index, { name, text }] of files.entries()) {
    form.append(`files[${index}]`, new Blob([text], { type: "text/plain; charset=utf-8" }), name);
  }
  return form;
}

/** A proxy in front of Discord may answer in HTML. */
function parsed(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function postResultOf(status: number, chunks: Buffer[]): PostResult {
  if (status === 204) return { ok: true };
  const json = parsed(Buffer.concat(chunks).toString());
  if (status < 300) {
    const { interaction, resource } =
      json as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
    return { ok: true, messageId: resource?.message?.id ?? interaction?.response_message_id };
  }
  const retryAfterMs = status === 429 ? Number(json.retry_after ?? 1) * 1000 : undefined;
  return { ok: false, retryAfterMs, ...faultOf({ ...json, status }) };
}

/** `findReply` gives the id of the message that a token's response made, if it can be had. */
export function createAnswerer(
  apiUrl: string,
  log: HostLog,
  findReply: (token: string) => Promise<string | undefined>,
): Answerer {
  const { origin, pathname } = new URL(`${apiUrl}/v${APIVersion}/interactions`);
  const pool = new Pool(origin, {
    connections: 256,
    keepAliveTimeout: 30_000,
    headersTimeout: 15_000,
    bodyTimeout: 15_000,
  });

  /** On undici's callbacks, which spare the usual empty reply a stream and its parsed headers. */
  function post(answer: Answer): Promise<PostResult> {
    const query = answer.receipt ? "?with_response=true" : "";
    const path = `${pathname}/${answer.interactionId}/${answer.token}/callback${query}`;
    const body = encodeAnswer(answer);
    const headers = Buffer.isBuffer(body) ? JSON_HEADERS : FORM_HEADERS;
    const chunks: Buffer[] = [];
    let status = 0;
    return new Promise((resolve) => {
      pool.dispatch(
        { method: "POST", path, headers, body },
        {
          onConnect: () => {},
          onHeaders(statusCode: number): boolean {
            status = statusCode;
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete: () => resolve(postResultOf(status, chunks)),
          onError: (error) => resolve({ ok: false, ...faultOf(error) }),
        },
      );
    });
  }

  async function send(answer: Answer): Promise<Delivery> {
    const giveUpAtMs = Date.now() + ANSWER_WITHIN_MS;
    for (let retries = 0; ; retries++) {
      const result = await post(answer);
      if (result.ok) return result;
      const { status, code, cause } = result;
      // An earlier attempt got through, though its reply was lost.
      if (retries > 0 && code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) {
        return { ok: true, messageId: answer.receipt && (await findReply(answer.token)) };
      }
      const backoffMs = RETRY_AFTER_MS[retries];
      const waitMs = result.retryAfterMs ?? backoffMs ?? 0;
      const passing = status === undefined || status === 429 || status >= 500;
      if (!passing || backoffMs === undefined || Date.now() + waitMs >= giveUpAtMs) {
        const fields = { interactionId: answer.interactionId, status, code, cause };
        log.warn(fields, "Discord did not take a reply. What the command did stands");
        return { ok: false, status, code };
      }
      await sleep(waitMs);
    }
  }

  return { send, close: () => pool.destroy() };
}
