/** What an organiser or a moderator can do to a tournament: start, cancel, remove, and void wins. */

import type { MemberContext, Person, ServerContext } from "../../core/context.js";
import { findMember } from "../../core/people/members.js";
import { displayName } from "../../core/people/names.js";
import { lacks } from "../../core/people/standing.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import { isOutsideChannels } from "../../core/settings/guild-cache.js";
import { Characters } from "../../core/store/queries/people.js";
import { opponentIn, winnerOf } from "../../rules/tournaments/games.js";
import { callOff } from "./advance.js";
import { tournamentHere } from "./create.js";
import { entrantIn, removeEntrant } from "./entries.js";
import { fieldOf, gameOf, isCurrent, recountTallies, redrawTournament, sidesOf } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { storePlaces } from "./prizes.js";
import {
  type EntrantRow,
  Entrants,
  entrantRowsOf,
  type Pairing,
  Pairings,
  pairingsOf,
  type Tournament,
  Tournaments,
} from "./queries.js";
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
  removeEntrant(ctx, entrant);
  return { name: Characters.get(ctx.store, entrant.characterId).name };
}

interface TournamentWins {
  entrant: EntrantRow;
  wins: Pairing[];
}

/** The duels that a member has won, over anyone or over one rival, in each tournament that counts. */
export function tournamentWins(
  ctx: ServerContext,
  winnerId: number,
  loserId: number | undefined,
): TournamentWins[] {
  return entrantRowsOf(ctx.store, winnerId).flatMap((entrant) => {
    const { tournament, entrants } = fieldOf(ctx, entrant.tournamentId);
    const counts = tournament.status === "running" || tournament.status === "finished";
    if (!counts || entrant.status === "removed") return [];
    const loser = entrants.find(({ memberId }) => memberId === loserId);
    const wins = pairingsOf(ctx.store, tournament).filter((pairing) => {
      const game = gameOf(pairing);
      if (game.result !== "won" || winnerOf(game) !== entrant.id) return false;
      return loserId === undefined || opponentIn(game, entrant.id) === loser?.id;
    });
    return wins.length > 0 ? [{ entrant, wins }] : [];
  });
}

/**
 * An arena's table is worked out again without the wins. A knockout cannot be fought again, so the
 * winner is disqualified, and their place stays empty.
 */
export function voidTournamentWins(ctx: ServerContext, { entrant, wins }: TournamentWins): void {
  const { store } = ctx;
  const { id, status, format, unpaid } = Tournaments.get(store, entrant.tournamentId);
  if (TOURNAMENT_FORMATS[format].canRejoin) {
    for (const win of wins) Pairings.change(store, win, { result: "void", winner: null });
    recountTallies(ctx, id, new Set(wins.flatMap(sidesOf)));
  } else if (status === "running") removeEntrant(ctx, entrant);
  else Entrants.change(store, entrant, { status: "removed" });

  if (status === "finished") storePlaces(ctx, fieldOf(ctx, id), unpaid);
  redrawTournament(ctx, id);
}
