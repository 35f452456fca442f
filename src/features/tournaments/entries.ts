/** Joining a tournament, and every way of leaving one. */

import type { AppContext, MemberContext, ServerContext } from "../../core/context.js";
import { voidMatch } from "../../core/matches/advance.js";
import { yieldMatch } from "../../core/matches/turns.js";
import { linkedMembers } from "../../core/people/accounts.js";
import { activeHero } from "../../core/people/hero.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import type { Match } from "../../core/store/queries/matches.js";
import { Matches } from "../../core/store/queries/matches.js";
import type { Member } from "../../core/store/queries/people.js";
import { bySeat } from "../../rules/duel/state.js";
import { NEW_TALLY } from "../../rules/tournaments/tally.js";
import { advanceTournament } from "./advance.js";
import type { Field } from "./field.js";
import {
  awaitsCheckIn,
  currentPairing,
  FIELD_SIZES,
  fieldOf,
  isCurrent,
  markChanged,
  sidesOf,
} from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { organiserOf } from "./organisers.js";
import { closePairing, walkover } from "./pairings.js";
import type { EntrantRow } from "./queries/entrants.js";
import {
  Entrants,
  entrantRowsOf,
  entrantsOf,
  exclusionsFrom,
  reservesOf,
  Tallies,
} from "./queries/entrants.js";
import type { Tournament } from "./queries/tournaments.js";
import { Tournaments } from "./queries/tournaments.js";
import { currentWeekOf } from "./series.js";
import { teamKindOf } from "./teams.js";
import { hasRoomToWait, promoteReserve } from "./waiting-list.js";

function entrantsAndReserves({ store }: AppContext, tournament: Tournament): EntrantRow[] {
  return [...entrantsOf(store, tournament), ...reservesOf(store, tournament)];
}

export function entrantIn(
  app: AppContext,
  tournament: Tournament,
  member: Member,
): EntrantRow | undefined {
  return entrantsAndReserves(app, tournament).find(({ memberId }) => memberId === member.id);
}

/** Whether the caller's account has another entrant. One who left counts, or a bad score could be shed. */
function hasLinkedEntrant(ctx: MemberContext, tournament: Tournament): boolean {
  const account = linkedMembers(ctx, ctx.member);
  return entrantsAndReserves(ctx, tournament).some(
    ({ memberId }) => memberId !== ctx.member.id && (account.get(memberId) ?? 0) > ctx.nowMs,
  );
}

/** Whether an organiser has taken the caller, or another user of their account, out of the series. */
function isExcluded(ctx: MemberContext, tournament: Tournament): boolean {
  const account = linkedMembers(ctx, ctx.member);
  return exclusionsFrom(ctx.store, tournament).some(
    ({ memberId }) => memberId === ctx.member.id || (account.get(memberId) ?? 0) > ctx.nowMs,
  );
}

/** A role that has been deleted lets nobody in, rather than everybody. */
function whyNotByRole(ctx: MemberContext, { roleId }: Tournament): Refusal | undefined {
  const { caller, guildCache } = ctx;
  if (roleId === null || caller.roleIds?.includes(roleId)) return undefined;
  const deleted = guildCache !== undefined && !guildCache.role(roleId);
  return deleted ? { refused: "event-role-deleted" } : { refused: "event-role-needed", roleId };
}

export function isKnockedOut(field: Field, { id, status }: EntrantRow): boolean {
  const format = TOURNAMENT_FORMATS[field.tournament.format];
  if (field.tournament.status !== "running" || format.canRejoin) return false;
  return status !== "playing" || format.places(field).has(id);
}

