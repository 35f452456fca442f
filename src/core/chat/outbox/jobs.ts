/** The kinds of job that the outbox sends, apart from drawings of live messages. */

import type { AppContext, ServerContext } from "../../context.js";
import { declared } from "../../feature.js";
import { movedMessage } from "../../matches/views/links.js";
import { Outbox, type OutboxJob } from "../../store/queries/outbox.js";
import type { JobPayload, JobPayloads } from "../../store/schema/json.js";
import { asEdit, render } from "../bodies.js";
import type { Translator } from "../language.js";
import { type RequestSpec, SEND_LOST_MS, type SendResult } from "../messages.js";

interface Sending {
  t: Translator;
  /** Makes a post show once, even if it is sent again after a crash. */
  nonce: string;
  job: OutboxJob;
}

interface JobKind<Payload> {
  /** From the state as it is now. With nothing, the job is dropped. */
  request(ctx: ServerContext, payload: Payload, sending: Sending): RequestSpec | undefined;
  /** The locale of its one reader, if it is not for the whole server. */
  locale?(ctx: ServerContext, payload: Payload): string | undefined;
  /** It was sent, or will not be tried again. */
  onDone?(ctx: ServerContext, payload: Payload, result: SendResult, job: OutboxJob): void;
  /** How often a failure that may pass is tried again, if not the usual. */
  retries?(payload: Payload): number | undefined;
}

/** A feature adds its payloads to `JobPayloads`, and says here how each is sent. */
export type JobKinds = { [Kind in keyof JobPayloads]?: JobKind<JobPayloads[Kind]> };

const MOVED: JobKind<JobPayloads["moved"]> = {
  request(_, { channelId, messageId, number, followUp }, { t, job: { replyToken: token } }) {
    const body = asEdit(render(movedMessage(t, number)).body);
    return token === null
      ? { kind: "edit", channelId, messageId, body }
      : { kind: "edit-reply", token, messageId: followUp ? messageId : undefined, body };
  },
};

const FORCED_PRIVATE: JobKind<JobPayloads["forced-private"]> = {
  request(_, { messageId }, { t, job: { replyToken: token } }) {
    const body = asEdit(render(t("refusals.forcedPrivate")).body);
    return token === null ? undefined : { kind: "edit-reply", token, messageId, body };
  },
};

export function jobKindOf(app: AppContext, { kind }: JobPayload): JobKind<object> | undefined {
  if (kind === "moved") return MOVED;
  return kind === "forced-private" ? FORCED_PRIVATE : declared(app, "jobs", kind);
}

/** Keeps a job from being sent again until its report comes, or is taken for lost. */
export function markSending({ store, nowMs }: AppContext, job: OutboxJob): void {
  Outbox.change(store, job, { dueAtMs: nowMs + SEND_LOST_MS, sending: true });
}

/** One drawing of a live message, as it was sent. */
export interface Drawn {
  /** "update" is the response to a press on the message. */
  by: RequestSpec["kind"] | "reply" | "update";
  revision: number;
  atMs: number;
  /** The message that it was to edit. */
  messageId: string | null;
  number: number;
  final: boolean;
}

/** What a send was, so that its report can be acted on. A transport only carries it. */
export type Receipt =
  | { of: "reply"; liveMessageId: number; channelId: string; token: string; drawn: Drawn }
  | { of: "job"; jobId: number; liveMessageId?: number; drawn?: Drawn; payload?: object };

export function writeReceipt(receipt: Receipt): string {
  return JSON.stringify(receipt);
}

export function readReceipt(text: string): Receipt {
  return JSON.parse(text) as Receipt;
}
