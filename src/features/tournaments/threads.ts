/** Making a tournament's thread, and taking an erased name out of its title. */

import type { JobKinds } from "../../core/chat/outbox/jobs.js";
import type { ServerContext } from "../../core/context.js";
import { findLiveMessage } from "../../core/store/queries/live-messages.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { tournamentSubject } from "./field.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";
import { settleVenue } from "./venue.js";
import { plainTitle } from "./views/labels.js";

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    /** Under its message, for its pairings. `named` is whether it had a name as this was queued. */
    thread: { tournamentId: number; named?: boolean };
    "rename-thread": { tournamentId: number };
  }
}

export function retitleThread({ store, server }: ServerContext, tournament: Tournament): void {
  if (tournament.titledThreadId === null) return;
  const payload = { kind: "rename-thread", tournamentId: tournament.id } as const;
  Outbox.add(store, { serverId: server.id, payload });
}

export const THREAD_JOBS: JobKinds = {
  thread: {
    request(ctx, { tournamentId }, { t }) {
      const tournament = Tournaments.get(ctx.store, tournamentId);
      const { channelId, messageId } =
        findLiveMessage(ctx.store, tournamentSubject(tournament)) ?? {};
      if (channelId && messageId)
        return { kind: "thread", channelId, messageId, name: plainTitle(t, tournament) };
      settleVenue(ctx, tournament.id, null);
      return undefined;
    },
    onDone(ctx, { tournamentId, named }, result) {
      const before = Tournaments.find(ctx.store, tournamentId);
      if (!before) return;
      const titledThreadId = (result.ok && result.messageId) || null;
      const tournament = Tournaments.change(ctx.store, before, { titledThreadId });
      if (named && tournament.name === null) retitleThread(ctx, tournament);
      settleVenue(ctx, tournamentId, titledThreadId);
    },
  },
  "rename-thread": {
    request({ store }, { tournamentId }, { t }) {
      const tournament = Tournaments.get(store, tournamentId);
      const { titledThreadId: channelId } = tournament;
      return channelId
        ? { kind: "rename-thread", channelId, name: plainTitle(t, tournament) }
        : undefined;
    },
  },
};
