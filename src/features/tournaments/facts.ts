/** All that the views are told of a tournament. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { Characters, Members } from "../../core/store/queries/people.js";
import { bySeat } from "../../rules/duel/state.js";
import type { Pair } from "../../rules/fighter.js";
import type { Tie } from "../../rules/tournaments/knockout.js";
import { type Scouting, scout } from "../shades/scouting.js";
import { entrantIn, isKnockedOut } from "./entries.js";
import {
  awaitsCheckIn,
  currentPairing,
  fieldOf,
  freeEntrants,
  isCurrent,
  isPastClosing,
  isReady,
  sidesOf,
  whoCame,
} from "./field.js";
import type { Progress, WaitReason } from "./formats.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import { type Billing, organiserOf } from "./organisers.js";
import type { EntrantRow } from "./queries/entrants.js";
import { Entrants, entrantsOf, reservesOf } from "./queries/entrants.js";
import type { Pairing } from "./queries/pairings.js";
import { Pairings } from "./queries/pairings.js";
import type { Tournament } from "./queries/tournaments.js";
import { findTournament, Tournaments, tournamentsWith } from "./queries/tournaments.js";
import { type TeamFacts, teamFacts, teamKindOf } from "./teams.js";
import type { Shortfalls } from "./venue.js";
import { shortfallsIn } from "./venue.js";
import { placeInLine } from "./waiting-list.js";

interface EntrantFacts
  extends Pick<EntrantRow, "id" | "seed" | "status" | "place" | "prizeGold" | "team"> {
  name: string | null;
  neverCame: boolean;
}

export interface TournamentFacts {
  tournament: Tournament;
  entrants: EntrantFacts[];
  /** Nothing until it has started. */
  progress: Progress | undefined;
  /** Its time is up, and only running duels are left. */
  closing: boolean;
  takesEntries: boolean;
  /** Those who are free to fight and have no pairing, with the reason. */
  waiting: { id: number; why: WaitReason }[];
  /** The names on its waiting list, in order. */
  reserves: (string | null)[];
  shortfalls: Shortfalls;
  teams: TeamFacts | undefined;
  billing: Billing | undefined;
}

export function tournamentFacts(ctx: ServerContext, id: number): TournamentFacts {
  const field = fieldOf(ctx, id);
  const { tournament } = field;
  const format = TOURNAMENT_FORMATS[tournament.format];
  const running = tournament.status === "running";
  const settled = running && !format.canRejoin ? format.places(field) : new Map();
  const free = running && tournament.threadDueAtMs === null ? freeEntrants(ctx, field) : [];
  const came = whoCame(field);
  return {
    tournament,
    entrants: field.entrants.map(({ id, seed, status, place, prizeGold, team, characterId }) => ({
      ...{ id, seed, status, prizeGold, team },
      place: place ?? settled.get(id) ?? null,
      name: Characters.get(ctx.store, characterId).name,
      neverCame: !came.has(id),
    })),
    progress: tournament.startedAtMs === null ? undefined : format.progress(field),
    closing: isPastClosing(ctx, tournament),
    takesEntries: running
      ? format.lateSeed(ctx, field) !== undefined
      : isCurrent(tournament) && !awaitsCheckIn(tournament),
    waiting: free
      .filter((entrant) => !settled.has(entrant.id))
      .map(({ id }) => ({ id, why: format.whyWaiting(ctx, field, id, free) })),
    reserves: reservesOf(ctx.store, tournament).map(
      ({ characterId }) => Characters.get(ctx.store, characterId).name,
    ),
    teams: teamFacts(ctx, field),
    shortfalls: shortfallsIn(ctx, tournament.channelId),
    billing: organiserOf(ctx, tournament).billing?.(ctx, tournament),
  };
}

/** Where the caller stands in a tournament that they are in, while it lasts. */
export type OwnState =
  | { is: "entered" | "checked in" | "ready" | "fighting" | "elsewhere" | "paused" | "out" }
  | { is: "reserve"; place: number }
  | { is: "called"; pairingId: number }
  | { is: "waiting"; why: WaitReason; words: TeamFacts["words"] | undefined };

