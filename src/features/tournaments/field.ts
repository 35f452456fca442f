/** A tournament's rows as the rules take them, and the redrawing of its messages. */

import { redraw } from "../../core/chat/live-messages/subjects.js";
import type { AppContext, ServerContext } from "../../core/context.js";
import type { Subject } from "../../core/store/queries/live-messages.js";
import { Members } from "../../core/store/queries/people.js";
import { SECOND_MS } from "../../core/time.js";
import { waitLeftMs } from "../../rules/brawl.js";
import type { Pair } from "../../rules/fighter.js";
import type { Waiter } from "../../rules/tournaments/arena.js";
import type { Game, Seeding } from "../../rules/tournaments/games.js";
import { type Tally, tallyGames } from "../../rules/tournaments/tally.js";
import { type EntrantRow, entrantsOf, Tallies } from "./queries/entrants.js";
import { calledMembers, openPairingsOf, type Pairing, pairingsOf } from "./queries/pairings.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";

export const FIELD_SIZES = { least: 2, most: 64 } as const;

export interface Field {
  tournament: Tournament;
  /** Once it has started, only those who have a seed. */
  entrants: EntrantRow[];
  /** The pairings that are being awaited or fought. */
  open: Pairing[];
  seedings: Seeding[];
  /** These two read the store when first called. A long arena has thousands of games: use its tallies. */
  games(): Game[];
  tallyOf(entrantId: number): Tally;
}

export function sidesOf({ firstId, secondId }: Pairing): Pair<number> {
  return [firstId, secondId];
}

export function isReady(pairing: Pairing, entrantId: number): boolean {
  return pairing.firstId === entrantId ? pairing.firstReady : pairing.secondReady;
}

export function gameOf(pairing: Pairing): Game {
  const { result, winner, foughtOut, firstReady, secondReady } = pairing;
  return { sides: sidesOf(pairing), result, winner, foughtOut, ready: [firstReady, secondReady] };
}

/** The entrants who have pressed Ready at least once. */
export function whoCame({ entrants, open, tallyOf }: Field): Set<number> {
  return new Set([
    ...entrants.map(({ id }) => id).filter((id) => tallyOf(id).came),
    ...open.flatMap((pairing) => sidesOf(pairing).filter((id) => isReady(pairing, id))),
  ]);
}

/** Works out these entrants' tallies afresh, from all of their games. */
export function recountTallies(
  { store }: AppContext,
  tournamentId: number,
  entrantIds: Iterable<number>,
): void {
  const games = pairingsOf(store, { id: tournamentId }).map(gameOf);
  for (const id of entrantIds) {
    const [row, tally] = [Tallies.find(store, id), tallyGames(games, id)];
    if (row) Tallies.change(store, row, { tally });
    else Tallies.add(store, { id, tally });
  }
}

/** Adds a pairing's result, which has just been stored, to the tallies of its two entrants. */
export function tallyResult(app: AppContext, pairing: Pairing): void {
  const { store } = app;
  for (const id of sidesOf(pairing)) {
    const row = Tallies.find(store, id);
    if (row) Tallies.change(store, row, { tally: tallyGames([gameOf(pairing)], id, row.tally) });
    else recountTallies(app, pairing.tournamentId, [id]);
  }
}

/** As it is stored now. */
export function fieldOf({ store }: AppContext, id: number): Field {
  const tournament = Tournaments.get(store, id);
  const entrants = entrantsOf(store, tournament).filter(({ seed, status }) =>
    tournament.startedAtMs === null ? status !== "removed" : seed > 0,
  );
  let all: Game[] | undefined;
  const games = (): Game[] => (all ??= pairingsOf(store, tournament).map(gameOf));
  const tallies = new Map<number, Tally>();
  return {
    tournament,
    entrants,
    open: openPairingsOf(store, tournament),
    seedings: entrants.map(({ id, seed, status }) => ({
      id,
      seed,
      playing: status === "playing",
    })),
    games,
    tallyOf(id) {
      const tally = tallies.get(id) ?? Tallies.find(store, id)?.tally ?? tallyGames(games(), id);
      tallies.set(id, tally);
      return tally;
    },
  };
}

/** It is taking entries, or being played. */
export function isCurrent({ status }: Tournament): boolean {
  return status === "open" || status === "running";
}

/** Nobody can join it yet. */
export function awaitsCheckIn({ status, checksIn, remindAtMs }: Tournament): boolean {
  return status === "open" && checksIn && remindAtMs !== null;
}

/** A week of a series: one that repeats, or one of several that a feature opens. */
export function isInSeries({ weekly, organisedBy }: Tournament): boolean {
  return weekly || organisedBy !== null;
}

/** The pairing that an entrant is called to, or is fighting. */
export function currentPairing({ open }: Field, { id }: EntrantRow): Pairing | undefined {
  return open.find((pairing) => sidesOf(pairing).includes(id));
}

/** Those who are still playing, and in none of its pairings just now. */
export function unpaired({ entrants, open }: Field): EntrantRow[] {
  const paired = new Set(open.flatMap(sidesOf));
  return entrants.filter(({ id, status }) => status === "playing" && !paired.has(id));
}

/** The unpaired entrants who are in no other fight, and whom no other tournament has called. */
export function freeEntrants({ store, server }: ServerContext, field: Field): EntrantRow[] {
  const called = calledMembers(store, server.id);
  return unpaired(field).filter(
    ({ memberId }) => !called.has(memberId) && Members.get(store, memberId).matchId === null,
  );
}

export function waitersOf({ nowMs }: AppContext, free: readonly EntrantRow[]): Waiter[] {
  return free.map(({ id, freeSinceMs }) => ({ id, waitedMs: nowMs - freeSinceMs }));
}

/** Where its pairings are posted. */
export function venueOf({ threadId, channelId }: Tournament): string {
  return threadId ?? channelId;
}

export function isPastClosing({ nowMs }: AppContext, { closesAtMs }: Tournament): boolean {
  return closesAtMs !== null && nowMs >= closesAtMs;
}

/** Each drawing uploads a picture, and a big arena changes more often than anyone can read it. */
const REDRAWN_EVERY_MS = 3 * SECOND_MS;

export function tournamentSubject({ id }: { id: number }): Subject {
  return { kind: "tournament", subjectId: id };
}

export function podiumSubject({ id }: { id: number }): Subject {
  return { kind: "podium", subjectId: id };
}

export function pairingSubject({ id }: { id: number }): Subject {
  return { kind: "pairing", subjectId: id };
}

export function redrawTournament(app: AppContext, id: number): void {
  const { store, nowMs } = app;
  Tournaments.change(store, Tournaments.get(store, id), { drawnAtMs: nowMs, stale: false });
  redraw(app, tournamentSubject({ id }));
  redraw(app, podiumSubject({ id }));
}

/** If a running tournament was drawn just now, its clock draws it again in a moment. */
export function markChanged(app: AppContext, id: number): void {
  const tournament = Tournaments.get(app.store, id);
  const { status, drawnAtMs } = tournament;
  if (status === "running" && waitLeftMs(app.nowMs, drawnAtMs, REDRAWN_EVERY_MS) > 0)
    Tournaments.change(app.store, tournament, { stale: true });
  else redrawTournament(app, id);
}
