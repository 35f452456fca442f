/**
 * What the passing of time does to a tournament and its pairings.
 *
 * A pairing's clock has the phases of a turn's, so that nobody loses to a message that they could not
 * see: it starts when the message arrives, and at its end the message is checked to be still there.
 */

import { redraw } from "../../core/chat/live-messages/subjects.js";
import { type AppContext, type ServerContext, serverContext } from "../../core/context.js";
import type { Attempt } from "../../core/feature.js";
import { isOutsideChannels } from "../../core/settings/guild-cache.js";
import { findLiveMessage } from "../../core/store/queries/live-messages.js";
import { Matches } from "../../core/store/queries/matches.js";
import { Servers } from "../../core/store/queries/servers.js";
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../../core/time.js";
import { advanceTournament, callOff } from "./advance.js";
import { extendCheckIns, openCheckIn } from "./check-in.js";
import {
  awaitsCheckIn,
  isPastClosing,
  markChanged,
  pairingSubject,
  redrawTournament,
  tournamentSubject,
} from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import {
  closePairing,
  NO_RESULT,
  READY_WITHIN_MS,
  SHOWN_WITHIN_MS,
  takeDuelResult,
  walkover,
} from "./pairings.js";
import { passReminder } from "./pings.js";
import { entrantsOf } from "./queries/entrants.js";
import { openPairingsOf, type Pairing, Pairings } from "./queries/pairings.js";
import {
  dueTournaments,
  runningTournaments,
  type Tournament,
  Tournaments,
} from "./queries/tournaments.js";
import { offerEvent } from "./scheduled-event.js";
import { POST_CHECKED_AFTER_MS } from "./series.js";
import { beginTournament, settleVenue } from "./venue.js";

const CHECKED_WITHIN_MS = 10 * SECOND_MS;

/** A little under a tick, so that a running tournament is looked at on every one. */
const STEP_MS = SECOND_MS / 2;

const TOURNAMENTS_A_TICK = 5;

/** One that cannot even be stopped would otherwise stay first in line, ahead of every server's. */
const STUCK_PUT_OFF_MS = MINUTE_MS;

/** After an outage, a start that is later than this is given up: its players have gone. */
const LATEST_START_MS = HOUR_MS;

export function onPairingShown({ store, nowMs }: AppContext, pairing: Pairing): void {
  if (pairing.deadlineAtMs === null) return;
  if (pairing.checking) Pairings.change(store, pairing, { deadlineAtMs: nowMs });
  else if (!pairing.shown)
    Pairings.change(store, pairing, { shown: true, deadlineAtMs: nowMs + READY_WITHIN_MS });
}

/** It is posted again, with its ping and all of its time. */
export function onPairingDeleted({ store, nowMs }: AppContext, pairing: Pairing): void {
  if (pairing.deadlineAtMs === null) return;
  Pairings.change(store, pairing, {
    shown: false,
    checking: false,
    deadlineAtMs: nowMs + SHOWN_WITHIN_MS,
  });
}

function passPairingClock(ctx: ServerContext, tournament: Tournament, pairing: Pairing): void {
  const { store, nowMs } = ctx;
  const { result, matchId, deadlineAtMs, shown, checking } = pairing;
  if (result !== null) return;
  if (matchId !== null) {
    // Only a match that was scrapped ends without saying so.
    if (Matches.find(store, matchId)?.status !== "live") takeDuelResult(ctx, pairing, undefined);
  } else if (isPastClosing(ctx, tournament)) closePairing(ctx, pairing, NO_RESULT);
  else if (nowMs < (deadlineAtMs ?? 0)) return;
  else if (!shown) callOff(ctx, tournament.id, "stopped");
  else if (checking)
    closePairing(ctx, pairing, walkover([pairing.firstReady, pairing.secondReady]));
  else {
    Pairings.change(store, pairing, { checking: true, deadlineAtMs: nowMs + CHECKED_WITHIN_MS });
    redraw(ctx, pairingSubject(pairing));
  }
}

/** After an outage, its players get all of their time again. */
function restartPairingClock(app: AppContext, pairing: Pairing): void {
  if (pairing.deadlineAtMs === null) return;
  const deadlineAtMs = app.nowMs + (pairing.shown ? READY_WITHIN_MS : SHOWN_WITHIN_MS);
  Pairings.change(app.store, pairing, { deadlineAtMs, checking: false });
  if (pairing.firstReady || pairing.secondReady) redraw(app, pairingSubject(pairing));
}

