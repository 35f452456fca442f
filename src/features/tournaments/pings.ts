/** The pings before a start: one reminder for all entrants, and word to a reserve who has got a seat. */

import type { Message } from "../../core/chat/blocks.js";
import { asNew, render } from "../../core/chat/bodies.js";
import type { RequestSpec } from "../../core/chat/messages.js";
import type { JobKinds } from "../../core/chat/outbox/jobs.js";
import type { ServerContext } from "../../core/context.js";
import { postingProblem } from "../../core/settings/guild-cache.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { Members } from "../../core/store/queries/people.js";
import { MINUTE_MS } from "../../core/time.js";
import { fieldOf } from "./field.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";
import { reminderMessage, seatFreedMessage } from "./views/pings.js";

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    "start-reminder": { tournamentId: number; untilMs: number };
    "seat-freed": { tournamentId: number; memberId: number };
  }
}

const REMINDED_BEFORE_MS = 15 * MINUTE_MS;

/** Shorter than the wait before a lost send is made again, so that a crash cannot repeat a reminder. */
const REMINDED_WITHIN_MS = 4 * MINUTE_MS;

/** Null for a start so near that its entrants have only just joined. */
export function reminderTime(nowMs: number, startMs: number | null): number | null {
  if (startMs === null || startMs - nowMs < 2 * REMINDED_BEFORE_MS) return null;
  return startMs - REMINDED_BEFORE_MS;
}

/** Sends the reminder if it is due. Returns when it will be, if that is still to come. */
export function passReminder(ctx: ServerContext, tournament: Tournament): number | null {
  const { store, server, nowMs } = ctx;
  const { id: tournamentId, remindAtMs } = tournament;
  if (remindAtMs === null || nowMs < remindAtMs) return remindAtMs;
  Tournaments.change(store, tournament, { remindAtMs: null });
  const untilMs = remindAtMs + REMINDED_WITHIN_MS;
  const payload = { kind: "start-reminder", tournamentId, untilMs } as const;
  Outbox.add(store, { serverId: server.id, payload });
  return null;
}

function pinging(
  { store, guildCache }: ServerContext,
  { channelId }: Tournament,
  memberIds: number[],
  nonce: string,
  view: (userIds: string[]) => Message,
): RequestSpec | undefined {
  const userIds = memberIds.flatMap((id) => Members.get(store, id).discordId ?? []);
  // An archived thread is not in the cache, and a post reopens it.
  const shut = guildCache?.channel(channelId) && postingProblem(guildCache, channelId);
  if (userIds.length === 0 || shut) return undefined;
  return { kind: "post", channelId, nonce, body: asNew(render(view(userIds)).body) };
}

export const PING_JOBS: JobKinds = {
  "start-reminder": {
    request(ctx, { tournamentId, untilMs }, { t, nonce }) {
      const { tournament, entrants } = fieldOf(ctx, tournamentId);
      if (tournament.status !== "open" || ctx.nowMs > untilMs) return undefined;
      const memberIds = entrants.map(({ memberId }) => memberId);
      return pinging(ctx, tournament, memberIds, nonce, (userIds) =>
        reminderMessage(t, tournament, userIds, ctx.nowMs),
      );
    },
  },
  "seat-freed": {
    request(ctx, { tournamentId, memberId }, { t, nonce }) {
      const { tournament, entrants } = fieldOf(ctx, tournamentId);
      const seated = entrants.some((entrant) => entrant.memberId === memberId);
      if (tournament.status !== "open" || !seated) return undefined;
      return pinging(ctx, tournament, [memberId], nonce, (userIds) =>
        seatFreedMessage(t, tournament, userIds),
      );
    },
  },
};
