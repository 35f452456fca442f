/** A melee's lobby, from its opening to its match. Waiting in one keeps nobody out of other fights. */

import { redraw, showLive } from "../../core/chat/live-messages/subjects.js";
import type { AppContext, MemberContext, ServerContext } from "../../core/context.js";
import { newcomerSkill } from "../../core/honor/rating.js";
import { startMatch, summon } from "../../core/matches/start.js";
import { isLinked, linkedMembers } from "../../core/people/accounts.js";
import { activeHero, isNewcomer, namedWithOwner } from "../../core/people/hero.js";
import { heldInFight } from "../../core/people/locks.js";
import { unavailable } from "../../core/people/standing.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import type { Subject } from "../../core/store/queries/live-messages.js";
import type { Match } from "../../core/store/queries/matches.js";
import type { Character } from "../../core/store/queries/people.js";
import { type Member, Members } from "../../core/store/queries/people.js";
import { Ratings } from "../../core/store/queries/ratings.js";
import { takeMatchNumbers } from "../../core/store/queries/servers.js";
import { MINUTE_MS } from "../../core/time.js";
import { sum } from "../../rules/dice.js";
import type { MonsterName } from "../../rules/duel/monsters.js";
import { commitmentTo } from "../../rules/duel/transcript.js";
import type { Pair, Seat } from "../../rules/fighter.js";
import { monsterParty } from "../../rules/melee/setup.js";
import {
  expiredLobbies,
  Lobbies,
  type Lobby,
  LobbySeats,
  lobbySeatOf,
  openLobbiesIn,
  openLobbiesOf,
  seatsIn,
} from "./queries.js";

export const LOBBY_LASTS_MS = 10 * MINUTE_MS;

interface Terms {
  size: number;
  monster: MonsterName | null;
}

export type Seating =
  { did: "open" | "join" | "show again"; lobby: Lobby } | { did: "fill"; match: Match };

function membersWanted({ size, monster }: Terms): number {
  return monster ? size : 2 * size;
}

function isOpen({ nowMs }: ServerContext, { expiresAtMs }: Lobby): boolean {
  return expiresAtMs !== null && nowMs < expiresAtMs;
}

function whyNotFree(ctx: ServerContext, member: Member): Refusal | undefined {
  if (member.barred) return { refused: "barred" };
  return unavailable(ctx, member, member.name) ?? heldInFight(ctx, activeHero(ctx, member));
}

/** Someone else in the lobby who is one account with this member. An account gets one seat, on either side. */
function linkedIn(ctx: ServerContext, lobby: Lobby, member: Member): Member | undefined {
  const linked = linkedMembers(ctx, member);
  return seatsIn(ctx.store, lobby.id)
    .map(({ memberId }) => Members.get(ctx.store, memberId))
    .find((other) => other.id !== member.id && isLinked(ctx, linked, other));
}

/** Starts the match if the lobby is full. Anyone who can no longer fight first loses their seat. */
function beginIfFull(ctx: MemberContext, lobby: Lobby): Seating | Refusal {
  const { store } = ctx;
  const isFull = (): boolean => seatsIn(store, lobby.id).length === membersWanted(lobby);
  for (const { memberId } of isFull() ? seatsIn(store, lobby.id) : []) {
    const member = Members.get(store, memberId);
    if (whyNotFree(ctx, member) ?? linkedIn(ctx, lobby, member)) leaveLobby(ctx, member);
  }
  if (!isFull()) return { did: "join", lobby };
  const match = startMelee(ctx, lobby);
  return isRefusal(match) ? match : { did: "fill", match };
}

/** Seats the caller, out of any other lobby, or moves them to `side`. Without one, they take either. */
export function join(ctx: MemberContext, lobby: Lobby, side: Seat | null): Seating | Refusal {
  const { store, server, member } = ctx;
  const { number } = lobby;
  if (!isOpen(ctx, lobby)) return { refused: "lobby-over" };
  if (ctx.caller.bot) return { refused: "target-bot" };
  const held = whyNotFree(ctx, member);
  if (held) return held;
  const seats = seatsIn(store, lobby.id);
  const own = seats.find(({ memberId }) => memberId === member.id);
  if (own && (side === null || side === own.side)) return { refused: "already-seated", number };
  if (side !== null && seats.filter((seat) => seat.side === side).length >= lobby.size)
    return { refused: "side-full" };
  const twin = linkedIn(ctx, lobby, member);
  if (twin) return { refused: "account-seated", name: activeHero(ctx, twin).character.name };

  if (own) LobbySeats.change(store, own, { side });
  else {
    leaveLobby(ctx, member);
    LobbySeats.add(store, { serverId: server.id, lobbyId: lobby.id, memberId: member.id, side });
  }
  redraw(ctx, lobbySubject(lobby));
  return beginIfFull(ctx, lobby);
}

