/** Reading a match and its seats. */

import type { Setup } from "../../rules/duel/setup.js";
import type { DuelState } from "../../rules/duel/state.js";
import type { Pair } from "../../rules/fighter.js";
import type { AppContext, ServerContext } from "../context.js";
import type { MemberCharacter } from "../log/log.js";
import {
  findMatch,
  type Match,
  Matches,
  potionsChosen,
  type SeatRow,
  Seats,
  seatRows,
} from "../store/queries/matches.js";
import type { OwnedItem } from "../store/queries/people.js";
import { Characters, itemsOf, type Member, Members } from "../store/queries/people.js";

export type { Match };

/** A match with the setup and state of its engine. One that was too damaged to read has neither. */
export type ReadableMatch<
  MatchSetup = NonNullable<Match["setup"]>,
  State = NonNullable<Match["state"]>,
> = Omit<Match, "setup" | "state"> & { setup: MatchSetup; state: State };

export type MatchEnding = NonNullable<ReadableMatch["state"]["ending"]>;

export type Duel = ReadableMatch<Setup, DuelState>;

export function isReadable(match: Match): match is ReadableMatch {
  return match.setup !== null && match.state !== null;
}

export function isDuel(match: Match): match is Duel {
  return match.engine === "duel" && isReadable(match);
}

export function isLive(match: Match): match is ReadableMatch {
  return match.status === "live" && isReadable(match);
}

export function matchNumbered({ store, server }: ServerContext, number: number): Match | undefined {
  return findMatch(store, server.id, number);
}

/** The match that holds a member. */
export function matchOf({ store }: AppContext, { matchId }: Member): Match | undefined {
  return matchId === null ? undefined : Matches.get(store, matchId);
}

/** A member's seat in a match of any size. */
export function seatIn({ store }: AppContext, member: Member, match: Match): SeatRow | undefined {
  return seatRows(store, match.id).find(({ memberId }) => memberId === member.id);
}

/** Finds a member's seat, and notes that they are there. */
export function arrive(app: AppContext, member: Member, match: Match): SeatRow | undefined {
  const seat = seatIn(app, member, match);
  const arrives = seat?.absent && match.status === "live";
  return arrives ? Seats.change(app.store, seat, { absent: false }) : seat;
}

export function holds({ store }: AppContext, match: Match, memberId: number | null): boolean {
  return memberId !== null && Members.get(store, memberId).matchId === match.id;
}

/** Frees one member, if the match holds them, while it goes on. */
export function release({ store }: AppContext, match: Match, memberId: number | null): void {
  const member = Members.find(store, memberId ?? 0);
  if (member?.matchId === match.id) Members.change(store, member, { matchId: null });
}

/** The first two of a list that goes by seat. It throws if either is missing. */
export function pairOf<T>([first, second]: readonly T[]): Pair<T> {
  if (!first || !second) throw new Error("A duel lacks one of its two fighters");
  return [first, second];
}

export function seatsOf({ store }: AppContext, duel: Match): Pair<SeatRow> {
  return pairOf(seatRows(store, duel.id));
}

export function characterIn(
  { store }: AppContext,
  { memberId, characterId }: SeatRow,
): MemberCharacter | undefined {
  if (memberId === null || characterId === null) return undefined;
  return { member: Members.get(store, memberId), character: Characters.get(store, characterId) };
}

/** Both seats' characters, as stored now. The second is undefined for a monster or a shade. */
export function charactersIn(
  app: AppContext,
  seats: Pair<SeatRow>,
): [MemberCharacter, MemberCharacter | undefined] {
  const first = characterIn(app, seats[0]);
  if (!first) throw new Error(`Match ${seats[0].matchId} has no member in its first seat`);
  return [first, characterIn(app, seats[1])];
}

/** The owner of the shade in this seat, if it holds one, with the character that it copies. */
export function shadeIn(
  { store }: AppContext,
  { memberId, characterId }: SeatRow,
): MemberCharacter | undefined {
  if (memberId !== null || characterId === null) return undefined;
  const character = Characters.get(store, characterId);
  return { member: Members.get(store, character.memberId), character };
}

/** The potions in a character's pack that can be drunk in a match. */
export function potionsOf({ store }: ServerContext, characterId: number): OwnedItem[] {
  return itemsOf(store, characterId).filter(({ name }) => name === "healing potion");
}

/**
 * How many of those are free. One that is the move of a round yet to be fought, as it can be for a
 * day in a slow duel, cannot be drunk, sold or chosen in another match.
 */
export function sparePotions(ctx: ServerContext, { member, character }: MemberCharacter): number {
  const owned = potionsOf(ctx, character.id).length;
  return owned && Math.max(0, owned - potionsChosen(ctx.store, member.id, character.id));
}
