/** Starting a tournament, and finding where its duels go: a thread, or else its channel. */

import { ChannelType } from "discord-api-types/v10";
import { moveLive } from "../../core/chat/live-messages/subjects.js";
import type { ServerContext } from "../../core/context.js";
import { missingPermissions } from "../../core/settings/guild-cache.js";
import type { Subject } from "../../core/store/queries/live-messages.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { SECOND_MS } from "../../core/time.js";
import { advanceTournament, callOff } from "./advance.js";
import { FIELD_SIZES, fieldOf, markChanged, pairingSubject, redrawTournament } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { organiserOf } from "./organisers.js";
import { Entrants } from "./queries/entrants.js";
import type { Pairing } from "./queries/pairings.js";
import type { Tournament } from "./queries/tournaments.js";
import { Tournaments } from "./queries/tournaments.js";
import { announceNewStart } from "./scheduled-event.js";
import { lacksRivalTeam } from "./teams.js";
import { closeWaitingList } from "./waiting-list.js";

const THREAD_WITHIN_MS = 15 * SECOND_MS;

const TAKES_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** The permissions that the bot lacks, for each thing that it can do without. */
export interface Shortfalls {
  thread: string[];
  picture: string[];
}

function takesThreads({ guildCache }: ServerContext, channelId: string): boolean {
  const type = guildCache?.channel(channelId)?.type;
  return type !== undefined && TAKES_THREADS.includes(type);
}

export function shortfallsIn(ctx: ServerContext, channelId: string): Shortfalls {
  const { guildCache } = ctx;
  if (!guildCache?.channel(channelId)) return { thread: [], picture: [] };
  const forThread = ["CreatePublicThreads", "SendMessagesInThreads"] as const;
  return {
    thread: takesThreads(ctx, channelId)
      ? missingPermissions(guildCache, channelId, forThread)
      : [],
    picture: missingPermissions(guildCache, channelId, ["AttachFiles"]),
  };
}

/**
 * Asks for a thread under the tournament's message, unless it is known that none can be made. Just
 * after a login nothing is known, and Discord's answer decides. Returns how long to wait for it.
 */
function askForThread(ctx: ServerContext, tournament: Tournament): number | null {
  const { store, server, nowMs } = ctx;
  const { id, channelId, name } = tournament;
  const possible = takesThreads(ctx, channelId) && shortfallsIn(ctx, channelId).thread.length === 0;
  if (ctx.guildCache && !possible) return null;
  const payload = { kind: "thread", tournamentId: id, named: name !== null } as const;
  Outbox.add(store, { serverId: server.id, payload });
  return nowMs + THREAD_WITHIN_MS;
}

/** With no thread, the pairings go in the channel. An answer that comes after the wait is ignored. */
export function settleVenue(ctx: ServerContext, id: number, threadId: string | null): void {
  const tournament = Tournaments.find(ctx.store, id);
  if (!tournament || tournament.threadDueAtMs === null) return;
  Tournaments.change(ctx.store, tournament, { threadId, threadDueAtMs: null });
  advanceTournament(ctx, id);
  redrawTournament(ctx, id);
}

/** Moves a message that the thread would not take, and all later ones, to the channel. False if it was there. */
export function leaveThread(
  ctx: ServerContext,
  id: number,
  subject: Subject,
  triedChannelId: string,
): boolean {
  const tournament = Tournaments.get(ctx.store, id);
  if (triedChannelId === tournament.channelId) return false;
  Tournaments.change(ctx.store, tournament, { threadId: null });
  moveLive(ctx, subject, tournament.channelId);
  markChanged(ctx, id);
  return true;
}

export function onPairingUnposted(
  ctx: ServerContext,
  pairing: Pairing,
  triedChannelId: string,
): void {
  const { tournamentId, deadlineAtMs } = pairing;
  if (
    deadlineAtMs !== null &&
    !leaveThread(ctx, tournamentId, pairingSubject(pairing), triedChannelId)
  )
    callOff(ctx, tournamentId, "stopped");
}

/** Seeds the entrants and calls the first pairings. False means that there are too few. */
export function beginTournament(ctx: ServerContext, id: number): boolean {
  const { store, nowMs } = ctx;
  const field = fieldOf(ctx, id);
  const { tournament, entrants } = field;
  if (entrants.length < FIELD_SIZES.least || lacksRivalTeam(ctx, field)) return false;
  const { format, lengthMs } = tournament;
  const seeded =
    organiserOf(ctx, tournament).seeded?.(ctx, tournament, entrants) ??
    TOURNAMENT_FORMATS[format].seeded(ctx, entrants);
  if (seeded.length < FIELD_SIZES.least) return false;
  for (const entrant of entrants) if (!seeded.includes(entrant)) Entrants.remove(store, entrant);
  for (const [index, entrant] of seeded.entries())
    Entrants.change(store, entrant, { seed: index + 1, freeSinceMs: nowMs });
  Tournaments.change(store, tournament, {
    status: "running",
    startedAtMs: nowMs,
    closesAtMs: lengthMs === null ? null : nowMs + lengthMs,
    threadDueAtMs: askForThread(ctx, tournament),
    dueAtMs: nowMs,
  });
  closeWaitingList(ctx, tournament);
  if (nowMs < (tournament.scheduledAtMs ?? 0)) announceNewStart(ctx, tournament);
  advanceTournament(ctx, id);
  // With a thread on its way, the first drawing waits for that, and shows the first pairings too.
  if (Tournaments.get(store, id).threadDueAtMs === null) redrawTournament(ctx, id);
  return true;
}
