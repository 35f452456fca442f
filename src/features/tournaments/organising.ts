/** What an organiser or a moderator can do to a tournament: start, cancel, remove, and void wins. */

import type { MemberContext, Person, ServerContext } from "../../core/context.js";
import { recordAction } from "../../core/people/audit.js";
import { findMember } from "../../core/people/members.js";
import { displayName } from "../../core/people/names.js";
import { lacks } from "../../core/people/standing.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import { isOutsideChannels } from "../../core/settings/guild-cache.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { Characters, type Member, Members } from "../../core/store/queries/people.js";
import { callOff } from "./advance.js";
import { openCheckIn } from "./check-in.js";
import { FURTHEST_START_MS, tournamentHere } from "./create.js";
import { entrantIn, removeEntrant } from "./entries.js";
import {
  awaitsCheckIn,
  fieldOf,
  isCurrent,
  isInSeries,
  markChanged,
  recountTallies,
  redrawTournament,
  sidesOf,
} from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { organiserOf } from "./organisers.js";
import { storePlaces } from "./prizes.js";
import { type EntrantRow, Entrants, entrantRowsOf, exclusionsFrom } from "./queries/entrants.js";
import { Pairings, pairingsWon } from "./queries/pairings.js";
import { seriesKeyOf, type Tournament, Tournaments } from "./queries/tournaments.js";
import { currentWeekOf } from "./series.js";
import { teamKindOf } from "./teams.js";
import { beginTournament } from "./venue.js";

function inCharge(ctx: MemberContext, tournament: Tournament | undefined): Tournament | Refusal {
  if (!tournament) return { refused: "no-tournament" };
  if (!isCurrent(tournament)) return { refused: "tournament-over", number: tournament.number };
  const noModerator = lacks(ctx.caller, "ModerateMembers");
  // Part of a longer event is its moderators' to change, as that event is.
  if (tournament.organisedBy !== null) return noModerator ?? tournament;
  const organises = ctx.member.id === tournament.organiserId && !ctx.member.barred;
  return organises || !noModerator ? tournament : { refused: "not-organiser" };
}

/** One whose check-in has yet to open only opens that, and starts when it ends. */
export function startTournament(
  ctx: MemberContext,
  found: Tournament | undefined,
): Tournament | Refusal {
  const tournament = inCharge(ctx, found);
  if (isRefusal(tournament)) return tournament;
  if (tournament.status !== "open")
    return { refused: "already-started", number: tournament.number };
  const { channels } = ctx.settings;
  if (channels && isOutsideChannels(ctx, tournament.channelId))
    return { refused: "wrong-channel", channels };
  if (awaitsCheckIn(tournament)) return openCheckIn(ctx, tournament);
  if (beginTournament(ctx, tournament.id)) return Tournaments.get(ctx.store, tournament.id);
  const words = teamKindOf(ctx, tournament)?.words;
  return words ? { refused: "too-few-teams", words } : { refused: "too-few-entrants" };
}

/** Cancels a tournament and its weekly series. One that has entrants is left alone until `confirmed`. */
export function cancelTournament(
  ctx: MemberContext,
  found: Tournament | undefined,
  confirmed: boolean,
): { tournament: Tournament; cancelled: boolean } | Refusal {
  const tournament = inCharge(ctx, found);
  if (isRefusal(tournament)) return tournament;
  const cancelled = confirmed || fieldOf(ctx, tournament.id).entrants.length === 0;
  if (cancelled) callOff(ctx, tournament.id, "cancelled");
  return { tournament, cancelled };
}

/** Drops this week, and keeps the series. One that has entrants is left alone until `confirmed`. */
export function skipWeek(
  ctx: MemberContext,
  found: Tournament | undefined,
  confirmed: boolean,
): { tournament: Tournament; next?: Tournament; skipped: boolean } | Refusal {
  const tournament = inCharge(ctx, found);
  if (isRefusal(tournament)) return tournament;
  const { id, number, status, scheduledAtMs } = tournament;
  if (!isInSeries(tournament)) return { refused: "not-a-series" };
  if (status !== "open") return { refused: "already-started", number };
  if ((scheduledAtMs ?? 0) > ctx.nowMs + FURTHEST_START_MS) return { refused: "skipped-too-far" };
  if (!confirmed && fieldOf(ctx, id).entrants.length > 0) return { tournament, skipped: false };
  callOff(ctx, id, "skipped");
  const next = currentWeekOf(ctx, tournament);
  const payload = { kind: "week-skipped", tournamentId: id, nextId: next?.id } as const;
  Outbox.add(ctx.store, { serverId: ctx.server.id, payload });
  return { tournament, next, skipped: true };
}

/** Someone whom an organiser has taken out, or let back in, by the name that they were entered under. */
export interface Removal {
  tournament: Tournament;
  memberId: number;
  name: string | null;
}

