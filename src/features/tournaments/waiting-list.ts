/** The waiting list of a full tournament. It lasts until the start, after which no seat is freed. */

import type { AppContext, ServerContext } from "../../core/context.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { FIELD_SIZES, fieldOf } from "./field.js";
import { type EntrantRow, Entrants, reservesOf } from "./queries/entrants.js";
import type { Tournament } from "./queries/tournaments.js";

export const MOST_RESERVES = 32;

/** 1 for the next to get a seat. */
export function placeInLine(
  { store }: AppContext,
  tournament: Tournament,
  { id }: EntrantRow,
): number {
  return reservesOf(store, tournament).findIndex((reserve) => reserve.id === id) + 1;
}

export function hasRoomToWait({ store }: AppContext, tournament: Tournament): boolean {
  return tournament.status === "open" && reservesOf(store, tournament).length < MOST_RESERVES;
}

/** Gives a free seat to whoever has waited longest, and tells them. */
export function promoteReserve(ctx: ServerContext, tournamentId: number): void {
  const { store, server } = ctx;
  const { tournament, entrants } = fieldOf(ctx, tournamentId);
  const [next] = reservesOf(store, tournament);
  if (!next || entrants.length >= FIELD_SIZES.most) return;
  Entrants.change(store, next, { status: "playing" });
  const payload = { kind: "seat-freed", tournamentId, memberId: next.memberId } as const;
  Outbox.add(store, { serverId: server.id, payload });
}

export function closeWaitingList({ store }: AppContext, tournament: Tournament): void {
  for (const reserve of reservesOf(store, tournament)) Entrants.remove(store, reserve);
}
