import type { AppContext, ServerContext } from "../../core/context.js";
import { newcomerSkill, scoreOf } from "../../core/honor/rating.js";
import { Members } from "../../core/store/queries/people.js";
import { Ratings } from "../../core/store/queries/ratings.js";
import { MINUTE_MS } from "../../core/time.js";
import { quickDice, shuffled } from "../../rules/dice.js";
import type { Pair } from "../../rules/fighter.js";
import { type ArenaRow, arenaPairs, arenaTable } from "../../rules/tournaments/arena.js";
import {
  bracketOf,
  duePairs,
  isDecided,
  knockoutPlaces,
  openSeed,
  type Ties,
} from "../../rules/tournaments/knockout.js";
import { type Field, isPastClosing, unpaired, waitersOf, whoCame } from "./field.js";
import type { EntrantRow } from "./queries/entrants.js";
import { calledMembers, pairingFoughtAs } from "./queries/pairings.js";
import type { Tournament } from "./queries/tournaments.js";
import { type TeamWait, teamKindOf, teamWaiters, whyTeamWaits } from "./teams.js";

/** How a tournament stands. */
export type Progress = { table: ArenaRow[] } | { rounds: Ties };

/** Why someone who is still in, and is free to fight, has no pairing. */
export type WaitReason =
  "nobody free" | "rematch" | "closing" | "rival undecided" | "rival busy" | TeamWait;

/** All that differs between one kind of tournament and another. */
interface TournamentFormat {
  /** How long it pairs for, unless its organiser says. Null if it ends with a final. */
  lengthMs: number | null;
  /** One who has left, or was absent, can join again. */
  canRejoin: boolean;
  /** How many must be unpaired for `pairs` to find any. One is enough where a rival may have left. */
  fewestToPair: number;
  /** The entrants, from the first seed down. */
  seeded(ctx: ServerContext, entrants: readonly EntrantRow[]): EntrantRow[];
  /** The seed of one who joins after the start, if there is room. */
  lateSeed(ctx: ServerContext, field: Field): number | undefined;
  /** Who meets next. A pair with one who is no longer playing is a walkover. */
  pairs(ctx: ServerContext, field: Field, free: readonly EntrantRow[]): Pair<number>[];
  whyWaiting(ctx: ServerContext, field: Field, id: number, free: readonly EntrantRow[]): WaitReason;
  progress(field: Field): Progress;
  /** Only for a format that has a bracket. */
  rounds?(field: Field): Ties;
  /** The place of each whose place is settled, by key. */
  places(field: Field): Map<number, number>;
  isOver(ctx: ServerContext, field: Field): boolean;
}

function byLot({ freshSecret }: AppContext, entrants: readonly EntrantRow[]): EntrantRow[] {
  return shuffled(entrants, quickDice(freshSecret()));
}

function tableOf({ entrants, seedings, tallyOf }: Field): ArenaRow[] {
  const removed = new Set(
    entrants.filter(({ status }) => status === "removed").map(({ id }) => id),
  );
  return arenaTable(seedings, tallyOf).filter(({ id }) => !removed.has(id));
}

const arenaFormat: TournamentFormat = {
  lengthMs: 20 * MINUTE_MS,
  canRejoin: true,
  fewestToPair: 2,
  seeded: byLot,
  lateSeed: (ctx, { tournament, entrants }) =>
    isPastClosing(ctx, tournament) ? undefined : entrants.length + 1,
  pairs(ctx, field, free) {
    const { tournament, seedings, tallyOf } = field;
    if (isPastClosing(ctx, tournament)) return [];
    const othersPlay = seedings.filter(({ playing }) => playing).length > free.length;
    const waiting = teamKindOf(ctx, tournament)
      ? teamWaiters(ctx, field, free)
      : waitersOf(ctx, free);
    return arenaPairs(waiting, tallyOf, othersPlay);
  },
  whyWaiting(ctx, field, id, free) {
    const { tournament } = field;
    if (isPastClosing(ctx, tournament)) return "closing";
    if (teamKindOf(ctx, tournament)) return whyTeamWaits(ctx, field, id, free) ?? "rematch";
    return free.length > 1 ? "rematch" : "nobody free";
  },
  progress: (field) => ({ table: tableOf(field) }),
  places(field) {
    const came = whoCame(field);
    const placed = tableOf(field).filter(({ id, points }) => points > 0 && came.has(id));
    return new Map(placed.map(({ id }, index) => [id, index + 1]));
  },
  isOver: (ctx, { tournament, open }) => isPastClosing(ctx, tournament) && open.length === 0,
};

/** After this, a pairing is called even though one of the two is still in a fight of their own. */
const BUSY_AWAITED_MS = 5 * MINUTE_MS;

function roundsIn({ seedings, games, tournament }: Field): Ties {
  return bracketOf(seedings, games(), tournament.finalWins);
}

const knockoutFormat: TournamentFormat = {
  lengthMs: null,
  canRejoin: false,
  fewestToPair: 1,
  seeded(ctx, entrants) {
    const unrated = scoreOf(newcomerSkill());
    return byLot(ctx, entrants)
      .map((entrant) => ({
        entrant,
        score: Ratings.find(ctx.store, entrant.memberId)?.score ?? unrated,
      }))
      .sort((a, b) => b.score - a.score)
      .map(({ entrant }) => entrant);
  },
  // A bye is not open to strangers where a feature has chosen the field.
  lateSeed: (_, { tournament, seedings, games }) =>
    tournament.organisedBy === null ? openSeed(seedings, games()) : undefined,
  pairs({ store, server, nowMs }, field, free) {
    const gone = field.seedings.filter(({ playing }) => !playing).map(({ id }) => id);
    const isFree = (id: number): boolean => free.some((entrant) => entrant.id === id);
    const called = calledMembers(store, server.id);
    // Nobody should lose here for fighting the duel that another tournament gave them.
    const pairedElsewhere = (memberId: number): boolean =>
      called.has(memberId) ||
      pairingFoughtAs(store, Members.get(store, memberId).matchId ?? 0) !== undefined;
    const overdue = unpaired(field)
      .filter(
        ({ memberId, freeSinceMs }) =>
          nowMs - freeSinceMs >= BUSY_AWAITED_MS && !pairedElsewhere(memberId),
      )
      .map(({ id }) => id);
    return duePairs(roundsIn(field)).filter(
      (sides) =>
        sides.every(isFree) ||
        sides.every((id) => overdue.includes(id)) ||
        sides.some((id) => gone.includes(id)),
    );
  },
  whyWaiting: (_, field, id) =>
    duePairs(roundsIn(field)).flat().includes(id) ? "rival busy" : "rival undecided",
  progress: (field) => ({ rounds: roundsIn(field) }),
  rounds: roundsIn,
  places(field) {
    const came = whoCame(field);
    const places = [...knockoutPlaces(field.seedings, roundsIn(field))];
    // Byes and walkovers can carry someone to the end who has never been there.
    return new Map(places.filter(([id, place]) => place > 1 || came.has(id)));
  },
  isOver: (_, field) => isDecided(roundsIn(field)),
};

export const TOURNAMENT_FORMATS: Readonly<Record<Tournament["format"], TournamentFormat>> = {
  arena: arenaFormat,
  knockout: knockoutFormat,
};

export const TOURNAMENT_FORMAT_NAMES = Object.keys(TOURNAMENT_FORMATS) as Tournament["format"][];
