/** Gets a live message's drawings to Discord, one at a time, by whichever route is open. */

import { RESTJSONErrorCodes } from "discord-api-types/v10";
import type { ServerContext } from "../../context.js";
import { hasChannelRoute } from "../../places.js";
import { missingPermissions } from "../../settings/guild-cache.js";
import { type LiveMessage, LiveMessages } from "../../store/queries/live-messages.js";
import { Outbox, queueDraw } from "../../store/queries/outbox.js";
import { asNew, asRedrawing, render } from "../bodies.js";
import type { Translator } from "../language.js";
import type { MessageSpec, RequestSpec, SendResult } from "../messages.js";
import type { Drawn } from "../outbox/jobs.js";
import { drawMessage } from "../translations/labels.js";
import { liveKindOf } from "./subjects.js";
import { usableToken } from "./tokens.js";

/** Nobody has seen the message, and nobody will: its subject is called off, and it is forgotten. */
export function abandon(ctx: ServerContext, live: LiveMessage): void {
  liveKindOf(ctx, live).onReplyFailed?.(ctx, live.subjectId);
  LiveMessages.remove(ctx.store, live);
}

/** Replaces a reply that was to be public with the reason why nobody else can see it. */
export function explainForcedPrivate(
  { store, server }: ServerContext,
  replyToken: string | null,
  messageId?: string,
): void {
  const payload = { kind: "forced-private", messageId } as const;
  Outbox.add(store, { serverId: server.id, payload, replyToken });
}

/** False where the bot is known to lack Attach Files: Discord counts each refusal towards a ban. */
function mayAttach({ guildCache }: ServerContext, channelId: string): boolean {
  if (!guildCache?.channel(channelId)) return true;
  return missingPermissions(guildCache, channelId, ["AttachFiles"]).length === 0;
}

/** The request for a live message's next drawing, if there is anywhere to send it. */
export function drawLive(
  t: Translator,
  ctx: ServerContext,
  live: LiveMessage,
  { nonce, followUp }: { nonce: string; followUp?: boolean },
): { spec: RequestSpec; drawn: Drawn } | undefined {
  const { channelId, messageId, replying, revision } = live;
  const token = usableToken(ctx, live);
  const { view, number, final, postable } = liveKindOf(ctx, live).draw(ctx, live.subjectId);
  if (replying && token === null) {
    // It is too late to ask whether the reply arrived. If it did, a press on it will tell.
    if (final) LiveMessages.remove(ctx.store, live);
    return undefined;
  }
  if (replying && live.followUp) {
    // Without its id, a follow-up cannot be looked for, and sending it again might show it twice.
    abandon(ctx, live);
    return undefined;
  }
  const { body, files } = render(drawMessage(view, t), { pictures: mayAttach(ctx, channelId) });
  const by = (spec: MessageSpec): { spec: RequestSpec; drawn: Drawn } => ({
    spec: { ...spec, files },
    drawn: { by: spec.kind, revision, atMs: ctx.nowMs, messageId, number, final },
  });

  // A token needs no permission, so it is used while it lasts.
  if (token !== null && (replying || messageId !== null)) {
    const target = live.followUp && messageId !== null ? { messageId } : {};
    return by({ kind: "edit-reply", token, ...target, body: asRedrawing(body) });
  }
  if (messageId !== null)
    return by({ kind: "edit", channelId, messageId, body: asRedrawing(body) });
  if (!postable) {
    LiveMessages.remove(ctx.store, live);
    return undefined;
  }
  return by(
    (followUp || !hasChannelRoute(ctx.server)) && token !== null
      ? { kind: "follow-up", token, body: asNew(body) }
      : { kind: "post", channelId, nonce, body: asNew(body) },
  );
}

/** A drawing had no route. After its last, a message is closed all the same, so that it is pruned. */
export function leaveBehind(ctx: ServerContext, live: LiveMessage, { final }: Drawn): void {
  const { store, nowMs } = ctx;
  const closing = final ? { closedAtMs: live.closedAtMs ?? nowMs, token: null } : {};
  if (final && live.messageId === null) LiveMessages.remove(store, live);
  else LiveMessages.change(store, live, { ...closing, behind: true });
}

type Place = Pick<LiveMessage, "channelId" | "messageId" | "token" | "followUp">;

