/** The pings before a start: the reminder, and word of a seat that came free or a week that is skipped. */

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
import { organiserOf } from "./organisers.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";
import {
  checkInMessage,
  reminderMessage,
  seatFreedMessage,
  weekSkippedMessage,
} from "./views/pings.js";

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    "start-reminder": { tournamentId: number; untilMs: number };
    "seat-freed": { tournamentId: number; memberId: number };
    "week-skipped": { tournamentId: number; nextId: number | undefined };
  }
}

export const REMINDED_BEFORE_MS = 15 * MINUTE_MS;

/** Shorter than the wait before a lost send is made again, so that a crash cannot repeat a reminder. */
const REMINDED_WITHIN_MS = 4 * MINUTE_MS;

/** Null for a start so near that its entrants have only just joined. A check-in always has one. */
export function reminderTime(
  nowMs: number,
  startMs: number | null,
  checksIn: boolean,
): number | null {
  if (startMs === null || (!checksIn && startMs - nowMs < 2 * REMINDED_BEFORE_MS)) return null;
  return startMs - REMINDED_BEFORE_MS;
}

export function queueReminder(
  { store, server }: ServerContext,
  tournament: Tournament,
  dueMs: number,
): void {
  Tournaments.change(store, tournament, { remindAtMs: null });
  const untilMs = dueMs + REMINDED_WITHIN_MS;
  const payload = { kind: "start-reminder", tournamentId: tournament.id, untilMs } as const;
  Outbox.add(store, { serverId: server.id, payload });
}

/** Sends the reminder if it is due. Returns when it will be, if that is still to come. */
export function passReminder(ctx: ServerContext, tournament: Tournament): number | null {
  const { remindAtMs } = tournament;
  if (remindAtMs === null || ctx.nowMs < remindAtMs) return remindAtMs;
  queueReminder(ctx, tournament, remindAtMs);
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
      if (tournament.checksIn) {
        const { invited, billing } = organiserOf(ctx, tournament);
        return pinging(ctx, tournament, invited?.(ctx, tournament) ?? [], nonce, (userIds) =>
          checkInMessage(t, tournament, userIds, ctx.nowMs, billing?.(ctx, tournament)),
        );
      }
      const memberIds = entrants.map(({ memberId }) => memberId);
      return pinging(ctx, tournament, memberIds, nonce, (userIds) =>
        reminderMessage(t, tournament, userIds, ctx.nowMs),
      );
    },
  },
  "week-skipped": {
    request(ctx, { tournamentId, nextId }, { t, nonce, job }) {
      const { tournament, entrants } = fieldOf(ctx, tournamentId);
      // It may have been sent just before a crash, and Discord soon forgets a nonce.
      if (job.sending && ctx.nowMs > (tournament.endedAtMs ?? 0) + REMINDED_WITHIN_MS)
        return undefined;
      const next = Tournaments.find(ctx.store, nextId ?? 0);
      const memberIds = entrants.map(({ memberId }) => memberId);
      return pinging(ctx, tournament, memberIds, nonce, (userIds) =>
        weekSkippedMessage(t, tournament, userIds, next),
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
