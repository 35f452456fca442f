/** Opening a tournament, and in a weekly series the next as each one ends. */

import { showLive } from "../../core/chat/live-messages/subjects.js";
import type { ServerContext } from "../../core/context.js";
import { isOutsideChannels } from "../../core/settings/guild-cache.js";
import { NAME_BYTES, writeText } from "../../core/store/queries/personal-texts.js";
import { atWallClock, DAY_MS, HOUR_MS, wallClockMs } from "../../core/time.js";
import {
  awaitsCheckIn,
  fieldOf,
  isInSeries,
  redrawTournament,
  tournamentSubject,
} from "./field.js";
import { reminderTime } from "./pings.js";
import {
  currentTournamentsOf,
  lastTournamentNumber,
  seriesKeyOf,
  type Tournament,
  Tournaments,
} from "./queries/tournaments.js";
import { announceNewStart, offerEvent } from "./scheduled-event.js";

/** After this many in a row, a series has been abandoned, and would hold its channel for ever. */
const MOST_WEEKS_MISSED = 3;

/** One that nobody starts gives up its channel after this long. */
const UNSTARTED_LAPSES_MS = DAY_MS;

/** One that Discord would not take is posted again after this long, until its start. */
export const POST_CHECKED_AFTER_MS = HOUR_MS;

/** It must not change, since a stored name is erased by writing over it in place. */
export const TOURNAMENT_NAME_BYTES = 2 * NAME_BYTES;

type TournamentPlan = Pick<
  Tournament,
  | "format"
  | "organiserId"
  | "channelId"
  | "level"
  | "lengthMs"
  | "finalWins"
  | "weekly"
  | "scheduledAtMs"
  | "wallStartMs"
  | "weeksMissed"
  | "byMember"
> &
  Partial<
    Pick<
      Tournament,
      "name" | "roleId" | "teams" | "organisedBy" | "seriesId" | "stage" | "checksIn"
    >
  >;

/** Opens a tournament for entries, and has it posted. */
export function openTournament(ctx: ServerContext, plan: TournamentPlan): Tournament {
  const { store, server, nowMs } = ctx;
  const { format, organiserId, byMember, channelId, level, lengthMs, finalWins } = plan;
  const { weekly, scheduledAtMs, wallStartMs, weeksMissed } = plan;
  const { name, roleId = null, teams = null, organisedBy = null, seriesId = null } = plan;
  const { stage = null, checksIn = false } = plan;
  const remindAtMs = reminderTime(nowMs, scheduledAtMs, checksIn);
  const id = Tournaments.add(store, {
    remindAtMs,
    ...{ roleId, teams, organisedBy, seriesId, stage, checksIn },
    nameTextId: name ? writeText(store, null, name, TOURNAMENT_NAME_BYTES) : null,
    ...{ format, organiserId, byMember, channelId, level, lengthMs, finalWins },
    ...{ weekly, scheduledAtMs, wallStartMs, weeksMissed },
    createdAtMs: nowMs,
    serverId: server.id,
    number: lastTournamentNumber(store, server.id) + 1,
    status: "open",
    dueAtMs:
      scheduledAtMs === null
        ? nowMs + UNSTARTED_LAPSES_MS
        : Math.min(remindAtMs ?? scheduledAtMs, nowMs + POST_CHECKED_AFTER_MS),
  });
  showLive(ctx, tournamentSubject({ id }), channelId);
  offerEvent(ctx, Tournaments.get(store, id));
  return Tournaments.get(store, id);
}

/** Its start on the server's clock. One that was started by hand repeats at the time that it began. */
function wallStartOf({ settings }: ServerContext, tournament: Tournament): number | null {
  const atMs = tournament.scheduledAtMs ?? tournament.startedAtMs;
  return tournament.wallStartMs ?? (atMs && wallClockMs(settings.timeZone, atMs));
}

function whySeriesEnds(
  ctx: ServerContext,
  { status, channelId }: Tournament,
  weeksMissed: number,
): Tournament["seriesEnded"] {
  if (status === "cancelled") return "cancelled";
  if (isOutsideChannels(ctx, channelId)) return "channel";
  return weeksMissed >= MOST_WEEKS_MISSED ? "unplayed" : null;
}

/** The same time on the server's clock, a week on. A week that has already gone by is skipped. */
export function weekAfter(
  ctx: ServerContext,
  ended: Tournament,
): Pick<Tournament, "scheduledAtMs" | "wallStartMs"> {
  const { timeZone } = ctx.settings;
  // One that had no start, and never began, repeats at the time that it was created.
  let wallStartMs = wallStartOf(ctx, ended) ?? wallClockMs(timeZone, ended.createdAtMs);
  do wallStartMs += 7 * DAY_MS;
  while (atWallClock(timeZone, wallStartMs) <= ctx.nowMs);
  return { wallStartMs, scheduledAtMs: atWallClock(timeZone, wallStartMs) };
}

/** The week of its series that is open or running, if there is one. */
export function currentWeekOf(
  { store, server }: ServerContext,
  week: Tournament,
): Tournament | undefined {
  return currentTournamentsOf(store, server.id).find(
    (each) => seriesKeyOf(each) === seriesKeyOf(week),
  );
}

/** Opens next week's tournament, or ends the series. */
export function continueSeries(ctx: ServerContext, ended: Tournament): void {
  if (!ended.weekly) return;
  const { store } = ctx;
  const missed = ended.status === "stopped" || fieldOf(ctx, ended.id).entrants.length === 0;
  const counted = missed ? ended.weeksMissed + 1 : 0;
  const weeksMissed = ended.status === "skipped" ? ended.weeksMissed : counted;
  const seriesEnded = whySeriesEnds(ctx, ended, weeksMissed);
  if (seriesEnded) {
    Tournaments.change(store, ended, { seriesEnded });
    return;
  }
  const { scheduledAtMs, wallStartMs } = weekAfter(ctx, ended);
  openTournament(ctx, {
    ...ended,
    seriesId: seriesKeyOf(ended),
    scheduledAtMs,
    wallStartMs,
    weeksMissed,
  });
}

/**
 * Keeps each series at its time on the clock. This week's stays put if the new zone is past that
 * time, or if its check-in has opened.
 */
export function moveSeriesToZone(before: ServerContext, timeZone: string): void {
  const { store, server, nowMs } = before;
  for (const tournament of currentTournamentsOf(store, server.id)) {
    const wallStartMs = wallStartOf(before, tournament);
    if (!isInSeries(tournament) || wallStartMs === null) continue;
    const atMs = atWallClock(timeZone, wallStartMs);
    const { status, checksIn } = tournament;
    const moves = status === "open" && atMs > nowMs && (!checksIn || awaitsCheckIn(tournament));
    const reminds = checksIn || tournament.remindAtMs !== null;
    const remindAtMs = reminds ? reminderTime(nowMs, atMs, checksIn) : null;
    const start = moves ? { scheduledAtMs: atMs, remindAtMs, dueAtMs: nowMs } : {};
    Tournaments.change(store, tournament, { wallStartMs, ...start });
    if (!moves) continue;
    redrawTournament(before, tournament.id);
    announceNewStart(before, tournament);
  }
}