/** Posts it again if it has no message, as after an outage at Discord that outlasted the retries. */
function awaitStart(ctx: ServerContext, tournament: Tournament, startMs: number): void {
  const { store, nowMs } = ctx;
  const unposted = findLiveMessage(store, tournamentSubject(tournament))?.messageId === null;
  const nextMs = passReminder(ctx, tournament) ?? startMs;
  const dueAtMs = unposted ? Math.min(nextMs, nowMs + POST_CHECKED_AFTER_MS) : nextMs;
  offerEvent(ctx, tournament);
  Tournaments.change(store, tournament, { dueAtMs });
  if (unposted) redrawTournament(ctx, tournament.id);
}

function passStart(ctx: ServerContext, tournament: Tournament): void {
  const { store, nowMs, guildCache, settings } = ctx;
  const { id, scheduledAtMs, channelId } = tournament;
  if (scheduledAtMs === null || nowMs > scheduledAtMs + LATEST_START_MS) callOff(ctx, id, "lapsed");
  else if (awaitsCheckIn(tournament) && nowMs >= (tournament.remindAtMs ?? 0))
    passStart(ctx, openCheckIn(ctx, tournament));
  else if (nowMs < scheduledAtMs) awaitStart(ctx, tournament, scheduledAtMs);
  // Just after a login it cannot yet be told whether `channels` covers this one.
  else if (!guildCache && settings.channels?.includes(channelId) === false)
    Tournaments.change(store, tournament, { dueAtMs: nowMs + STEP_MS });
  else if (isOutsideChannels(ctx, channelId)) callOff(ctx, id, "left out");
  else if (!beginTournament(ctx, id)) callOff(ctx, id, "too few");
}

/** A quick test for possible pairings, which spares most ticks of a big arena from reading its history. */
function mayAdvance({ store }: ServerContext, tournament: Tournament): boolean {
  const paired = 2 * openPairingsOf(store, tournament).length;
  const playing = entrantsOf(store, tournament).filter(({ status }) => status === "playing");
  return (
    paired === 0 || playing.length - paired >= TOURNAMENT_FORMATS[tournament.format].fewestToPair
  );
}

function passTime(ctx: ServerContext, tournament: Tournament): void {
  const { store, nowMs } = ctx;
  const { id, threadDueAtMs, dueAtMs, closesAtMs } = tournament;
  Tournaments.change(store, tournament, { dueAtMs: nowMs + STEP_MS });
  if (threadDueAtMs !== null && nowMs >= threadDueAtMs) settleVenue(ctx, id, null);
  for (const pairing of openPairingsOf(store, tournament))
    passPairingClock(ctx, tournament, Pairings.get(store, pairing.id));
  if (mayAdvance(ctx, tournament)) advanceTournament(ctx, id);
  const justClosed = isPastClosing(ctx, tournament) && (dueAtMs ?? 0) - STEP_MS < (closesAtMs ?? 0);
  if (justClosed || Tournaments.get(store, id).stale) markChanged(ctx, id);
}

/** The tick. A tournament that throws is stopped, to free its channel. True means that more are due. */
export function passTournamentClocks(app: AppContext, attempt: Attempt): boolean {
  const { store, nowMs } = app;
  const due = dueTournaments(store, nowMs, TOURNAMENTS_A_TICK);
  for (const id of due) {
    const tournament = Tournaments.get(store, id);
    const ctx = serverContext(app, Servers.get(store, tournament.serverId));
    const pass = tournament.status === "open" ? passStart : passTime;
    const passed =
      attempt("a tournament's clock", () => pass(ctx, tournament)) ||
      attempt("stopping a tournament", () => callOff(ctx, id, "stopped"));
    if (!passed) Tournaments.change(store, tournament, { dueAtMs: nowMs + STUCK_PUT_OFF_MS });
  }
  return due.length === TOURNAMENTS_A_TICK;
}

/** After an outage, gives each arena back the time that it lost, and restarts each pairing's clock. */
export function creditTournaments(app: AppContext): void {
  const { store, nowMs } = app;
  extendCheckIns(app, nowMs - LATEST_START_MS);
  for (const tournament of runningTournaments(store)) {
    const { id, dueAtMs, closesAtMs, threadDueAtMs } = tournament;
    const ranAtMs = Math.max((dueAtMs ?? nowMs) - STEP_MS, tournament.startedAtMs ?? 0);
    const credited = (atMs: number | null): number | null =>
      atMs === null ? null : atMs + nowMs - ranAtMs;
    Tournaments.change(store, tournament, {
      closesAtMs: credited(closesAtMs),
      threadDueAtMs: credited(threadDueAtMs),
      dueAtMs: nowMs + STEP_MS,
    });
    for (const pairing of openPairingsOf(store, tournament)) restartPairingClock(app, pairing);
    redrawTournament(app, id);
  }
}