/** A new Discord message is the live one from now on. Any that it replaces is marked as moved. */
export function adopt(
  ctx: ServerContext,
  live: LiveMessage,
  place: Place,
  drawn: Drawn,
): LiveMessage {
  const { store, server } = ctx;
  const { serverId, channelId, messageId, followUp } = live;
  if (messageId !== null && place.messageId !== null && messageId !== place.messageId) {
    Outbox.add(store, {
      serverId,
      payload: { kind: "moved", channelId, messageId, number: drawn.number, followUp },
      replyToken: hasChannelRoute(server) ? null : usableToken(ctx, live),
    });
  }
  return LiveMessages.change(store, live, {
    ...place,
    messageId: place.messageId ?? messageId,
    tokenAtMs: drawn.atMs,
    replying: place.messageId === null && live.replying,
  });
}

/** Draws it again if its subject has changed since, and closes it after its last drawing. */
function catchUp({ store, nowMs }: ServerContext, live: LiveMessage, drawn: Drawn): void {
  if (drawn.revision !== live.revision) queueDraw(store, live);
  else if (drawn.final && live.messageId === null) LiveMessages.remove(store, live);
  else if (drawn.final) {
    const closedAtMs = live.closedAtMs ?? nowMs;
    LiveMessages.change(store, live, { closedAtMs, token: null, replying: false });
  }
}

export function markShown(ctx: ServerContext, live: LiveMessage, drawn: Drawn): void {
  liveKindOf(ctx, live).onShown?.(ctx, live.subjectId, drawn.revision, drawn.atMs);
  catchUp(ctx, live.behind ? LiveMessages.change(ctx.store, live, { behind: false }) : live, drawn);
}

function isNewMessage({ by }: Drawn): boolean {
  return by === "post" || by === "follow-up";
}

function onRefused(
  ctx: ServerContext,
  live: LiveMessage,
  drawn: Drawn,
  code: number | undefined,
): void {
  const { store } = ctx;
  const { UnknownMessage, UnknownChannel } = RESTJSONErrorCodes;
  if (live.closedAtMs !== null) LiveMessages.remove(store, live);
  else if ((code === UnknownMessage || code === UnknownChannel) && !isNewMessage(drawn)) {
    queueDraw(store, LiveMessages.change(store, live, { messageId: null, replying: false }));
    liveKindOf(ctx, live).onDeleted?.(ctx, live.subjectId);
  } else if (drawn.by === "edit-reply" && live.replying) abandon(ctx, live);
  // A press has brought a newer token than the one that failed.
  else if (drawn.by === "edit-reply" && live.tokenAtMs > drawn.atMs) queueDraw(store, live);
  else if (drawn.by === "edit-reply" || !hasChannelRoute(ctx.server))
    queueDraw(store, LiveMessages.change(store, live, { token: null }));
  else if (drawn.by === "post" && usableToken(ctx, live) !== null) {
    const payload = { kind: "draw", followUp: true } as const;
    Outbox.add(store, { serverId: live.serverId, liveMessageId: live.id, payload });
  } else {
    if (live.messageId === null)
      liveKindOf(ctx, live).onUnposted?.(ctx, live.subjectId, live.channelId);
    catchUp(ctx, LiveMessages.get(store, live.id), drawn);
  }
}

/** Acts on how a drawing went, once its job is done and will not be tried again. */
export function reportDrawing(
  ctx: ServerContext,
  live: LiveMessage,
  drawn: Drawn,
  result: SendResult,
): void {
  const posted = isNewMessage(drawn);
  const replaced = drawn.messageId !== null && drawn.messageId !== live.messageId;
  if (replaced) queueDraw(ctx.store, live);
  else if (!result.ok) onRefused(ctx, live, drawn, result.code);
  else if (result.private && live.replying) {
    explainForcedPrivate(ctx, live.token);
    abandon(ctx, live);
  } else if (result.private) onRefused(ctx, live, drawn, undefined);
  else if (posted || live.replying) {
    // A token edits only the messages of its own interaction. A press since then has replaced it.
    const followUp = drawn.by === "follow-up" && live.messageId === null;
    const place = {
      channelId: live.channelId,
      messageId: result.messageId ?? null,
      token: posted && !followUp ? null : live.token,
      followUp,
    };
    markShown(ctx, adopt(ctx, live, place, { ...drawn, atMs: live.tokenAtMs }), drawn);
    if (posted) liveKindOf(ctx, live).onPosted?.(ctx, live.subjectId);
  } else markShown(ctx, live, drawn);
}
