/** An interaction's token, as a live message holds it: how long it lasts, and what it can reach. */

import type { AppContext } from "../../context.js";
import { hasChannelRoute } from "../../places.js";
import {
  findLiveMessage,
  type LiveMessage,
  type Subject,
} from "../../store/queries/live-messages.js";
import { Servers } from "../../store/queries/servers.js";
import { MINUTE_MS } from "../../time.js";

/** Discord honors a token for 15 minutes. */
export const TOKEN_USABLE_MS = 14 * MINUTE_MS;

export function hasTokenYoungerThan(app: AppContext, live: LiveMessage, ageMs: number): boolean {
  return live.token !== null && Math.abs(app.nowMs - live.tokenAtMs) < ageMs;
}

export function usableToken(app: AppContext, live: LiveMessage): string | null {
  return hasTokenYoungerThan(app, live, TOKEN_USABLE_MS) ? live.token : null;
}

/** The changes that give a live message the token of the interaction that is being handled. */
export function tokenChanges({ nowMs }: AppContext, token: string): Partial<LiveMessage> {
  return { token, tokenAtMs: nowMs, followUp: false, replying: false };
}

/** Whether a subject's message cannot be drawn until someone presses. */
export function awaitsPress(app: AppContext, subject: Subject): boolean {
  const live = findLiveMessage(app.store, subject);
  if (!live || usableToken(app, live) !== null) return false;
  return !hasChannelRoute(Servers.get(app.store, live.serverId));
}