/** Joins the lobby that waits in this channel on these terms, or else opens one. */
export function seek(ctx: MemberContext, { size, monster }: Terms): Seating | Refusal {
  const { store, server, member, channelId, nowMs } = ctx;
  const held = whyNotFree(ctx, member);
  if (held) return held;
  const waiting = openLobbiesIn(store, channelId, nowMs).find(
    (lobby) => lobby.serverId === server.id && lobby.size === size && lobby.monster === monster,
  );
  if (waiting && lobbySeatOf(store, member.id)?.lobbyId === waiting.id)
    return { did: "show again", lobby: waiting };
  if (waiting) return join(ctx, waiting, null);

  const id = Lobbies.add(store, {
    serverId: server.id,
    number: takeMatchNumbers(store, server.id, 1),
    status: "open",
    size,
    monster,
    secret: ctx.freshSecret(),
    channelId,
    expiresAtMs: nowMs + LOBBY_LASTS_MS,
  });
  showLive(ctx, lobbySubject({ id }), channelId);
  const lobby = Lobbies.get(store, id);
  redrawPointersTo(ctx, lobby);
  const seated = join(ctx, lobby, null);
  return isRefusal(seated) ? seated : { did: "open", lobby };
}

export function leave(ctx: MemberContext, lobby: Lobby): Refusal | undefined {
  if (lobby.status !== "open") return { refused: "lobby-over" };
  if (lobbySeatOf(ctx.store, ctx.member.id)?.lobbyId !== lobby.id)
    return { refused: "not-seated", number: lobby.number };
  leaveLobby(ctx, ctx.member);
  return undefined;
}

/** Closes a lobby. Only the member who has waited in it longest may, who is usually its opener. */
export function cancel(ctx: MemberContext, lobby: Lobby): Refusal | undefined {
  if (lobby.status !== "open") return { refused: "lobby-over" };
  const place = seatsIn(ctx.store, lobby.id).findIndex(
    ({ memberId }) => memberId === ctx.member.id,
  );
  if (place !== 0) return { refused: "not-your-lobby", number: lobby.number, seated: place > 0 };
  closeLobby(ctx, lobby, "cancelled");
  return undefined;
}

const EXPIRIES_A_TICK = 30;

/** Closes a lobby and deletes its seats, so that its message names nobody. */
export function closeLobby(
  app: AppContext,
  lobby: Lobby,
  status: Exclude<Lobby["status"], "open">,
): Lobby {
  const { store, nowMs } = app;
  for (const seat of seatsIn(store, lobby.id)) LobbySeats.remove(store, seat);
  redraw(app, lobbySubject(lobby));
  redrawPointersTo(app, lobby);
  return Lobbies.change(store, lobby, { status, expiresAtMs: null, endedAtMs: nowMs });
}

/** Takes a member out of any lobby that they wait in, and gives its number. The last to go closes it. */
export function leaveLobby(app: AppContext, member: Member): number[] {
  const { store } = app;
  const seat = lobbySeatOf(store, member.id);
  if (!seat) return [];
  LobbySeats.remove(store, seat);
  const lobby = Lobbies.get(store, seat.lobbyId);
  if (seatsIn(store, lobby.id).length === 0) closeLobby(app, lobby, "cancelled");
  else redraw(app, lobbySubject(lobby));
  return [lobby.number];
}

/** True means that there may be more. */
export function expireLobbies(app: AppContext): boolean {
  const expired = expiredLobbies(app.store, app.nowMs, EXPIRIES_A_TICK);
  for (const lobby of expired) closeLobby(app, lobby, "expired");
  return expired.length === EXPIRIES_A_TICK;
}

export function redrawLobbyOf(app: AppContext, member: Member): void {
  const seat = lobbySeatOf(app.store, member.id);
  if (seat) redraw(app, lobbySubject({ id: seat.lobbyId }));
}

