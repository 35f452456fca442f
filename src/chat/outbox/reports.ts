/** Acts on how each send went. */

import { RESTJSONErrorCodes } from "discord-api-types/v10";
import { reportSeasonProblem } from "../../game/honor/season-problems.js";
import { findMember } from "../../game/people/members.js";
import { notePresence } from "../../game/people/presence.js";
import { type Scene, sceneAt, type World } from "../../game/scene.js";
import { MINUTE_MS, SECOND_MS } from "../../game/time.js";
import { settleVenue } from "../../game/tournaments/venue.js";
import { LiveMessages } from "../../store/queries/live-messages.js";
import { jobsOf, Outbox, type OutboxJob, queueDraw } from "../../store/queries/outbox.js";
import { Servers } from "../../store/queries/servers.js";
import type { SeasonProblem } from "../../store/schema/json.js";
import { reportDrawing } from "../live-messages/delivery.js";
import { reportReply } from "../live-messages/replies.js";
import { isRetryable, type SendResult } from "../messages.js";
import { type Receipt, readReceipt } from "./receipts.js";

const MOST_FAILURES = 12;

/** About a day of tries, since a former champion would otherwise keep the role. */
const MOST_FAILURES_TO_REMOVE_ROLE = 1440;

const RATE_LIMITED_WAIT_MS = 5 * SECOND_MS;

/** If a job of the season's end fails, the private reply that `token` made is edited to say so. */
export function reportSeasonJobsTo({ store, server }: Scene, token: string): void {
  for (const job of jobsOf(store, server.id)) {
    if (["announce", "role", "admin-warning"].includes(job.payload.kind)) {
      Outbox.change(store, job, { replyToken: token });
    }
  }
}

/** When to try again, if that is worth it. A rate limit is no failure, and is never given up on. */
function retryOf(
  { payload, failures }: OutboxJob,
  failure: SendResult & { ok: false },
  nowMs: number,
): Partial<OutboxJob> | undefined {
  if (failure.status === 429)
    return { dueAtMs: nowMs + (failure.retryAfterMs ?? RATE_LIMITED_WAIT_MS) };
  const most =
    payload.kind === "role" && !payload.grant ? MOST_FAILURES_TO_REMOVE_ROLE : MOST_FAILURES;
  if (!isRetryable(failure) || failures >= most) return undefined;
  return {
    dueAtMs: nowMs + Math.min(MINUTE_MS, SECOND_MS * 2 ** failures),
    failures: failures + 1,
  };
}

function onRefused(
  scene: Scene,
  { serverId, payload, replyToken }: OutboxJob,
  code: number | undefined,
): void {
  const { store } = scene;
  const warn = (problem: SeasonProblem, channelId?: string): void => {
    Outbox.change(store, reportSeasonProblem(scene, problem, channelId), { replyToken });
  };
  if (payload.kind === "role" && code === RESTJSONErrorCodes.UnknownMember) {
    const member = findMember(scene, payload.userId);
    if (member) notePresence(scene, member, { inServer: false, timedOutUntilMs: null });
  } else if (payload.kind === "role")
    warn({ kind: "role-failed", roleId: payload.roleId }, payload.channelId);
  else if (payload.kind === "announce")
    warn({ kind: "announce-failed", channelId: payload.channelId });
  else if (payload.kind === "ping" && !payload.byChannel) {
    Outbox.add(store, { serverId, payload: { ...payload, byChannel: true } });
  }
}

function reportJob(world: World, receipt: Receipt & { of: "job" }, result: SendResult): void {
  const { store, nowMs } = world;
  const job = Outbox.find(store, receipt.jobId);
  if (!job) {
    // This was taken for lost and sent again, and may now have landed on top of a newer drawing.
    const live = LiveMessages.find(store, receipt.liveMessageId ?? 0);
    if (live && live.revision !== receipt.drawn?.revision) queueDraw(store, live);
    return;
  }
  const { payload, liveMessageId } = job;
  const reversedSince = payload.kind === "role" && payload.grant !== receipt.grant;
  const retry = reversedSince ? { dueAtMs: 0 } : !result.ok && retryOf(job, result, nowMs);
  if (retry) {
    Outbox.change(store, job, retry);
    return;
  }
  Outbox.remove(store, job);
  // This row may have held the last copy of an erased champion's id.
  if (payload.kind === "role") world.truncateWalAfterCommit();
  const scene = sceneAt(world, Servers.get(store, job.serverId));
  if (liveMessageId !== null && receipt.drawn) {
    reportDrawing(scene, LiveMessages.get(store, liveMessageId), receipt.drawn, result);
  } else if (payload.kind === "thread") {
    settleVenue(scene, payload.tournamentId, (result.ok && result.messageId) || null);
  } else if (!result.ok) onRefused(scene, job, result.code);
}

export function takeReport(world: World, text: string, result: SendResult): void {
  const receipt = readReceipt(text);
  if (receipt.of === "job") {
    reportJob(world, receipt, result);
    return;
  }
  const live = LiveMessages.find(world.store, receipt.liveMessageId);
  if (live)
    reportReply(sceneAt(world, Servers.get(world.store, live.serverId)), live, receipt, result);
}
