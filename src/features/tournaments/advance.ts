/** Moving a tournament on after each result, and the ways in which it ends. */

import { showLive } from "../../core/chat/live-messages/subjects.js";
import { go } from "../../core/chat/views/navigation.js";
import type { ServerContext } from "../../core/context.js";
import { catalogWords } from "../../core/matches/duel.js";
import type { DuelFormat } from "../../core/matches/format.js";
import { friendly, ranked } from "../duels/formats.js";
import {
  type Field,
  fieldOf,
  freeEntrants,
  markChanged,
  podiumSubject,
  redrawTournament,
  venueOf,
} from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { organiserOf } from "./organisers.js";
import { callPairing, closePairing, NO_RESULT, takeDuelResult } from "./pairings.js";
import { countField, storePlaces } from "./prizes.js";
import { entrantInDuel } from "./queries/entrants.js";
import { pairingFoughtAs } from "./queries/pairings.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";
import { updateEvent } from "./scheduled-event.js";
import { continueSeries } from "./series.js";
import { teamKindOf } from "./teams.js";
import { closeWaitingList } from "./waiting-list.js";

type CalledOff = Exclude<Tournament["status"], "open" | "running" | "finished">;

function close(
  ctx: ServerContext,
  tournament: Tournament,
  changes: Partial<Tournament>,
): Tournament {
  const ended = { endedAtMs: ctx.nowMs, dueAtMs: null, threadDueAtMs: null };
  Tournaments.change(ctx.store, tournament, { ...ended, ...changes });
  closeWaitingList(ctx, tournament);
  updateEvent(ctx, tournament);
  redrawTournament(ctx, tournament.id);
  return Tournaments.get(ctx.store, tournament.id);
}

function finishTournament(ctx: ServerContext, field: Field): void {
  const { tournament } = field;
  const unpaid = countField(ctx, field);
  storePlaces(ctx, field, unpaid);
  const ended = close(ctx, tournament, { status: "finished", unpaid });
  // Its own message is far up the channel by now, or outside the thread that the players are in.
  showLive(ctx, podiumSubject(tournament), venueOf(tournament));
  continueSeries(ctx, ended);
  organiserOf(ctx, ended).onEnded?.(ctx, ended);
}

/** Ends a tournament without places. Duels that have begun are fought to their end, as ranked duels. */
export function callOff(ctx: ServerContext, id: number, status: CalledOff): void {
  const { tournament, open } = fieldOf(ctx, id);
  for (const pairing of open) closePairing(ctx, pairing, NO_RESULT);
  const ended = close(ctx, tournament, { status });
  // Stopped before its start, it is one whose creation Discord never showed.
  const unseen =
    status === "stopped" &&
    tournament.status === "open" &&
    ctx.nowMs < (tournament.scheduledAtMs ?? Infinity);
  if (!unseen) continueSeries(ctx, ended);
  organiserOf(ctx, ended).onEnded?.(ctx, ended);
}

/** Calls every pairing that can be called, and finishes the tournament if it is over. */
export function advanceTournament(ctx: ServerContext, id: number): void {
  for (;;) {
    const field = fieldOf(ctx, id);
    const { tournament } = field;
    if (tournament.status !== "running" || tournament.threadDueAtMs !== null) return;
    const format = TOURNAMENT_FORMATS[tournament.format];
    if (format.isOver(ctx, field)) {
      finishTournament(ctx, field);
      return;
    }
    // A walkover is settled at once, and can make the next round's pairing possible.
    const pairs = format.pairs(ctx, field, freeEntrants(ctx, field));
    if (pairs.length === 0) return;
    for (const sides of pairs) callPairing(ctx, tournament, sides);
    markChanged(ctx, id);
  }
}

/** A ranked duel at the level of its tournament, which is told how it ended. */
export const tournamentDuel: DuelFormat = {
  ...ranked,
  words: catalogWords("tournament"),
  leadsTo: (t) => go(t, "tournament"),
  byChallenge: false,
  setup: friendly.setup,
  plainGear: () => true,
  bannerOf(ctx, duel, memberId) {
    const entrant = ctx.server.watchesRoles ? entrantInDuel(ctx.store, duel, memberId) : undefined;
    if (!entrant?.team) return undefined;
    const tournament = Tournaments.get(ctx.store, entrant.tournamentId);
    return teamKindOf(ctx, tournament)?.nameOf(ctx, entrant.team);
  },
  onEnded(ctx, matchId, ending) {
    // There is none if the pairing was settled otherwise, or its tournament was called off.
    const pairing = pairingFoughtAs(ctx.store, matchId);
    if (!pairing) return;
    takeDuelResult(ctx, pairing, ending);
    advanceTournament(ctx, pairing.tournamentId);
  },
};