export function ownState(ctx: MemberContext, facts: TournamentFacts): OwnState | undefined {
  const { tournament, waiting } = facts;
  const entrant = isCurrent(tournament) && entrantIn(ctx, tournament, ctx.member);
  if (!entrant) return undefined;
  const { id, status } = entrant;
  if (status === "reserve") return { is: "reserve", place: placeInLine(ctx, tournament, entrant) };
  const field = fieldOf(ctx, tournament.id);
  if (status === "removed" || isKnockedOut(field, entrant)) return { is: "out" };
  if (status === "away") return { is: "paused" };
  if (tournament.status === "open" && tournament.checksIn) return { is: "checked in" };
  if (tournament.status === "open" || tournament.threadDueAtMs !== null) return { is: "entered" };
  const pairing = currentPairing(field, entrant);
  if (pairing?.matchId) return { is: "fighting" };
  if (pairing)
    return isReady(pairing, id) ? { is: "ready" } : { is: "called", pairingId: pairing.id };
  const why = waiting.find((each) => each.id === id)?.why;
  return why ? { is: "waiting", why, words: facts.teams?.words } : { is: "elsewhere" };
}

export interface PairingFacts {
  pairing: Pairing;
  tournament: Tournament;
  sides: Pair<{ name: string | null; discordId: string | null; status: EntrantRow["status"] }>;
  /** In a knockout: the ties in its round, and the games that each has won of this one. */
  tie: { inRound: number; wins: Pair<number> } | undefined;
  /** In a battle, the names of the two teams. */
  teams: string[];
  /** Only while it waits. */
  scouting: Scouting | undefined;
}

export function pairingFacts(ctx: ServerContext, id: number): PairingFacts {
  const { store } = ctx;
  const pairing = Pairings.get(store, id);
  const tournament = Tournaments.get(store, pairing.tournamentId);
  const rounds = TOURNAMENT_FORMATS[tournament.format].rounds?.(fieldOf(ctx, tournament.id));
  const isThis = ({ sides }: Tie): boolean =>
    sidesOf(pairing).every((side) => sides.includes(side));
  const round = rounds?.find((ties) => ties.some(isThis));
  const entrants = bySeat((seat) => Entrants.get(store, sidesOf(pairing)[seat]));
  const members = bySeat((seat) => Members.get(store, entrants[seat].memberId));
  return {
    pairing,
    tournament,
    teams: entrants.flatMap(
      ({ team }) => (team && teamKindOf(ctx, tournament)?.nameOf(ctx, team)) || [],
    ),
    scouting: pairing.result === null ? scout(ctx, ...members) : undefined,
    sides: bySeat((seat) => {
      const { characterId, status } = entrants[seat];
      const { discordId } = members[seat];
      return { name: Characters.get(store, characterId).name, discordId, status };
    }),
    tie: round && { inRound: round.length, wins: round.find(isThis)?.wins ?? [0, 0] },
  };
}

const LISTED = 25;

export interface ListedTournament {
  tournament: Tournament;
  players: number;
  champion: { name: string | null } | undefined;
}

/** The server's latest tournaments, but for those that were called off. */
export function listTournaments({ store, server }: ServerContext): ListedTournament[] {
  return tournamentsWith(store, server.id, ["open", "running", "finished"], LISTED).map(
    (tournament) => {
      const entrants = entrantsOf(store, tournament).filter(
        ({ status, seed }) => status !== "removed" || seed > 0,
      );
      const first = entrants.find(({ place }) => place === 1);
      const champion = first && { name: Characters.get(store, first.characterId).name };
      return { tournament, players: entrants.length, champion };
    },
  );
}

export function tournamentNumbered(ctx: ServerContext, number = 0): Tournament | undefined {
  return findTournament(ctx.store, ctx.server.id, number);
}