export function joinTournament(ctx: MemberContext, tournament: Tournament): Tournament | Refusal {
  const { store, server, member, nowMs } = ctx;
  const { id: tournamentId, number, status } = tournament;
  if (!isCurrent(tournament))
    return { refused: "tournament-over", number, next: currentWeekOf(ctx, tournament) };
  if (ctx.caller.bot) return { refused: "target-bot" };
  if (member.barred) return { refused: "barred" };
  const [format, field] = [TOURNAMENT_FORMATS[tournament.format], fieldOf(ctx, tournamentId)];
  const earlier = entrantIn(ctx, tournament, member);
  if (earlier?.status === "removed") return { refused: "removed-from-tournament" };
  if (earlier && isKnockedOut(field, earlier)) return { refused: "knocked-out" };
  if (earlier?.status === "playing") return { refused: "already-entered", number };
  const unwelcome = organiserOf(ctx, tournament).whyNotJoin?.(ctx, tournament);
  if (unwelcome) return unwelcome;
  if (awaitsCheckIn(tournament))
    return { refused: "check-in-ahead", atMs: tournament.remindAtMs ?? 0 };
  // Join again only shows a reserve their place.
  if (earlier?.status === "reserve") return tournament;
  if (isExcluded(ctx, tournament)) return { refused: "removed-from-series" };
  const keptOut = !earlier && whyNotByRole(ctx, tournament);
  if (keptOut) return keptOut;
  if (hasLinkedEntrant(ctx, tournament)) return { refused: "account-entered" };
  const full = !earlier && field.entrants.length >= FIELD_SIZES.most;
  if (full && !hasRoomToWait(ctx, tournament)) return { refused: "tournament-full" };
  const seed = status === "open" ? 0 : format.lateSeed(ctx, field);
  if (seed === undefined) return { refused: "entries-closed" };
  const team = earlier?.team ?? teamKindOf(ctx, tournament)?.teamOf(ctx) ?? null;
  if (isRefusal(team)) return team;

  const characterId = activeHero(ctx, member).character.id;
  const entry = { characterId, status: full ? "reserve" : "playing", freeSinceMs: nowMs } as const;
  if (earlier) Entrants.change(store, earlier, entry);
  else {
    const id = Entrants.add(store, {
      serverId: server.id,
      tournamentId,
      memberId: member.id,
      seed,
      team,
      ...entry,
    });
    Tallies.add(store, { id, tally: NEW_TALLY });
  }
  markChanged(ctx, tournamentId);
  advanceTournament(ctx, tournamentId);
  return tournament;
}

/** Takes an entrant out, and gives any waiting rival a walkover. The caller ends a duel that has begun. */
function withdrawEntrant(
  ctx: ServerContext,
  entrant: EntrantRow,
  status: "away" | "removed",
): void {
  const { id, tournamentId } = entrant;
  const field = fieldOf(ctx, tournamentId);
  if (field.tournament.status === "open" && status === "away") Entrants.remove(ctx.store, entrant);
  else Entrants.change(ctx.store, entrant, { status });
  const pairing = currentPairing(field, entrant);
  if (pairing?.matchId === null)
    closePairing(ctx, pairing, walkover(bySeat((seat) => sidesOf(pairing)[seat] !== id)));
  promoteReserve(ctx, tournamentId);
  markChanged(ctx, tournamentId);
}

function duelOf(ctx: ServerContext, entrant: EntrantRow): Match | undefined {
  const matchId = currentPairing(fieldOf(ctx, entrant.tournamentId), entrant)?.matchId;
  return matchId ? Matches.get(ctx.store, matchId) : undefined;
}

/** What leaving would cost that cannot be had back, so that the member is asked first. */
export type LeavingCost = "pairing" | "duel" | "place";

export function leaveTournament(
  ctx: MemberContext,
  tournament: Tournament,
  confirmed: boolean,
): "left" | LeavingCost | Refusal {
  const { number, status, format } = tournament;
  if (!isCurrent(tournament)) return { refused: "tournament-over", number };
  const entrant = entrantIn(ctx, tournament, ctx.member);
  if (entrant?.status !== "playing" && entrant?.status !== "reserve")
    return { refused: "not-entered", number };
  const field = fieldOf(ctx, tournament.id);
  if (isKnockedOut(field, entrant)) return { refused: "knocked-out" };
  const match = duelOf(ctx, entrant);
  if (!confirmed && status === "running" && !TOURNAMENT_FORMATS[format].canRejoin) return "place";
  if (!confirmed && currentPairing(field, entrant)) return match ? "duel" : "pairing";
  withdrawEntrant(ctx, entrant, "away");
  if (match) yieldMatch(ctx, ctx.member, match);
  advanceTournament(ctx, tournament.id);
  return "left";
}

/** Removes an entrant for good. Their duel is voided, so that an organiser cannot cost anyone rating. */
export function removeEntrant(ctx: ServerContext, entrant: EntrantRow): void {
  const match = duelOf(ctx, entrant);
  withdrawEntrant(ctx, entrant, "removed");
  if (match) voidMatch(ctx, match, "moderator");
  advanceTournament(ctx, entrant.tournamentId);
}

/** For a bar or an erasure, each of which ends the member's matches itself, after this. */
export function removeFromTournaments(ctx: ServerContext, member: Member): void {
  for (const entrant of entrantRowsOf(ctx.store, member.id)) {
    const tournament = Tournaments.get(ctx.store, entrant.tournamentId);
    if (!isCurrent(tournament) || entrant.status === "removed") continue;
    // Before the start there is nothing to hold against them, so they can enter afresh.
    withdrawEntrant(ctx, entrant, tournament.status === "open" ? "away" : "removed");
    advanceTournament(ctx, tournament.id);
  }
}
