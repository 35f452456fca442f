/** `/tournament create`: who may, where, and on what terms. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { chosenName } from "../../core/people/names.js";
import { lacks } from "../../core/people/standing.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import { isOutsideChannels, postingProblem } from "../../core/settings/guild-cache.js";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../core/time.js";
import { readLength } from "../../core/typed/lengths.js";
import { XP_AT_LEVEL } from "../../rules/career.js";
import { callOff } from "./advance.js";
import { isCurrent } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { entrantsOf } from "./queries/entrants.js";
import { hadDuelFoughtOut } from "./queries/pairings.js";
import { latestTournamentIn, organisedSince, type Tournament } from "./queries/tournaments.js";
import { openTournament } from "./series.js";
import { readStart, type Start, type StartReading } from "./starts.js";
import { whyNoTeams } from "./teams.js";

export const TOURNAMENT_LEVELS = { usual: 3, most: XP_AT_LEVEL.length } as const;
export const ARENA_LENGTHS_MS = { least: 10 * SECOND_MS, most: 3 * HOUR_MS } as const;
export const FURTHEST_START_MS = 30 * DAY_MS;

const MEMBERS_FURTHEST_START_MS = DAY_MS;

const UNPLAYED_A_DAY = 3;

const UNJOINED_HOLDS_MS = 15 * MINUTE_MS;

/** One who held a channel for longer than this, and had no duel fought, leaves it to others for as long. */
const LONG_HOLD_MS = HOUR_MS;

/** The options, as they were typed. */
export interface TournamentRequest {
  format: Tournament["format"];
  start?: string;
  length?: string;
  level?: string;
  weekly?: boolean;
  bestOfThree?: boolean;
  name?: string;
  roleId?: string;
  teams?: string;
}

/** The same, as they were read. */
export interface TournamentTerms {
  format: Tournament["format"];
  start: Start | null;
  lengthMs: number | null;
  level: number;
  weekly: boolean;
  bestOfThree: boolean;
  name?: string;
  roleId?: string;
  teams?: string;
}

function startOf(
  { nowMs, settings: { timeZone } }: ServerContext,
  typed: string | undefined,
  locales: readonly string[],
): StartReading | null | Refusal {
  if (typed === undefined) return null;
  return (
    readStart(typed, { nowMs, timeZone, locales }) ?? { refused: "bad-start", typed, timeZone }
  );
}

export function isStartInRange({ nowMs }: ServerContext, { atMs }: Start): boolean {
  return atMs > nowMs && atMs <= nowMs + FURTHEST_START_MS;
}

