/** What an organiser or a moderator can do to a tournament: start, cancel, remove, and void wins. */

import type { MemberContext, Person, ServerContext } from "../../core/context.js";
import { findMember } from "../../core/people/members.js";
import { displayName } from "../../core/people/names.js";
import { lacks } from "../../core/people/standing.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import { isOutsideChannels } from "../../core/settings/guild-cache.js";
import { Characters } from "../../core/store/queries/people.js";
import { callOff } from "./advance.js";
import { tournamentHere } from "./create.js";
import { entrantIn, removeEntrant } from "./entries.js";
import { fieldOf, isCurrent, recountTallies, redrawTournament, sidesOf } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { organiserOf } from "./organisers.js";
import { storePlaces } from "./prizes.js";
import { Entrants, Pairings, pairingsWon, type Tournament, Tournaments } from "./queries.js";
import { beginTournament } from "./venue.js";

function inCharge(ctx: MemberContext, tournament: Tournament | undefined): Tournament | Refusal {
  if (!tournament) return { refused: "no-tournament" };
  if (!isCurrent(tournament)) return { refused: "tournament-over", number: tournament.number };
  const organises = ctx.member.id === tournament.organiserId && !ctx.member.barred;
  return organises || !lacks(ctx.caller, "ModerateMembers")
    ? tournament
    : { refused: "not-organiser" };
}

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
  return beginTournament(ctx, tournament.id) ? tournament : { refused: "too-few-entrants" };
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

/** Returns the name that they were entered under. */
export function removeFromTournament(
  ctx: MemberContext,
  person: Person,
): { name: string | null } | Refusal {
  const tournament = inCharge(ctx, tournamentHere(ctx));
  if (isRefusal(tournament)) return tournament;
  const member = findMember(ctx, person.discordId);
  const entrant = member && entrantIn(ctx, tournament, member);
  if (!entrant || entrant.status === "removed")
    return { refused: "target-not-entered", name: displayName(person.name) };
  const own = tournament.status === "running" && entrantIn(ctx, tournament, ctx.member);
  if (own && own.id !== entrant.id && lacks(ctx.caller, "ModerateMembers"))
    return { refused: "removing-a-rival" };
  removeEntrant(ctx, Entrants.change(ctx.store, entrant, { excluded: true }));
  organiserOf(ctx, tournament).onRevised?.(ctx, tournament);
  return { name: Characters.get(ctx.store, entrant.characterId).name };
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