function removalOf(ctx: ServerContext, tournament: Tournament, entrant: EntrantRow): Removal {
  const { memberId, characterId } = entrant;
  return { tournament, memberId, name: Characters.get(ctx.store, characterId).name };
}

/** The audit is of moderators, and an ordinary organiser could flood it. */
function audit(
  ctx: MemberContext,
  kind: "remove" | "readmit",
  { number }: Tournament,
  memberId: number,
): void {
  if (!lacks(ctx.caller, "ModerateMembers"))
    recordAction(ctx, { kind, number }, Members.get(ctx.store, memberId));
}

function exclusionsOf(ctx: ServerContext, tournament: Tournament, id?: number): EntrantRow[] {
  return exclusionsFrom(ctx.store, tournament).filter(({ memberId }) => memberId === id);
}

/** Undoes a removal, so that they can press Join. A knockout that has gone on without them stays shut. */
export function readmit(
  ctx: MemberContext,
  found: Tournament,
  memberId: number,
): Removal | Refusal {
  const tournament = inCharge(ctx, found);
  if (isRefusal(tournament)) return tournament;
  const entries = exclusionsOf(ctx, tournament, memberId);
  if (!entries[0]) return EXPIRED;
  for (const entry of entries) {
    Entrants.change(ctx.store, entry, { excluded: false });
    if (entry.tournamentId !== tournament.id) continue;
    if (entry.seed === 0) Entrants.remove(ctx.store, entry);
    else if (TOURNAMENT_FORMATS[tournament.format].canRejoin)
      Entrants.change(ctx.store, entry, { status: "away" });
  }
  markChanged(ctx, tournament.id);
  organiserOf(ctx, tournament).onRevised?.(ctx, tournament);
  audit(ctx, "readmit", tournament, memberId);
  return removalOf(ctx, tournament, entries[0]);
}

/** A member's entry in this week, or else in the latest week of its series that they entered. */
function latestEntryIn(
  ctx: ServerContext,
  tournament: Tournament,
  member: Member,
): EntrantRow | undefined {
  return entrantRowsOf(ctx.store, member.id).findLast(
    ({ tournamentId }) =>
      seriesKeyOf(Tournaments.get(ctx.store, tournamentId)) === seriesKeyOf(tournament),
  );
}

/** For someone who is out already it changes nothing, and its reply offers to let them back in. */
export function removeFromTournament(ctx: MemberContext, person: Person): Removal | Refusal {
  const tournament = inCharge(ctx, tournamentHere(ctx));
  if (isRefusal(tournament)) return tournament;
  const member = findMember(ctx, person.discordId);
  const [earlier] = exclusionsOf(ctx, tournament, member?.id);
  if (earlier) return removalOf(ctx, tournament, earlier);
  const entrant = member && latestEntryIn(ctx, tournament, member);
  if (!entrant || (entrant.status === "removed" && !isInSeries(tournament)))
    return { refused: "target-not-entered", name: displayName(person.name) };
  const own = tournament.status === "running" && entrantIn(ctx, tournament, ctx.member);
  if (own && own.id !== entrant.id && lacks(ctx.caller, "ModerateMembers"))
    return { refused: "removing-a-rival" };
  const excluded = Entrants.change(ctx.store, entrant, { excluded: true });
  if (entrant.tournamentId === tournament.id && entrant.status !== "removed")
    removeEntrant(ctx, excluded);
  organiserOf(ctx, tournament).onRevised?.(ctx, tournament);
  audit(ctx, "remove", tournament, entrant.memberId);
  return removalOf(ctx, tournament, entrant);
}

/**
 * An arena's table is worked out again without the wins. A knockout cannot be fought again, so the
 * winner is disqualified, and their place stays empty. False means that there were no wins.
 */
export function voidTournamentWins(
  ctx: ServerContext,
  entrantId: number,
  loserId: number | undefined,
): boolean {
  const { store } = ctx;
  const wins = pairingsWon(store, entrantId, loserId).map((id) => Pairings.get(store, id));
  if (wins.length === 0) return false;
  const entrant = Entrants.get(store, entrantId);
  const { id, status, format, unpaid } = Tournaments.get(store, entrant.tournamentId);
  if (TOURNAMENT_FORMATS[format].canRejoin) {
    for (const win of wins) Pairings.change(store, win, { result: "void", winner: null });
    recountTallies(ctx, id, new Set(wins.flatMap(sidesOf)));
  } else if (status === "running") removeEntrant(ctx, entrant);
  else Entrants.change(store, entrant, { status: "removed" });

  if (status === "finished") storePlaces(ctx, fieldOf(ctx, id), unpaid);
  redrawTournament(ctx, id);
  const revised = Tournaments.get(store, id);
  organiserOf(ctx, revised).onRevised?.(ctx, revised);
  return true;
}
