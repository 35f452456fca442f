/** The last minutes before the start of a tournament that checks its players in. */

import { type AppContext, type ServerContext, serverContext } from "../../core/context.js";
import { Servers } from "../../core/store/queries/servers.js";
import { MINUTE_MS } from "../../core/time.js";
import { awaitsCheckIn, redrawTournament } from "./field.js";
import { queueReminder, REMINDED_BEFORE_MS } from "./pings.js";
import { checkingInBefore, type Tournament, Tournaments } from "./queries/tournaments.js";
import { announceNewStart } from "./scheduled-event.js";

const LEFT_AFTER_OUTAGE_MS = 5 * MINUTE_MS;

function moveStart(ctx: ServerContext, tournament: Tournament, scheduledAtMs: number): void {
  Tournaments.change(ctx.store, tournament, { scheduledAtMs, dueAtMs: ctx.nowMs });
  announceNewStart(ctx, tournament);
}

/** Lets players join, and pings them. If that is early or late, the start moves to give them the usual time. */
export function openCheckIn(ctx: ServerContext, tournament: Tournament): Tournament {
  const { store, nowMs } = ctx;
  const { id, scheduledAtMs } = tournament;
  const startMs = nowMs + REMINDED_BEFORE_MS;
  if (Math.abs(startMs - (scheduledAtMs ?? 0)) > MINUTE_MS) moveStart(ctx, tournament, startMs);
  queueReminder(ctx, tournament, nowMs);
  redrawTournament(ctx, id);
  return Tournaments.get(store, id);
}

/** Nobody could join during an outage, so no check-in closes just after one. */
export function extendCheckIns(app: AppContext, missedBeforeMs: number): void {
  const startMs = app.nowMs + LEFT_AFTER_OUTAGE_MS;
  for (const tournament of checkingInBefore(app.store, startMs)) {
    const { id, serverId, scheduledAtMs } = tournament;
    if (awaitsCheckIn(tournament) || (scheduledAtMs ?? 0) < missedBeforeMs) continue;
    moveStart(serverContext(app, Servers.get(app.store, serverId)), tournament, startMs);
    redrawTournament(app, id);
  }
}
