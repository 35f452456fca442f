/** Where a live message meets an interaction: as the reply to a command, or under a press. */

import type { MemberContext, ServerContext } from "../../context.js";
import { movedMessage } from "../../matches/views/links.js";
import { hasChannelRoute } from "../../places.js";
import {
  findLiveMessage,
  type LiveMessage,
  LiveMessages,
  type Subject,
} from "../../store/queries/live-messages.js";
import { cancelDraw, dueDraw, setDrawDue } from "../../store/queries/outbox.js";
import { MINUTE_MS } from "../../time.js";
import type { View } from "../blocks.js";
import type { Reply } from "../command.js";
import type { Press } from "../dispatch/args.js";
import { SEND_LOST_MS, type SendResult } from "../messages.js";
import { markSending, type Receipt, readReceipt, writeReceipt } from "../outbox/jobs.js";
import { abandon, adopt, explainForcedPrivate, markShown } from "./delivery.js";
import { liveKindOf } from "./subjects.js";
import { hasTokenYoungerThan, tokenChanges } from "./tokens.js";

const TOKEN_RENEWED_AFTER_MS = 5 * MINUTE_MS;

function liveMessageOf({ store }: ServerContext, subject: Subject): LiveMessage {
  const live = findLiveMessage(store, subject);
  if (!live) throw new Error(`The ${subject.kind} ${subject.subjectId} has no live message`);
  return live;
}

/** A public reply that replaces a subject's message, once it is delivered. */
export function showAgain(
  ctx: MemberContext,
  subject: Subject,
  token: string,
  instead?: View,
): Reply {
  const { id: liveMessageId, revision, messageId } = liveMessageOf(ctx, subject);
  const { view, number, final } = liveKindOf(ctx, subject).draw(ctx, subject.subjectId);
  const drawn = { by: "reply", revision, atMs: ctx.nowMs, messageId, number, final } as const;
  const receipt = writeReceipt({
    of: "reply",
    liveMessageId,
    channelId: ctx.channelId,
    token,
    drawn,
  });
  return { to: "channel", view: instead ?? view, receipt };
}

/** A public reply that is a new subject's message, which then need not post itself. */
export function showFirst(
  ctx: MemberContext,
  subject: Subject,
  token: string,
  instead?: View,
): Reply {
  const { store, nowMs } = ctx;
  const live = liveMessageOf(ctx, subject);
  LiveMessages.change(store, live, { token, tokenAtMs: nowMs, replying: true });
  setDrawDue(store, live.id, nowMs + SEND_LOST_MS);
  return showAgain(ctx, subject, token, instead);
}

/** The receipt of a reply that goes as a follow-up. */
export function asFollowUp({ store }: ServerContext, text: string): string {
  const receipt = readReceipt(text);
  if (receipt.of !== "reply") return text;
  const live = LiveMessages.get(store, receipt.liveMessageId);
  if (live.token === receipt.token) LiveMessages.change(store, live, { followUp: true });
  return writeReceipt({ ...receipt, drawn: { ...receipt.drawn, by: "follow-up" } });
}

export function reportReply(
  ctx: ServerContext,
  live: LiveMessage,
  { channelId, token, drawn }: Receipt & { of: "reply" },
  result: SendResult,
): void {
  const first = live.replying && live.token === token;
  const followUp = drawn.by === "follow-up";
  if (result.ok && result.private) {
    explainForcedPrivate(ctx, token, followUp ? result.messageId : undefined);
    if (first) abandon(ctx, live);
  } else if (result.ok) {
    if (live.replying) cancelDraw(ctx.store, live.id);
    const place = { channelId, token, followUp, messageId: result.messageId ?? null };
    markShown(ctx, adopt(ctx, live, place, drawn), drawn);
  } else if (first && (followUp || (result.status ?? 500) < 500)) abandon(ctx, live);
  // With no clear answer a response may be on screen. An edit finds out.
  else if (first) setDrawDue(ctx.store, live.id, 0);
}

/**
 * Two players' replies can reach Discord in either order, so a press is only acknowledged, and the
 * outbox redraws the message. The press lends its token, which can edit where the bot cannot.
 */
export function acknowledge(
  ctx: MemberContext,
  subject: Subject,
  { message, token }: Press,
): Reply {
  const { store, server } = ctx;
  const live = findLiveMessage(store, subject);
  if (!live || (live.messageId ?? message.id) !== message.id) {
    const { view, number } = liveKindOf(ctx, subject).draw(ctx, subject.subjectId);
    return { to: "update", view: live ? (t) => movedMessage(t, number) : view };
  }
  // With no channel route the newest is always taken, for its time and its follow-ups.
  const keeps = hasChannelRoute(server) && hasTokenYoungerThan(ctx, live, TOKEN_RENEWED_AFTER_MS);
  if (!keeps || live.messageId === null)
    LiveMessages.change(store, live, { ...tokenChanges(ctx, token), messageId: message.id });
  if (live.replying) setDrawDue(store, live.id, 0);
  return { to: "nobody" };
}

/**
 * Answers a lone player's press with the message's next drawing, which saves an edit. The response
 * takes over the message's one job, so drawings still go one at a time: while another is under way,
 * which could reach Discord later, the press is only acknowledged.
 */
export function redrawInResponse(ctx: MemberContext, subject: Subject, press: Press): Reply {
  const { store, nowMs } = ctx;
  const live = findLiveMessage(store, subject);
  const confirmed = live?.messageId === press.message.id && !live.replying;
  const job = confirmed && dueDraw(store, nowMs, live.id);
  const acknowledged = acknowledge(ctx, subject, press);
  if (!job) return acknowledged;
  markSending(ctx, job);
  const { id: liveMessageId, revision, messageId } = live;
  const { view, number, final } = liveKindOf(ctx, subject).draw(ctx, subject.subjectId);
  const drawn = { by: "update", revision, atMs: nowMs, messageId, number, final } as const;
  const receipt = writeReceipt({ of: "job", jobId: job.id, liveMessageId, drawn });
  return { to: "update", view, receipt };
}
