/** One entrant's results so far, summed up, so that a table is drawn without reading every game. */

import { type Game, opponentIn, winnerOf } from "./games.js";

export const ARENA_POINTS = { win: 2, draw: 1 } as const;

export interface Tally {
  /** As an arena scores them. */
  points: number;
  wins: number;
  draws: number;
  losses: number;
  /** Each opponent once. The next two lists have an entry for each, in the same order. */
  opponents: number[];
  /** Without those that they lost by a walkover, so that staying away wins no tie-break. */
  gamesAgainst: number[];
  pointsAgainst: number[];
  /** The opponents who have given them a win without a fight. */
  givers: number[];
  lastOpponent: number | null;
  /** They have pressed Ready at least once. */
  came: boolean;
  /** They have fought a duel to its end. */
  foughtOut: boolean;
  /** They have a win that was no walkover. */
  wonDuel: boolean;
}

export const NEW_TALLY: Readonly<Tally> = {
  points: 0,
  wins: 0,
  draws: 0,
  losses: 0,
  opponents: [],
  gamesAgainst: [],
  pointsAgainst: [],
  givers: [],
  lastOpponent: null,
  came: false,
  foughtOut: false,
  wonDuel: false,
};

function addAt(list: readonly number[], index: number, amount: number): number[] {
  return list.toSpliced(index, 1, (list[index] ?? 0) + amount);
}

/**
 * An entrant's tally after one more game of theirs. Unfought wins score only once for each opponent,
 * so that a friend who keeps yielding cannot decide the arena.
 */
function withGame(before: Tally, game: Game, id: number): Tally {
  const { result, foughtOut, ready, sides } = game;
  const tally = {
    ...before,
    came: before.came || ready[sides[0] === id ? 0 : 1],
    foughtOut: before.foughtOut || foughtOut,
  };
  if (result === "void") return tally;
  const opponent = opponentIn(game, id);
  const [won, drawn] = [winnerOf(game) === id, result === "drawn"];
  const firstGift = won && !foughtOut && !tally.givers.includes(opponent);
  const scores = (won && foughtOut) || firstGift;
  const points = scores ? ARENA_POINTS.win : drawn ? ARENA_POINTS.draw : 0;
  const opponents = [...new Set([...tally.opponents, opponent])];
  const index = opponents.indexOf(opponent);
  return {
    ...tally,
    points: tally.points + points,
    wins: tally.wins + Number(won),
    draws: tally.draws + Number(drawn),
    losses: tally.losses + Number(!won && !drawn),
    opponents,
    gamesAgainst: addAt(tally.gamesAgainst, index, Number(won || result !== "walkover")),
    pointsAgainst: addAt(tally.pointsAgainst, index, points),
    givers: firstGift ? [...tally.givers, opponent] : tally.givers,
    lastOpponent: opponent,
    wonDuel: tally.wonDuel || (won && result === "won"),
  };
}

/** Adds those of these games that are the entrant's, and have a result. */
export function tallyGames(games: readonly Game[], id: number, before: Tally = NEW_TALLY): Tally {
  return games
    .filter(({ sides, result }) => result !== null && sides.includes(id))
    .reduce((tally, game) => withGame(tally, game, id), before);
}
