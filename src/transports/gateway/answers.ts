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
import { type Answer, type Delivery, type HostLog, mayPass } from "../../chat/traffic.js";
import { faultOf, type RequestFault } from "./failure.js";
import { openPost, type Posted } from "./post.js";

export const ANSWER_WITHIN_MS = 3000;
const RETRY_AFTER_MS = [50, 250, 750];

type PostResult =
  { ok: true; messageId?: string } | ({ ok: false; retryAfterMs?: number } & RequestFault);

export interface Answerer {
  /** Never rejects. */
  send(answer: Answer): Promise<Delivery>;
  close(): Promise<void>;
}

/** A proxy in front of Discord may answer in HTML. */
function parsed(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function postResultOf([status, text]: Posted): PostResult {
  if (status === undefined) return { ok: false, ...faultOf({ message: text }) };
  if (status === 204) return { ok: true };
  const json = parsed(text);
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
  const post = openPost({ origin, userAgent: DefaultUserAgent });

  async function send(answer: Answer): Promise<Delivery> {
    const giveUpAtMs = Date.now() + ANSWER_WITHIN_MS;
    const query = answer.receipt ? "?with_response=true" : "";
    const path = `${pathname}/${answer.interactionId}/${answer.token}/callback${query}`;
    const json = JSON.stringify(answer.response);
    for (let retries = 0; ; retries++) {
      const result = postResultOf(await post.send(path, json, answer.files));
      if (result.ok) return result;
      const { status, code, cause } = result;
      // An earlier attempt got through, though its reply was lost.
      if (retries > 0 && code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) {
        return { ok: true, messageId: answer.receipt && (await findReply(answer.token)) };
      }
      const backoffMs = RETRY_AFTER_MS[retries];
      const waitMs = result.retryAfterMs ?? backoffMs ?? 0;
      if (!mayPass(result) || backoffMs === undefined || Date.now() + waitMs >= giveUpAtMs) {
        const fields = { interactionId: answer.interactionId, status, code, cause };
        log.warn(fields, "Discord did not take a reply. What the command did stands");
        return { ok: false, status, code };
      }
      await sleep(waitMs);
    }
  }

  return { send, close: post.close };
}
