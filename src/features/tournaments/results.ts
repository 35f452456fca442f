/** The standings and duels of tournaments as rows, and the reply that sends them as CSV files. */

import type { Message } from "../../core/chat/blocks.js";
import type { Outcome } from "../../core/chat/command.js";
import { type Cell, csvFile } from "../../core/chat/csv.js";
import type { Translator } from "../../core/chat/language.js";
import type { TextFile } from "../../core/chat/messages.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import { Characters } from "../../core/store/queries/people.js";
import { Servers } from "../../core/store/queries/servers.js";
import { bySeat } from "../../rules/duel/state.js";
import type { GameResult } from "../../rules/tournaments/games.js";
import { NEW_TALLY, type Tally, tallyGames } from "../../rules/tournaments/tally.js";
import { tournamentHere } from "./create.js";
import { fieldOf, gameOf, sidesOf } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import type { EntrantRow } from "./queries/entrants.js";
import { pairingsAfter } from "./queries/pairings.js";
import { type Tournament, tournamentsWith } from "./queries/tournaments.js";
import { type TeamFacts, teamFacts } from "./teams.js";
import { resultsMessage } from "./views/results.js";

/** Released columns keep their names and their order. A new one goes at the end. */
export const STANDING_COLUMNS = [
  ...["tournament", "event", "format", "started", "ended"],
  ...["place", "player", "name", "house", "points", "wins", "draws", "losses", "seed", "status"],
  ...["house_place", "house_points"],
] as const;

export const DUEL_COLUMNS = [
  ...["tournament", "duel", "round", "result", "winner", "fought_out"],
  ...["first_player", "first_name", "first_house", "first_points"],
  ...["second_player", "second_name", "second_house", "second_points"],
] as const;

export interface Results {
  standings: Record<(typeof STANDING_COLUMNS)[number], Cell>[];
  duels: Record<(typeof DUEL_COLUMNS)[number], Cell>[];
}

const RESULT_LABELS: Record<GameResult, string> = {
  won: "win",
  drawn: "draw",
  walkover: "walkover",
  void: "void",
};

/** The `player` column, from a member's key and the name that they played under. */
export type PlayerKeys = (memberId: number, name: string | null) => Cell;

/**
 * A member's key is the same in every tournament of a server, and says nothing about their Discord
 * account. It would link an erased name to the one that they play under later, so erased rows get a
 * label that holds for one export only.
 */
export function playerKeys(): PlayerKeys {
  const erased: number[] = [];
  return (memberId, name) => {
    if (name !== null) return memberId;
    return `erased_${erased.indexOf(memberId) + 1 || erased.push(memberId)}`;
  };
}

interface Player {
  entrant: EntrantRow;
  /** Null after an erasure. */
  name: string | null;
  house: TeamFacts["table"][number] | undefined;
  /** Of the duels read so far, so that the two files agree even if more end meanwhile. */
  tally: Tally;
}

function playerOf({ store }: ServerContext, entrant: EntrantRow, teams?: TeamFacts): Player {
  const { name } = Characters.get(store, entrant.characterId);
  const house = teams?.table.find(({ team }) => team === entrant.team);
  return { entrant, name, house, tally: NEW_TALLY };
}

function dateOf(atMs: number | null): Date | null {
  return atMs === null ? null : new Date(atMs);
}

/** Those with no place come last. */
function byPlace(a: Player, b: Player): number {
  const placeOf = ({ entrant }: Player): number => entrant.place ?? Number.MAX_SAFE_INTEGER;
  return (
    placeOf(a) - placeOf(b) || b.tally.points - a.tally.points || a.entrant.seed - b.entrant.seed
  );
}

const PAIRINGS_A_STEP = 200;

