/** A tournament's entry among its server's scheduled events, which is kept in step with it. */

import type { Translator } from "../../core/chat/language.js";
import type { EventChanges, EventDetails } from "../../core/chat/messages.js";
import type { JobKinds } from "../../core/chat/outbox/jobs.js";
import { dotted } from "../../core/chat/views/text.js";
import type { ServerContext } from "../../core/context.js";
import { missingPermissions } from "../../core/settings/guild-cache.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { HOUR_MS } from "../../core/time.js";
import { isCurrent } from "./field.js";
import { organiserOf } from "./organisers.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";
import { plainTitle } from "./views/labels.js";

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    /** `asked` is what `stateOf` gave as the job was queued. */
    "create-event": { tournamentId: number; asked: string };
    "update-event": { tournamentId: number };
  }
}

/** Discord needs an end, and a knockout has none. */
const KNOCKOUT_LISTED_MS = 2 * HOUR_MS;

/** All of a tournament that its event follows. */
function stateOf({ status, scheduledAtMs, nameTextId }: Tournament): string {
  return `${status} ${scheduledAtMs} ${nameTextId}`;
}

/** The whole server sees an event, so none is made for an ordinary member, or of a private channel. */
function mayList(ctx: ServerContext, { byMember, channelId }: Tournament): boolean {
  // An interaction does not say who can see its channel, so this asks the gateway's cache.
  const guildCache = ctx.guildCacheOf(ctx.server.guildId);
  return (
    !byMember &&
    !guildCache?.channel(channelId)?.private &&
    missingPermissions(guildCache, channelId, ["CreateEvents"]).length === 0
  );
}

function isAhead({ nowMs }: ServerContext, { scheduledAtMs }: Tournament): boolean {
  return scheduledAtMs !== null && scheduledAtMs > nowMs;
}

/** Asks for its event, unless that has been done or cannot be. */
export function offerEvent(ctx: ServerContext, tournament: Tournament): void {
  if (tournament.eventAsked || !isAhead(ctx, tournament) || !mayList(ctx, tournament)) return;
  Tournaments.change(ctx.store, tournament, { eventAsked: true });
  Outbox.add(ctx.store, {
    serverId: ctx.server.id,
    payload: { kind: "create-event", tournamentId: tournament.id, asked: stateOf(tournament) },
  });
}

/** For a tournament that has been moved, started or ended, or has lost its name. */
export function updateEvent({ store, server }: ServerContext, tournament: Tournament): void {
  if (tournament.eventId === null) return;
  const payload = { kind: "update-event", tournamentId: tournament.id } as const;
  Outbox.add(store, { serverId: server.id, payload });
}

/** Updates what shows a tournament's start, apart from its own message. */
export function announceNewStart(ctx: ServerContext, tournament: Tournament): void {
  updateEvent(ctx, tournament);
  organiserOf(ctx, tournament).onMoved?.(ctx, tournament);
}

function detailsOf(t: Translator, guildId: string, tournament: Tournament): EventDetails {
  const { number, channelId, lengthMs, scheduledAtMs } = tournament;
  const startMs = scheduledAtMs ?? 0;
  return {
    name: plainTitle(t, tournament),
    description: dotted(`#${number}`, t("events.listing", { channel: `<#${channelId}>` })),
    location: `https://discord.com/channels/${guildId}/${channelId}`,
    startMs,
    endMs: startMs + (lengthMs ?? KNOCKOUT_LISTED_MS),
  };
}

/** Discord starts an event by itself when its time comes, and then lets nobody move it. */
function changesOf(t: Translator, ctx: ServerContext, tournament: Tournament): EventChanges {
  const details = detailsOf(t, ctx.server.guildId, tournament);
  if (!isAhead(ctx, tournament)) return { name: details.name };
  return tournament.status === "open" ? details : { name: details.name, begun: true };
}

export const EVENT_JOBS: JobKinds = {
  "create-event": {
    request(ctx, { tournamentId }, { t, job }) {
      const tournament = Tournaments.get(ctx.store, tournamentId);
      const { guildId } = ctx.server;
      const details = detailsOf(t, guildId, tournament);
      const again = job.sending || job.failures > 0;
      if (tournament.status === "open" && isAhead(ctx, tournament))
        return { kind: "create-event", guildId, details, again };
      // It is too late to make one, but one that an earlier try made has to be kept in step.
      return again ? { kind: "find-event", guildId, details } : undefined;
    },
    onDone(ctx, { tournamentId, asked }, result) {
      if (!result.ok || !result.messageId) return;
      const before = Tournaments.get(ctx.store, tournamentId);
      const listed = Tournaments.change(ctx.store, before, { eventId: result.messageId });
      if (stateOf(listed) !== asked) updateEvent(ctx, listed);
    },
  },
  "update-event": {
    request(ctx, { tournamentId }, { t }) {
      const tournament = Tournaments.get(ctx.store, tournamentId);
      const { eventId } = tournament;
      if (eventId === null) return undefined;
      const event = { guildId: ctx.server.guildId, eventId };
      return isCurrent(tournament)
        ? { kind: "edit-event", ...event, changes: changesOf(t, ctx, tournament) }
        : { kind: "delete-event", ...event };
    },
    onDone(ctx, { tournamentId }, result) {
      const tournament = Tournaments.get(ctx.store, tournamentId);
      // One that an admin has deleted stays deleted.
      if (!result.ok && result.status === 404)
        Tournaments.change(ctx.store, tournament, { eventId: null });
    },
  },
};
