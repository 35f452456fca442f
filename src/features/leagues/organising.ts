/** What a moderator can do: create a league, move it and cancel it. */

import { counting } from "../../core/chat/dispatch/args.js";
import { showLive } from "../../core/chat/live-messages/subjects.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import { chosenName } from "../../core/people/names.js";
import { lacks } from "../../core/people/standing.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import { NAME_BYTES, writeText } from "../../core/store/queries/personal-texts.js";
import { DAY_MS } from "../../core/time.js";
import { LEAGUE_WEEKS } from "../../rules/tournaments/league.js";
import { callOff } from "../tournaments/advance.js";
import { clearChannel, isStartInRange, readRequest } from "../tournaments/create.js";
import type { Start } from "../tournaments/starts.js";
import { openEvening } from "./evenings.js";
import { moveLeague } from "./home.js";
import { findLeague, type League, Leagues, latestLeagues, leaguesOrganisedBy } from "./queries.js";
import { eveningOf, leftOutOf, redrawLeague, tableSubject } from "./table.js";

/** The options, as they were typed. */
export interface LeagueRequest {
  name: string;
  start: string;
  weeks?: string;
  roleId?: string;
  crowns: boolean;
  length?: string;
}

/** A league that is yet to be opened. Unless its start is `certain`, that is to be confirmed. */
export interface Draft {
  league: League;
  start: Start;
  certain: boolean;
}

export function latestLeague({ store, server }: ServerContext): League | undefined {
  return latestLeagues(store, server.id, 1)[0];
}

/** The one with this number, or else the latest. */
export function leagueAskedFor(ctx: ServerContext, typed: string | undefined): League | Refusal {
  if (typed === undefined) return latestLeague(ctx) ?? { refused: "no-league" };
  const league = findLeague(ctx.store, ctx.server.id, counting(typed) ?? 0);
  return league ?? { refused: "no-such-league", typed };
}

export function whyNotOrganise({ member, caller }: MemberContext): Refusal | undefined {
  return member.barred ? { refused: "barred" } : lacks(caller, "ModerateMembers");
}

function whyNotCreate(ctx: MemberContext, crowns: boolean): Refusal | undefined {
  const refusal = whyNotOrganise(ctx);
  if (refusal) return refusal;
  const latest = latestLeague(ctx);
  if (latest?.status === "running") return { refused: "league-exists", number: latest.number };
  if (!crowns) return undefined;
  if (ctx.settings.championRole === null) return { refused: "no-champion-role" };
  // The same as for ending a season, which is the other way to hand the role out.
  return lacks(ctx.caller, "ManageGuild");
}

/** Why this channel cannot hold one of a league's evenings. */
function whyNotHere(ctx: MemberContext): Refusal | undefined {
  const read = readRequest(ctx, { format: "arena" }, []);
  return isRefusal(read) ? read : undefined;
}

/** Checks a request, and stores it in place of the caller's earlier draft. A button has no room for it. */
export function draftLeague(
  ctx: MemberContext,
  request: LeagueRequest,
  locales: readonly string[],
): Draft | Refusal {
  const { store, server, member, channelId, nowMs } = ctx;
  const { crowns, length } = request;
  const refusal = whyNotCreate(ctx, crowns);
  if (refusal) return refusal;
  const name = chosenName(request.name);
  if (name === undefined) return { refused: "bad-event-name" };
  const weeks = Number(request.weeks ?? LEAGUE_WEEKS.usual);
  if (!Number.isInteger(weeks) || weeks < LEAGUE_WEEKS.least || weeks > LEAGUE_WEEKS.most)
    return { refused: "bad-weeks" };
  const read = readRequest(
    ctx,
    { format: "arena", start: request.start, length, roleId: request.roleId },
    locales,
  );
  if (isRefusal(read)) return read;
  const { start, lengthMs, roleId = null } = read.terms;
  if (!start || !lengthMs) return EXPIRED;

  const earlier = leaguesOrganisedBy(store, member).find(({ status }) => status === "draft");
  if (earlier) Leagues.remove(store, earlier);
  const id = Leagues.add(store, {
    ...{ channelId, roleId, weeks, lengthMs, crowns },
    nameTextId: writeText(store, earlier?.nameTextId ?? null, name, NAME_BYTES),
    serverId: server.id,
    number: 0,
    status: "draft",
    organiserId: member.id,
    // It tells this draft's Confirm from an earlier one's.
    createdAtMs: Math.max(nowMs, (earlier?.createdAtMs ?? 0) + 1),
    weekIds: [],
  });
  return { league: Leagues.get(store, id), start, certain: read.certain };
}

/** Opens the caller's draft, with its table and its first arena. */
export function openLeague(
  ctx: MemberContext,
  draftedAtMs: number,
  start: Start,
): League | Refusal {
  const { store, member, channelId } = ctx;
  const draft = leaguesOrganisedBy(store, member).find(
    ({ status, createdAtMs }) => status === "draft" && createdAtMs === draftedAtMs,
  );
  if (!draft || Math.abs(start.atMs - start.wallMs) > DAY_MS) return EXPIRED;
  const refusal = whyNotCreate(ctx, draft.crowns) ?? whyNotHere(ctx);
  if (refusal) return refusal;
  if (!isStartInRange(ctx, start)) return { refused: "start-out-of-range", atMs: start.atMs };
  clearChannel(ctx);
  const number = (latestLeague(ctx)?.number ?? 0) + 1;
  const league = openEvening(
    ctx,
    Leagues.change(store, draft, { number, status: "running", channelId }),
    { scheduledAtMs: start.atMs, wallStartMs: start.wallMs },
  );
  showLive(ctx, tableSubject(league), channelId);
  return league;
}

/** The league, if it is running and the caller may change it. */
export function inCharge(ctx: MemberContext, league: League | undefined): League | Refusal {
  return whyNotOrganise(ctx) ?? (league?.status === "running" ? league : { refused: "no-league" });
}

/** Ends it with no champion. The weeks that were played keep their places and prizes. */
export function cancelLeague(ctx: ServerContext, league: League): League {
  const cancelled = Leagues.change(ctx.store, league, {
    status: "cancelled",
    dueAtMs: null,
    ...leftOutOf(ctx, league),
  });
  callOff(ctx, eveningOf(ctx, league).id, "cancelled");
  redrawLeague(ctx, league);
  return cancelled;
}

export function moveLeagueHere(ctx: MemberContext, found: League): League | Refusal {
  const league = inCharge(ctx, found);
  if (isRefusal(league)) return league;
  const { status, number } = eveningOf(ctx, league);
  const refusal =
    status === "open" ? whyNotHere(ctx) : ({ refused: "already-started", number } as const);
  if (refusal) return refusal;
  clearChannel(ctx);
  return moveLeague(ctx, league, ctx.channelId, "cancelled");
}
