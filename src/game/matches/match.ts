/** Reading a match and its seats. */
import type { Setup } from "../../rules/duel/setup.js";
import type { DuelState } from "../../rules/duel/state.js";
import type { Pair, Seat } from "../../rules/fighter.js";
import { Characters } from "../../store/queries/characters.js";
import {
  findMatch,
  type Match,
  Matches,
  type SeatRow,
  Seats,
  seatRows,
} from "../../store/queries/matches.js";
import { type Member, Members } from "../../store/queries/members.js";
import type { Participant } from "../log.js";
import type { Scene, World } from "../scene.js";

export type { Match };

/** A match of two, unless it was too damaged to read. */
export type Intact = Omit<Match, "setup" | "state"> & { setup: Setup; state: DuelState };

export function isIntact(match: Match): match is Intact {
  return match.engine === "duel" && match.setup !== null && match.state !== null;
}

export function isLive(match: Match): match is Intact {
  return match.status === "live" && isIntact(match);
}

export function matchNumbered({ store, server }: Scene, number: number): Match | undefined {
  return findMatch(store, server.id, number);
}

/** The match that holds a member. */
export function matchOf({ store }: World, { matchId }: Member): Match | undefined {
  return matchId === null ? undefined : Matches.get(store, matchId);
}

/** A member's seat in a match of any size. */
export function seatIn({ store }: World, member: Member, match: Match): SeatRow | undefined {
  return seatRows(store, match.id).find(({ memberId }) => memberId === member.id);
}

/** Finds a member's seat, and notes that they are there. */
export function arrive(world: World, member: Member, match: Match): SeatRow | undefined {
  const seat = seatIn(world, member, match);
  const arrives = seat?.absent && match.status === "live";
  return arrives ? Seats.change(world.store, seat, { absent: false }) : seat;
}

export function seatsOf({ store }: World, match: Match): Pair<SeatRow> {
  const [first, second] = seatRows(store, match.id);
  if (!first || !second) throw new Error(`Match ${match.id} lacks a seat`);
  return [first, second];
}

export function seatOf([first, second]: Pair<SeatRow>, member: Member): Seat | undefined {
  if (first.memberId === member.id) return 0;
  return second.memberId === member.id ? 1 : undefined;
}

export function participantIn(
  { store }: World,
  { memberId, characterId }: SeatRow,
): Participant | undefined {
  if (memberId === null || characterId === null) return undefined;
  return { member: Members.get(store, memberId), character: Characters.get(store, characterId) };
}

/** As they are stored now. The first seat is always a member's, and the bot's is undefined. */
export function participantsIn(
  world: World,
  seats: Pair<SeatRow>,
): [Participant, Participant | undefined] {
  const first = participantIn(world, seats[0]);
  if (!first) throw new Error(`Match ${seats[0].matchId} has no member in its first seat`);
  return [first, participantIn(world, seats[1])];
}

/** The owner of the shade in this seat, if it holds one, with the character that it copies. */
export function shadeIn(
  { store }: World,
  { memberId, characterId }: SeatRow,
): Participant | undefined {
  if (memberId !== null || characterId === null) return undefined;
  const character = Characters.get(store, characterId);
  return { member: Members.get(store, character.memberId), character };
}
