/** A pairing, from its call, through both presses of Ready, to its one result. */

import { redraw, showLive } from "../../core/chat/live-messages/subjects.js";
import type { AppContext, MemberContext, ServerContext } from "../../core/context.js";
import type { MemberCharacter } from "../../core/log/log.js";
import { startMatch } from "../../core/matches/start.js";
import { activeHero } from "../../core/people/hero.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import { type Match, Matches } from "../../core/store/queries/matches.js";
import { Members } from "../../core/store/queries/people.js";
import { MINUTE_MS, SECOND_MS } from "../../core/time.js";
import { bySeat, type Ending } from "../../rules/duel/state.js";
import { foeOf, type Pair, SEATS, type Seat } from "../../rules/fighter.js";
import { withdrawChallengesBy } from "../duels/open-challenges.js";
import { leaveLobby } from "../melees/lobbies.js";
import { isReady, markChanged, pairingSubject, sidesOf, tallyResult, venueOf } from "./field.js";
import { Entrants } from "./queries/entrants.js";
import { type Pairing, Pairings, pairingAwaiting } from "./queries/pairings.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";

export const READY_WITHIN_MS = 90 * SECOND_MS;

/** Longer than the outbox goes on trying, so this is only for a message that could not be drawn. */
export const SHOWN_WITHIN_MS = 15 * MINUTE_MS;

type PairingResult = Pick<Pairing, "result" | "winner"> & { foughtOut?: boolean };

export const NO_RESULT: PairingResult = { result: "void", winner: null };

/** A win for whichever of the two is present, if either is. */
export function walkover(present: Pair<boolean>): PairingResult {
  return { result: "walkover", winner: present[0] ? 0 : present[1] ? 1 : null };
}

/** Stores a result. The loser of a walkover is paused or put out, and so is any seat in `absent`. */
export function closePairing(
  app: AppContext,
  pairing: Pairing,
  outcome: PairingResult,
  absent: readonly Seat[] = [],
): void {
  const { store, nowMs } = app;
  if (pairing.result !== null) throw new Error(`Pairing ${pairing.id} has a result already`);
  Pairings.change(store, pairing, { ...outcome, deadlineAtMs: null, matchId: null });
  tallyResult(app, Pairings.get(store, pairing.id));
  for (const seat of SEATS) {
    const entrant = Entrants.get(store, sidesOf(pairing)[seat]);
    const walkedOver = outcome.result === "walkover" && outcome.winner !== seat;
    const away = entrant.status === "playing" && (walkedOver || absent.includes(seat));
    const status = away ? "away" : entrant.status;
    Entrants.change(store, entrant, { status, freeSinceMs: nowMs });
  }
  redraw(app, pairingSubject(pairing));
  markChanged(app, pairing.tournamentId);
}

function stillPlaying({ store }: AppContext, sides: Pair<number>): Pair<boolean> {
  return bySeat((seat) => Entrants.get(store, sides[seat]).status === "playing");
}

/** Posts a pairing. If one of the two has left, it is a walkover at once and is not posted. */
export function callPairing(ctx: ServerContext, tournament: Tournament, sides: Pair<number>): void {
  const { store, server, nowMs } = ctx;
  const id = Pairings.add(store, {
    serverId: server.id,
    tournamentId: tournament.id,
    firstId: sides[0],
    secondId: sides[1],
    deadlineAtMs: nowMs + SHOWN_WITHIN_MS,
  });
  const playing = stillPlaying(ctx, sides);
  if (playing.includes(false)) {
    closePairing(ctx, Pairings.get(store, id), walkover(playing));
    return;
  }
  showLive(ctx, pairingSubject({ id }), venueOf(tournament));
  // Otherwise someone else's press could draw them into another fight, and cost them this one.
  for (const side of sides) {
    const member = Members.get(store, Entrants.get(store, side).memberId);
    withdrawChallengesBy(ctx, member);
    leaveLobby(ctx, member);
  }
}

/** A void duel is fought again, unless it is void because someone has gone. Without an ending, it was scrapped. */
export function takeDuelResult(
  app: AppContext,
  pairing: Pairing,
  ending: Ending | undefined,
): void {
  if (!ending || ending.kind === "void") {
    const present =
      ending?.cause === "both" ? ([false, false] as const) : stillPlaying(app, sidesOf(pairing));
    closePairing(app, pairing, present.includes(false) ? walkover(present) : NO_RESULT);
    return;
  }
  const { kind, winner, wounded } = ending;
  const outcome = { winner, foughtOut: kind === "draw" || (wounded && kind !== "forfeit") };
  const absent = kind === "forfeit" ? [foeOf(winner)] : [];
  closePairing(app, pairing, { ...outcome, result: winner === null ? "drawn" : "won" }, absent);
}

/** An entrant's active character, which is also stored as the one that they are entered with. */
function participantOf(ctx: ServerContext, entrantId: number): MemberCharacter {
  const { store } = ctx;
  const entrant = Entrants.get(store, entrantId);
  const hero = activeHero(ctx, Members.get(store, entrant.memberId));
  Entrants.change(store, entrant, { characterId: hero.character.id });
  return hero;
}

/** The key of the pairing for which the caller has yet to press Ready, if there is one. */
export function unansweredPairing({ store, member }: MemberContext): number | undefined {
  const pairing = Pairings.find(store, pairingAwaiting(store, member) ?? 0);
  const own =
    pairing && sidesOf(pairing).find((id) => Entrants.get(store, id).memberId === member.id);
  return own && !isReady(pairing, own) ? pairing.id : undefined;
}

/**
 * Says that the caller is ready, and starts the duel if the other is too. Wounds from open combat do
 * not stand in the way, or anyone could keep an entrant from their pairing.
 */
export function pressReady(
  ctx: MemberContext,
  id: number,
): { pairing: Pairing; match?: Match } | Refusal {
  const { store, server, member } = ctx;
  const found = Pairings.find(store, id);
  if (found?.serverId !== server.id) return EXPIRED;
  const sides = sidesOf(found);
  const seat = SEATS.find((each) => Entrants.get(store, sides[each]).memberId === member.id);
  if (seat === undefined) return { refused: "not-your-pairing" };
  if (found.matchId !== null) return { pairing: found, match: Matches.get(store, found.matchId) };
  if (found.result !== null) return { refused: "pairing-over" };
  if (member.matchId !== null) return { refused: "in-duel" };

  const before = [found.firstReady, found.secondReady] as const;
  const [firstReady, secondReady] = bySeat((each) => each === seat || before[each]);
  const pairing = Pairings.change(store, found, { firstReady, secondReady });
  if (!firstReady || !secondReady) {
    redraw(ctx, pairingSubject(pairing));
    return { pairing };
  }
  const tournament = Tournaments.get(store, pairing.tournamentId);
  const match = startMatch(ctx, {
    format: "tournament",
    seats: bySeat((each) => participantOf(ctx, sides[each])),
    channelId: venueOf(tournament),
    level: tournament.level,
    takesOver: pairingSubject(pairing),
  });
  if (isRefusal(match)) return match;
  return {
    pairing: Pairings.change(store, pairing, { matchId: match.id, deadlineAtMs: null }),
    match,
  };
}
