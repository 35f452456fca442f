/**
 * A match whose players only look in now and then. It can be played from a private copy of its
 * message, and the message itself comes down to the foot of its channel with each ping.
 */

import type { Reply } from "../chat/command.js";
import type { Press } from "../chat/dispatch/args.js";
import { acknowledge } from "../chat/live-messages/replies.js";
import { matchSubject } from "../chat/live-messages/subjects.js";
import type { MemberContext } from "../context.js";
import { findLiveMessage } from "../store/queries/live-messages.js";
import { Matches } from "../store/queries/matches.js";
import { cancelDraw, dueDraw, jobsOf, Outbox } from "../store/queries/outbox.js";
import { earliestDeadlineMs } from "./clock.js";
import { duelFacts } from "./facts.js";
import { isDuel, type Match, seatIn } from "./match.js";
import { scrappedMessage } from "./views/links.js";
import { matchMessage, waitingMessage } from "./views/match.js";

/** The match as it stands now, for the caller alone. */
export function showCopy(ctx: MemberContext, { id }: Match): Reply {
  const match = Matches.get(ctx.store, id);
  if (!isDuel(match)) return { to: "screen", view: (t) => scrappedMessage(t, match.number) };
  const facts = { ...duelFacts(ctx, match), dueAtMs: earliestDeadlineMs(ctx.nowMs, match) };
  const waits = !match.state.ending && seatIn(ctx, ctx.member, match)?.move !== null;
  return { to: "screen", view: (t) => (waits ? waitingMessage : matchMessage)(t, facts) };
}

/** If an interaction has just called for a new message, its token posts it: that needs no permission. */
export function lendToken(ctx: MemberContext, match: Match, token: string): void {
  const { store, server, channelId, nowMs } = ctx;
  const live = findLiveMessage(store, matchSubject(match));
  if (live?.channelId !== channelId) return;
  for (const job of jobsOf(store, server.id)) {
    const { payload } = job;
    if (payload.kind !== "repost" || payload.matchId !== match.id || job.sending) continue;
    Outbox.change(store, job, { replyToken: token, payload: { ...payload, tokenAtMs: nowMs } });
    // The message that is about to be replaced need not be drawn first.
    if (dueDraw(store, nowMs, live.id)) cancelDraw(store, live.id);
  }
}

/** The reply to a press that changed the match. Anywhere but on its present message, that is a copy. */
export function showPlayed(ctx: MemberContext, match: Match, press: Press): Reply {
  const subject = matchSubject(match);
  const { message, token } = press;
  const presentId = findLiveMessage(ctx.store, subject)?.messageId ?? message.id;
  const onItsMessage = !message.private && presentId === message.id;
  const shown = onItsMessage ? acknowledge(ctx, subject, press) : showCopy(ctx, match);
  lendToken(ctx, match, token);
  return shown;
}
