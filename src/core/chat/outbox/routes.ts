/** Holds back what Discord would refuse where there is no channel route. Refusals count towards a ban. */

import type { ServerContext } from "../../context.js";
import { hasChannelRoute } from "../../places.js";
import { prepared } from "../../store/store.js";
import { TOKEN_USABLE_MS } from "../live-messages/tokens.js";
import type { RequestSpec } from "../messages.js";

/** Discord allows five, and the interaction's own reply may have gone as one. */
const MOST_FOLLOW_UPS = 4;

/**
 * The jobs that each token has carried as follow-ups, oldest token first. A restart forgets them,
 * and a sixth then fails like any other send.
 */
const carried = prepared(() => new Map<string, { sinceMs: number; jobIds: Set<number> }>());

function takeFollowUp({ store, nowMs }: ServerContext, token: string, jobId: number): boolean {
  const tokens = carried(store);
  for (const [old, { sinceMs }] of tokens) {
    if (nowMs - sinceMs < TOKEN_USABLE_MS) break;
    tokens.delete(old);
  }
  const used = tokens.get(token) ?? { sinceMs: nowMs, jobIds: new Set<number>() };
  tokens.set(token, used);
  if (used.jobIds.size < MOST_FOLLOW_UPS) used.jobIds.add(jobId);
  return used.jobIds.has(jobId);
}

/** Whether a job's request can be sent in its place. A follow-up that can is counted. */
export function takeRoute(ctx: ServerContext, spec: RequestSpec, jobId: number): boolean {
  if (hasChannelRoute(ctx.server)) return true;
  return spec.kind === "follow-up" ? takeFollowUp(ctx, spec.token, jobId) : "token" in spec;
}