function lengthOf(request: TournamentRequest): number | null | Refusal {
  const { format, length: typed, bestOfThree } = request;
  const usualMs = TOURNAMENT_FORMATS[format].lengthMs;
  if (usualMs === null) return typed === undefined ? null : { refused: "length-of-knockout" };
  if (bestOfThree) return { refused: "final-of-arena" };
  if (typed === undefined) return usualMs;
  const ms = readLength(typed, MINUTE_MS) ?? 0;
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

/** The tournament that a channel, or a tournament's thread, is about: the latest. */
export function tournamentHere(ctx: MemberContext): Tournament | undefined {
  return latestTournamentIn(ctx.store, ctx.server.id, ctx.channelId);
}

/** A member's tournament that nobody else has joined makes way for anyone's new one. */
function makesWay({ store, nowMs }: ServerContext, tournament: Tournament): boolean {
  const { status, byMember, createdAtMs, organiserId } = tournament;
  return (
    status === "open" &&
    byMember &&
    nowMs - createdAtMs >= UNJOINED_HOLDS_MS &&
    entrantsOf(store, tournament).every(({ memberId }) => memberId === organiserId)
  );
}

/** The limits on an organiser who is no moderator. One that had a duel fought out is not counted. */
function whyMemberMustWait({ store, member, nowMs }: MemberContext): Refusal | undefined {
  const recent = organisedSince(store, member, nowMs - DAY_MS);
  const current = recent.find(isCurrent);
  if (current) return { refused: "organising-another", number: current.number };
  const unplayed = recent
    .filter((tournament) => !hadDuelFoughtOut(store, tournament))
    .map(({ createdAtMs, endedAtMs }) => ({ createdAtMs, endedAtMs: endedAtMs ?? nowMs }));
  const againAtMs = Math.max(
    (unplayed.at(-UNPLAYED_A_DAY)?.endedAtMs ?? -DAY_MS) + DAY_MS,
    ...unplayed
      .filter(({ createdAtMs, endedAtMs }) => endedAtMs - createdAtMs > LONG_HOLD_MS)
      .map(({ endedAtMs }) => endedAtMs + LONG_HOLD_MS),
  );
  return againAtMs > nowMs ? { refused: "organised-unplayed", againAtMs } : undefined;
}

export function whyNotHere(ctx: MemberContext): Refusal | undefined {
  const { member, caller } = ctx;
  if (member.barred) return { refused: "barred" };
  if (ctx.settings.organisers !== "anyone" && lacks(caller, "ModerateMembers"))
    return { refused: "organisers-only" };
  const here = tournamentHere(ctx);
  if (here && isCurrent(here) && !makesWay(ctx, here))
    return { refused: "tournament-exists", number: here.number };
  return lacks(caller, "ModerateMembers") && whyMemberMustWait(ctx);
}

function whyNotOnTerms(ctx: MemberContext, terms: TournamentTerms): Refusal | undefined {
  const { start, weekly } = terms;
  const noTeams = whyNoTeams(ctx, terms);
  if (noTeams) return noTeams;
  const { nowMs, channelId, caller } = ctx;
  const { channels } = ctx.settings;
  if (channels && isOutsideChannels(ctx, channelId)) return { refused: "wrong-channel", channels };
  const why = postingProblem(ctx.guildCache, channelId);
  if (why) return { refused: "cannot-hold-tournament", why };
  if (start && !isStartInRange(ctx, start))
    return { refused: "start-out-of-range", atMs: start.atMs };
  const distant = weekly || (start !== null && start.atMs > nowMs + MEMBERS_FURTHEST_START_MS);
  return distant && lacks(caller, "ModerateMembers")
    ? { refused: "moderators-schedule" }
    : undefined;
}

/** Reads and checks a request, and changes nothing. Unless it is `certain`, its start is to be confirmed. */
export function readRequest(
  ctx: MemberContext,
  request: TournamentRequest,
  locales: readonly string[],
): { terms: TournamentTerms; certain: boolean } | Refusal {
  const refusal = whyNotHere(ctx);
  if (refusal) return refusal;
  const start = startOf(ctx, request.start, locales);
  if (isRefusal(start)) return start;
  const lengthMs = lengthOf(request);
  if (isRefusal(lengthMs)) return lengthMs;
  const level = levelOf(request.level);
  if (isRefusal(level)) return level;
  const name = request.name && chosenName(request.name);
  if (request.name && !name) return { refused: "bad-event-name" };
  // Everyone has @everyone, though Discord lists it among nobody's roles.
  const roleId = request.roleId === ctx.server.guildId ? undefined : request.roleId;
  const { format, weekly = false, bestOfThree = false, teams } = request;
  const terms = { format, start, lengthMs, level, weekly, bestOfThree, name, roleId, teams };
  return whyNotOnTerms(ctx, terms) ?? { terms, certain: start?.certain ?? true };
}

/** Calls off the tournament that `whyNotHere` has found to make way, if there is one. */
export function clearChannel(ctx: MemberContext): void {
  const here = tournamentHere(ctx);
  if (here && isCurrent(here)) callOff(ctx, here.id, "made way");
}

/** Opens a tournament. Its organiser is not entered, since they may only be hosting. */
export function createTournament(ctx: MemberContext, terms: TournamentTerms): Tournament | Refusal {
  const refusal = whyNotHere(ctx) ?? whyNotOnTerms(ctx, terms);
  if (refusal) return refusal;
  clearChannel(ctx);
  const { format, start, lengthMs, level, weekly, name, roleId, teams } = terms;
  return openTournament(ctx, {
    ...{ format, level, lengthMs, weekly, name, roleId, teams },
    channelId: ctx.channelId,
    organiserId: ctx.member.id,
    byMember: lacks(ctx.caller, "ModerateMembers") !== undefined,
    finalWins: terms.bestOfThree ? 2 : 1,
    scheduledAtMs: start?.atMs ?? null,
    wallStartMs: start?.wallMs ?? null,
    weeksMissed: 0,
  });
}