/**
 * Lobbies in different channels point to each other, so that a few players are not split between
 * them. Each points to the oldest elsewhere, on the same terms if there is such a one.
 */
function pointedTo(lobby: Lobby, open: readonly Lobby[]): Lobby | undefined {
  const elsewhere = open.filter(({ channelId }) => channelId !== lobby.channelId);
  const alike = elsewhere.find(
    ({ size, monster }) => size === lobby.size && monster === lobby.monster,
  );
  return alike ?? elsewhere[0];
}

/** Redraws the lobbies that point to this one, which has just opened or is about to close. */
function redrawPointersTo(app: AppContext, lobby: Lobby): void {
  const open = openLobbiesOf(app.store, lobby.serverId);
  for (const other of open)
    if (pointedTo(other, open)?.id === lobby.id) redraw(app, lobbySubject(other));
}

export interface LobbyFacts
  extends Pick<Lobby, "number" | "status" | "size" | "monster" | "expiresAtMs"> {
  commitment: string;
  seated: { character: Character; side: Seat | null }[];
  seatsLeft: number;
  /** Someone in it has never chosen a class. */
  offersClass: boolean;
  /** A lobby that waits in another channel. */
  elsewhere: Pick<Lobby, "number" | "channelId"> | undefined;
}

export function lobbyFacts(ctx: ServerContext, lobby: Lobby): LobbyFacts {
  const { store } = ctx;
  const { number, status, size, monster, expiresAtMs } = lobby;
  const seated = seatsIn(store, lobby.id).map(({ memberId, side }) => ({
    ...activeHero(ctx, Members.get(store, memberId)),
    side,
  }));
  return {
    ...{ number, status, size, monster, expiresAtMs },
    commitment: commitmentTo(lobby.secret),
    seated: seated.map(({ character, side }) => ({
      character: namedWithOwner(ctx, character),
      side,
    })),
    seatsLeft: membersWanted(lobby) - seated.length,
    offersClass: seated.some(({ member }) => isNewcomer(ctx, member)),
    elsewhere: pointedTo(lobby, openLobbiesOf(store, lobby.serverId)),
  };
}

/**
 * The two equal sides whose ratings add up most nearly alike, with everyone who picked a side on it.
 * Each side has its strongest first, so that like faces like.
 */
function evenTeams<T extends { rating: number; side: Seat | null }>(
  players: readonly T[],
): Pair<T[]> {
  const strongestFirst = players.toSorted((one, other) => other.rating - one.rating);
  const strength = (team: T[]): number => sum(team.map(({ rating }) => rating));
  const gap = ([first, second]: Pair<T[]>): number => Math.abs(strength(first) - strength(second));
  const splits = Array.from({ length: 2 ** players.length }, (_, bits): Pair<T[]> => {
    const on = (side: Seat): T[] => strongestFirst.filter((_, n) => ((bits >> n) & 1) === side);
    return [on(0), on(1)];
  }).filter((teams) =>
    teams.every(
      (team, side) =>
        team.length * 2 === players.length && team.every((one) => (one.side ?? side) === side),
    ),
  );
  return splits.reduce((best, teams) => (gap(teams) < gap(best) ? teams : best));
}

/**
 * Turns a full lobby into a match, in the same message. Members who face each other fight at the
 * lowest of their levels. All but the caller may have looked away, and are pinged.
 */
function startMelee(ctx: MemberContext, lobby: Lobby): Match | Refusal {
  const { store } = ctx;
  const { number, secret, channelId, size, monster } = lobby;
  const players = seatsIn(store, lobby.id).map(({ memberId, side }) => {
    const { member, character } = activeHero(ctx, Members.get(store, memberId));
    const { mu: rating } = Ratings.find(store, memberId) ?? newcomerSkill();
    return { member, character, side, rating, absent: memberId !== ctx.member.id };
  });
  const match = startMatch(ctx, {
    ...{ number, secret, channelId },
    format: "melee",
    seats: monster ? [...players, ...monsterParty(monster, size)] : evenTeams(players).flat(),
    level: monster ? undefined : Math.min(...players.map(({ character }) => character.level)),
    takesOver: lobbySubject(lobby),
  });
  if (isRefusal(match)) return match;
  closeLobby(ctx, lobby, "filled");
  summon(ctx, match);
  return match;
}

export function lobbySubject({ id }: { id: number }): Subject {
  return { kind: "lobby", subjectId: id };
}
