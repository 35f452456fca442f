/** Turns the outbox's jobs into requests, each from the state as it is now. */

import { isDeepStrictEqual } from "node:util";
import { type AppContext, type ServerContext, serverContext } from "../../context.js";
import { type Attempt, declared } from "../../feature.js";
import { LiveMessages } from "../../store/queries/live-messages.js";
import { Outbox, type OutboxJob, queueDraw } from "../../store/queries/outbox.js";
import { Servers } from "../../store/queries/servers.js";
import { MINUTE_MS, SECOND_MS } from "../../time.js";
import type { Languages, Translator } from "../language.js";
import { drawLive, leaveBehind, reportDrawing } from "../live-messages/delivery.js";
import { reportReply } from "../live-messages/replies.js";
import type { LiveKind } from "../live-messages/subjects.js";
import { isRetryable, type OutboxRequest, type SendResult } from "../messages.js";
import { jobKindOf, markSending, type Receipt, readReceipt, writeReceipt } from "./jobs.js";
import { takeRoute } from "./routes.js";
import { nextJobs } from "./turns.js";

function requestFor(t: Translator, ctx: ServerContext, job: OutboxJob): OutboxRequest | undefined {
  const { id: jobId, payload } = job;
  const { guildId } = ctx.server;
  // Discord drops a post whose nonce it has just seen, so a send repeated after a crash shows once.
  const nonce = `${guildId.slice(-12)}-${jobId}`;
  if (payload.kind === "draw") {
    const live = LiveMessages.get(ctx.store, job.liveMessageId ?? 0);
    const drawing = drawLive(t, ctx, live, { nonce, followUp: payload.followUp });
    if (!drawing) return undefined;
    const { spec, drawn } = drawing;
    if (takeRoute(ctx, spec, jobId)) {
      const receipt = writeReceipt({ of: "job", jobId, liveMessageId: live.id, drawn });
      return { ...spec, guildId, receipt };
    }
    leaveBehind(ctx, live, drawn);
    return undefined;
  }
  const spec = jobKindOf(ctx, payload)?.request(ctx, payload, { t, nonce, job });
  if (!spec || !takeRoute(ctx, spec, jobId)) return undefined;
  return { ...spec, guildId, receipt: writeReceipt({ of: "job", jobId, payload }) };
}

const SLOW_DRAWS_A_BATCH = 3;

function isSlowDraw(app: AppContext, { liveMessageId }: OutboxJob): boolean {
  const live = LiveMessages.find(app.store, liveMessageId ?? 0);
  return live !== undefined && declared<LiveKind>(app, "liveMessages", live.kind)?.slow === true;
}

/** The requests for the next few jobs that are due. One that cannot be drawn or sent is dropped. */
export function collectRequests(
  app: AppContext,
  languages: Languages,
  attempt: Attempt,
): { requests: OutboxRequest[]; more: boolean } {
  const { store, nowMs } = app;
  const { jobs, more } = nextJobs(store, nowMs);
  const putOff = jobs.filter((job) => isSlowDraw(app, job)).slice(SLOW_DRAWS_A_BATCH);
  const requests = jobs.flatMap((job) => {
    if (putOff.includes(job)) return [];
    let request: OutboxRequest | undefined;
    attempt("drawing a message", () => {
      const ctx = serverContext(app, Servers.get(store, job.serverId));
      const locale = jobKindOf(app, job.payload)?.locale?.(ctx, job.payload);
      request = requestFor(languages.in(ctx, locale), ctx, job);
    });
    if (request) markSending(app, job);
    else Outbox.remove(store, job);
    return request ?? [];
  });
  return { requests, more: more || putOff.length > 0 };
}

const MOST_FAILURES = 12;
const RATE_LIMITED_WAIT_MS = 5 * SECOND_MS;

/** When to try again, if that is worth it. A rate limit is no failure, and is never given up on. */
function retryOf(
  app: AppContext,
  { payload, failures }: OutboxJob,
  failure: SendResult & { ok: false },
): Partial<OutboxJob> | undefined {
  const { nowMs } = app;
  if (failure.status === 429)
    return { dueAtMs: nowMs + (failure.retryAfterMs ?? RATE_LIMITED_WAIT_MS) };
  const most = jobKindOf(app, payload)?.retries?.(payload) ?? MOST_FAILURES;
  if (!isRetryable(failure) || failures >= most) return undefined;
  return {
    dueAtMs: nowMs + Math.min(MINUTE_MS, SECOND_MS * 2 ** failures),
    failures: failures + 1,
  };
}

function reportJob(app: AppContext, receipt: Receipt & { of: "job" }, result: SendResult): void {
  const { store } = app;
  const job = Outbox.find(store, receipt.jobId);
  if (!job) {
    // This was taken for lost and sent again, and may now have landed on top of a newer drawing.
    const live = LiveMessages.find(store, receipt.liveMessageId ?? 0);
    if (live && live.revision !== receipt.drawn?.revision) queueDraw(store, live);
    return;
  }
  const { payload, liveMessageId } = job;
  const changedSince = receipt.payload && !isDeepStrictEqual(receipt.payload, payload);
  // A response cannot be tried again, so an edit takes its place, whatever the failure was.
  const responseLost = !result.ok && receipt.drawn?.by === "update";
  const retry =
    changedSince || responseLost ? { dueAtMs: 0 } : !result.ok && retryOf(app, job, result);
  if (retry) {
    Outbox.change(store, job, { ...retry, sending: false });
    return;
  }
  Outbox.remove(store, job);
  const ctx = serverContext(app, Servers.get(store, job.serverId));
  if (liveMessageId !== null && receipt.drawn) {
    reportDrawing(ctx, LiveMessages.get(store, liveMessageId), receipt.drawn, result);
  } else jobKindOf(app, payload)?.onDone?.(ctx, payload, result, job);
}

export function takeReport(app: AppContext, text: string, result: SendResult): void {
  const receipt = readReceipt(text);
  if (receipt.of === "job") {
    reportJob(app, receipt, result);
    return;
  }
  const live = LiveMessages.find(app.store, receipt.liveMessageId);
  if (live)
    reportReply(serverContext(app, Servers.get(app.store, live.serverId)), live, receipt, result);
}
