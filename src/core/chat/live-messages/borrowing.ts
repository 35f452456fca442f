/** Where there is no channel route, live messages borrow the tokens of the interactions that come. */

import { InteractionResponseType, InteractionType } from "discord-api-types/v10";
import type { ServerContext } from "../../context.js";
import {
  type LiveMessage,
  LiveMessages,
  liveMessageWithId,
} from "../../store/queries/live-messages.js";
import { jobsOf, queueDraw } from "../../store/queries/outbox.js";
import { MINUTE_MS } from "../../time.js";
import type { ServerInteraction } from "../dispatch/place.js";
import type { Answer } from "../messages.js";
import { readReceipt } from "../outbox/jobs.js";
import { emptyEdit } from "../responses.js";
import { liveKindOf } from "./subjects.js";
import { hasTokenYoungerThan, tokenChanges, usableToken } from "./tokens.js";

/** A token this young outlasts the longest turn of a live fight, which is ten minutes. */
const RENEWED_AFTER_MS = 3 * MINUTE_MS;

/**
 * A token edits the message that was pressed only if its response did. So a new message, such as a
 * refusal, goes as a follow-up, after an edit that changes nothing.
 */
function borrowForPressed(ctx: ServerContext, press: ServerInteraction, answer: Answer): void {
  const { message, token } = press;
  const live = message && liveMessageWithId(ctx.store, message.id);
  if (!live) return;
  if (live.closedAtMs === null) liveKindOf(ctx, live).onPressed?.(ctx, live.subjectId);
  if (answer.receipt) return;
  const expiring = live.closedAtMs === null && !hasTokenYoungerThan(ctx, live, RENEWED_AFTER_MS);
  if (!expiring && !live.behind) return;
  if (answer.response.type === InteractionResponseType.ChannelMessageWithSource)
    answer.menuReset ??= emptyEdit(message);
  LiveMessages.change(ctx.store, live, tokenChanges(ctx, token));
  if (live.behind) queueDraw(ctx.store, live);
}

/** The messages of a channel that have just changed, can no longer be edited, and are worth posting again. */
function outOfReach(ctx: ServerContext, channelId: string | undefined): LiveMessage[] {
  const { store, server } = ctx;
  return jobsOf(store, server.id)
    .flatMap(({ liveMessageId: id, background }) =>
      id === null || background ? [] : LiveMessages.get(store, id),
    )
    .filter((live) => live.channelId === channelId && usableToken(ctx, live) === null)
    .filter((live) => liveKindOf(ctx, live).draw(ctx, live.subjectId).postable);
}

/** Runs after an interaction has been handled, even if it was refused. It may change how the answer is sent. */
export function borrowToken(ctx: ServerContext, asked: ServerInteraction, answer: Answer): void {
  // A form's token can neither edit nor follow up.
  if (answer.response.type === InteractionResponseType.Modal) return;
  if (asked.type === InteractionType.MessageComponent) borrowForPressed(ctx, asked, answer);
  const shownByAnswer = answer.receipt && readReceipt(answer.receipt).liveMessageId;
  for (const live of outOfReach(ctx, asked.channel?.id ?? asked.channel_id)) {
    if (live.id !== shownByAnswer)
      LiveMessages.change(ctx.store, live, { ...tokenChanges(ctx, asked.token), messageId: null });
  }
}
