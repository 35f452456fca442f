/** The game's side of live messages: it says that a subject is to be shown, and when it has changed. */

import type { AppContext, ServerContext } from "../../context.js";
import { declared } from "../../feature.js";
import {
  findLiveMessage,
  LiveMessages,
  nextStaleMessage,
  type Subject,
} from "../../store/queries/live-messages.js";
import { dueJobs, queueDraw, serversDrawingInBackground } from "../../store/queries/outbox.js";
import type { View } from "../blocks.js";

export function matchSubject({ id }: { id: number }): Subject {
  return { kind: "match", subjectId: id };
}

/** Posts a subject in a channel, and keeps it up to date there. Returns its first revision. */
export function showLive(
  { store, server }: ServerContext,
  subject: Subject,
  channelId: string,
): number {
  const serverId = server.id;
  queueDraw(store, { id: LiveMessages.add(store, { serverId, channelId, ...subject }), serverId });
  return 0;
}

/**
 * Says that a subject has changed, or with `next` that another takes over its message. Returns the
 * revision that will show that, or nothing if its message has had its last drawing.
 */
export function redraw(
  { store }: AppContext,
  subject: Subject,
  next: Subject = subject,
): number | undefined {
  const message = findLiveMessage(store, subject);
  if (!message) return undefined;
  queueDraw(store, message);
  return LiveMessages.change(store, message, { ...next, revision: message.revision + 1 }).revision;
}

/** Tries another channel for a subject that could not be posted. */
export function moveLive(app: AppContext, subject: Subject, channelId: string): void {
  const message = findLiveMessage(app.store, subject);
  if (message) LiveMessages.change(app.store, message, { channelId, token: null });
  redraw(app, subject);
}

/** At a time, and at most one a server, so that they leave Discord's rate limits to live messages. */
const MOST_BACKGROUND_DRAWS = 4;

/** Queues the next few messages that show a removed name, in servers where no other send is waiting. */
export function redrawStale({ store, nowMs }: AppContext): void {
  const busy = serversDrawingInBackground(store);
  for (let room = MOST_BACKGROUND_DRAWS - busy.length; room > 0; ) {
    const message = nextStaleMessage(store, busy);
    if (!message) return;
    busy.push(message.serverId);
    if (dueJobs(store, nowMs, message.serverId, 1).length > 0) continue;
    LiveMessages.change(store, message, { stale: false, revision: message.revision + 1 });
    queueDraw(store, message, true);
    room--;
  }
}

export interface Drawing {
  view: View;
  /** The subject's number, for the note that is left on a message that this one replaces. */
  number: number;
  /** The subject will not change again. */
  final: boolean;
  /** It is worth a new message, if the old one has been deleted. */
  postable: boolean;
}

/** How a feature draws one kind of live message, and what it does when Discord reports back. */
export interface LiveKind {
  /** From the subject as it is now. */
  draw(ctx: ServerContext, id: number): Drawing;
  /** A drawing takes milliseconds, so a batch makes only a few. */
  slow?: true;
  /** The message now shows `revision`, which was drawn at `drawnAtMs`. */
  onShown?(ctx: ServerContext, id: number, revision: number, drawnAtMs: number): void;
  /** A new message has been posted for it. */
  onPosted?(ctx: ServerContext, id: number): void;
  /** A button on it has been pressed, where there is no channel route. */
  onPressed?(ctx: ServerContext, id: number): void;
  /** The message has been deleted, and is about to be posted again. */
  onDeleted?(ctx: ServerContext, id: number): void;
  /** Discord has refused for good to post it in this channel. */
  onUnposted?(ctx: ServerContext, id: number, channelId: string): void;
  /** The reply that was to be the message failed, so its player saw the command fail. */
  onReplyFailed?(ctx: ServerContext, id: number): void;
}

export function liveKindOf(app: AppContext, { kind }: Subject): LiveKind {
  const found = declared<LiveKind>(app, "liveMessages", kind);
  if (!found) throw new Error(`No feature has a live message called ${kind}`);
  return found;
}
