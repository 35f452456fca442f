/** `/tournament create`: who may, where, and on what terms. */

import { XP_AT_LEVEL } from "../../rules/career.js";
import type { Tournament } from "../../store/queries/tournaments.js";
import { latestTournamentIn } from "../../store/queries/tournaments.js";
import { lacks } from "../people/permissions.js";
import type { Refusal } from "../refusals.js";
import { isRefusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";
import { postingProblem } from "../settings/layout.js";
import { DAY_MS, HOUR_MS, SECOND_MS } from "../time.js";
import { isCurrent } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats/index.js";
import { openTournament } from "./open.js";
import { readStart, readWait } from "./start-time.js";

export const TOURNAMENT_LEVELS = { usual: 3, most: XP_AT_LEVEL.length } as const;
export const ARENA_LENGTHS_MS = { least: 10 * SECOND_MS, most: 3 * HOUR_MS } as const;
export const FURTHEST_START_MS = 30 * DAY_MS;

/** The options, as they were typed. */
export interface TournamentRequest {
  format: Tournament["format"];
  start?: string;
  length?: string;
  level?: string;
  weekly?: boolean;
  bestOfThree?: boolean;
}

function startOf(
  { nowMs, settings: { timeZone } }: Scene,
  typed: string | undefined,
): number | null | Refusal {
  if (typed === undefined) return null;
  const atMs = readStart(typed, nowMs, timeZone);
  if (atMs === undefined) return { refused: "bad-start", typed, timeZone };
  return atMs <= nowMs || atMs > nowMs + FURTHEST_START_MS
    ? { refused: "start-out-of-range", atMs }
    : atMs;
}

function lengthOf({
  format,
  length: typed,
  bestOfThree,
}: TournamentRequest): number | null | Refusal {
  const usualMs = TOURNAMENT_FORMATS[format].lengthMs;
  if (usualMs === null) return typed === undefined ? null : { refused: "length-of-knockout" };
  if (bestOfThree) return { refused: "final-of-arena" };
  if (typed === undefined) return usualMs;
  const ms = readWait(typed.trim().toLowerCase()) ?? 0;
  return ms >= ARENA_LENGTHS_MS.least && ms <= ARENA_LENGTHS_MS.most
    ? ms
    : { refused: "bad-length", typed };
}

function levelOf(typed: string | undefined): number | Refusal {
  if (typed === undefined) return TOURNAMENT_LEVELS.usual;
  const level = Number(typed);
  return Number.isInteger(level) && level >= 1 && level <= TOURNAMENT_LEVELS.most
    ? level
    : { refused: "bad-level", typed };
}

function mayOrganise({ settings, caller }: Visit): boolean {
  return settings.organisers === "anyone" || !lacks(caller, "ModerateMembers");
}

/** The tournament that a channel, or a tournament's thread, is about: the latest. */
export function tournamentHere({ store, server, channelId }: Visit): Tournament | undefined {
  return latestTournamentIn(store, server.id, channelId);
}

export function mayCreateHere(visit: Visit): boolean {
  const here = tournamentHere(visit);
  return mayOrganise(visit) && !(here && isCurrent(here));
}

/** Its organiser is not entered: they may only be hosting. */
export function createTournament(visit: Visit, request: TournamentRequest): Tournament | Refusal {
  const { member, channelId } = visit;
  if (member.barred) return { refused: "barred" };
  if (!mayOrganise(visit)) return { refused: "organisers-only" };
  const here = tournamentHere(visit);
  if (here && isCurrent(here)) return { refused: "tournament-exists", number: here.number };
  const why = postingProblem(visit.layout, channelId);
  if (why) return { refused: "cannot-hold-tournament", why };

  const scheduledAtMs = startOf(visit, request.start);
  if (isRefusal(scheduledAtMs)) return scheduledAtMs;
  const lengthMs = lengthOf(request);
  if (isRefusal(lengthMs)) return lengthMs;
  const level = levelOf(request.level);
  if (isRefusal(level)) return level;
  return openTournament(visit, {
    ...{ channelId, level, lengthMs, scheduledAtMs },
    format: request.format,
    organiserId: member.id,
    finalWins: request.bestOfThree ? 2 : 1,
    weekly: request.weekly ?? false,
  });
}