function* addResults(
  ctx: ServerContext,
  id: number,
  keyOf: PlayerKeys,
  results: Results,
): Generator<void, void> {
  const field = fieldOf(ctx, id);
  const { tournament } = field;
  if (tournament.startedAtMs === null) return;
  const rounds = TOURNAMENT_FORMATS[tournament.format].rounds?.(field);
  const teams = teamFacts(ctx, field);
  const players = new Map(
    field.entrants.map((entrant) => [entrant.id, playerOf(ctx, entrant, teams)]),
  );
  let [duel, lastId] = [0, 0];
  for (let more = true; more; ) {
    yield;
    const some = pairingsAfter(ctx.store, tournament, lastId, PAIRINGS_A_STEP);
    more = some.length === PAIRINGS_A_STEP;
    for (const pairing of some) {
      lastId = pairing.id;
      const sides = sidesOf(pairing);
      const scored = bySeat((seat) => {
        const player = players.get(sides[seat]);
        if (!player) return undefined;
        const before = player.tally;
        player.tally = tallyGames([gameOf(pairing)], sides[seat], before);
        const points = rounds ? null : player.tally.points - before.points;
        return {
          key: keyOf(player.entrant.memberId, player.name),
          name: player.name,
          house: player.house?.name ?? null,
          points,
        };
      });
      const [first, second] = scored;
      // One of them joined after the export began.
      if (!first || !second) continue;
      const round = rounds?.findIndex((ties) =>
        ties.some((tie) => sides.every((side) => tie.sides.includes(side))),
      );
      results.duels.push({
        tournament: tournament.number,
        duel: ++duel,
        round: round === undefined || round < 0 ? null : round + 1,
        result: pairing.result === null ? "unfinished" : RESULT_LABELS[pairing.result],
        winner: pairing.winner === null ? null : (scored[pairing.winner]?.key ?? null),
        fought_out: pairing.foughtOut ? "yes" : "no",
        first_player: first.key,
        first_name: first.name,
        first_house: first.house,
        first_points: first.points,
        second_player: second.key,
        second_name: second.name,
        second_house: second.house,
        second_points: second.points,
      });
    }
  }
  for (const { entrant, name, house, tally } of [...players.values()].sort(byPlace)) {
    results.standings.push({
      tournament: tournament.number,
      event: tournament.name,
      format: tournament.format,
      started: dateOf(tournament.startedAtMs),
      ended: dateOf(tournament.endedAtMs),
      place: entrant.place,
      player: keyOf(entrant.memberId, name),
      name,
      house: house?.name ?? null,
      points: rounds ? null : tally.points,
      wins: tally.wins,
      draws: tally.draws,
      losses: tally.losses,
      seed: entrant.seed,
      status: entrant.status,
      house_place: house?.place ?? null,
      house_points: house?.points ?? null,
    });
  }
}

/** The rows of those that have started, read in short steps. */
export function* resultsOf(
  ctx: ServerContext,
  tournaments: readonly Pick<Tournament, "id">[],
  keyOf: PlayerKeys,
): Generator<void, Results> {
  const results: Results = { standings: [], duels: [] };
  for (const { id } of tournaments) yield* addResults(ctx, id, keyOf, results);
  return results;
}

/** `STEM-standings.csv` and `STEM-duels.csv`. */
export function* resultFiles(
  ctx: ServerContext,
  stem: string,
  tournaments: readonly Pick<Tournament, "id">[],
): Generator<void, TextFile[]> {
  const { standings, duels } = yield* resultsOf(ctx, tournaments, playerKeys());
  return [
    yield* csvFile(`${stem}-standings.csv`, STANDING_COLUMNS, standings),
    yield* csvFile(`${stem}-duels.csv`, DUEL_COLUMNS, duels),
  ];
}

/** Sends files privately, under a title. They are made again if a name is removed meanwhile. */
export function sendResults(
  { store, server }: ServerContext,
  title: (t: Translator) => string,
  makeFiles: () => Generator<void, TextFile[]>,
): Outcome {
  const stamp = (): number => Servers.get(store, server.id).nameRemovedAtMs;
  function* steps(): Generator<void, (t: Translator) => Message> {
    for (;;) {
      const before = stamp();
      const files = yield* makeFiles();
      if (stamp() === before) return (t) => resultsMessage(t, title(t), files);
    }
  }
  return { to: "caller, later", steps: steps(), rationed: true };
}

const LATEST_SEARCHED = 25;

/** This channel's tournament. While that has yet to start, as next week's has, the latest that did. */
export function latestWithResults(ctx: MemberContext): Tournament | undefined {
  const here = tournamentHere(ctx);
  if (here && here.startedAtMs !== null) return here;
  const played = tournamentsWith(
    ctx.store,
    ctx.server.id,
    ["running", "finished"],
    LATEST_SEARCHED,
  );
  return played.find(({ channelId }) => channelId === here?.channelId) ?? played[0] ?? here;
}
