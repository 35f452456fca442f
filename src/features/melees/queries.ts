import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { ServerContext } from "../../core/context.js";
import { dueKeys, type Rows, rowsOf } from "../../core/store/rows.js";
import type { Store } from "../../core/store/store.js";
import { param } from "../../core/store/store.js";
import { lobbies, lobbySeats } from "./schema.js";

export type Lobby = Readonly<typeof lobbies.$inferSelect>;
type LobbySeat = Readonly<typeof lobbySeats.$inferSelect>;

export const Lobbies: Rows<Lobby, typeof lobbies.$inferInsert> = rowsOf(lobbies);
export const LobbySeats: Rows<LobbySeat, typeof lobbySeats.$inferInsert> = rowsOf(lobbySeats);

const byNumber = Lobbies.where(
  and(eq(lobbies.serverId, param("serverId")), eq(lobbies.number, param("number"))),
);

export function lobbyNumbered({ store, server }: ServerContext, number: number): Lobby | undefined {
  return byNumber(store, { serverId: server.id, number })[0];
}

const byChannel = Lobbies.where(
  and(sql`${lobbies.expiresAtMs} > ${param("nowMs")}`, eq(lobbies.channelId, param("channelId"))),
  lobbies.expiresAtMs,
);

export function openLobbiesIn(store: Store, channelId: string, nowMs: number): Lobby[] {
  return byChannel(store, { channelId, nowMs });
}

const byLobby = LobbySeats.where(eq(lobbySeats.lobbyId, param("lobbyId")), lobbySeats.id);

/** In the order in which they joined. */
export function seatsIn(store: Store, lobbyId: number): LobbySeat[] {
  return byLobby(store, { lobbyId });
}

const byMember = LobbySeats.where(eq(lobbySeats.memberId, param("memberId")));

export function lobbySeatOf(store: Store, memberId: number): LobbySeat | undefined {
  return byMember(store, { memberId })[0];
}

const expired = dueKeys(lobbies, lobbies.expiresAtMs);

export function expiredLobbies(store: Store, nowMs: number, limit: number): Lobby[] {
  return expired(store, nowMs, limit).map((id) => Lobbies.get(store, id));
}

const byServer = Lobbies.where(
  and(isNotNull(lobbies.expiresAtMs), sql`+${lobbies.serverId} = ${param("serverId")}`),
  lobbies.expiresAtMs,
);

/** The oldest first. The plus keeps SQLite to the index of open lobbies, which are few. */
export function openLobbiesOf(store: Store, serverId: number): Lobby[] {
  return byServer(store, { serverId });
}
