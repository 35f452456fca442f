import { type Dice, seededDice } from "../dice.js";
import type { MonsterName } from "../duel/monsters.js";
import type { Loadout } from "../duel/setup.js";
import type { Stance } from "../duel/stances.js";
import { newSheet } from "../fighter.js";
import type { Rules } from "../options.js";
import { type CharacterSpec, findBestLoadouts, type Shortfalls, setupFor } from "./gear-search.js";
import {
  medianRounds,
  playSeries,
  pooled,
  type Rate,
  reversed,
  type Series,
  winRate,
} from "./series.js";
import { POINTS, Solution } from "./solver/solution.js";
import {
  always,
  countersHabit,
  evenStances,
  foreseeing,
  randomPlay,
  randomPresses,
  readsFoe,
  type Strategy,
  solved,
} from "./strategies.js";

/** Everyone against everyone, under one set of rules. The same request gives the same result. */
export interface RoundRobinRequest {
  entrants: readonly (CharacterSpec | MonsterName)[];
  rules: Rules;
  /** The level of each entrant that does not specify one. */
  level: number;
  /** The duels in each pairing. */
  duels: number;
  seed: string;
  /** Whether to measure, in each entrant's mirror match, what stances and reading are worth. */
  mirrors: boolean;
  /** Play monsters without knowing their habits. */
  blind: boolean;
  /** Solves on a coarser grid. */
  rough?: boolean;
}

export interface Standing {
  contender: Loadout | MonsterName;
  /** Against each entrant in order, and null against itself. */
  against: (Rate | null)[];
  /** What the solver expected of each of those. Null against a monster too. */
  expected: (number | null)[];
  field: Rate;
  shortfalls?: Shortfalls | undefined;
  medianRounds: number;
  mirror?: Mirror;
}

export interface RoundRobin {
  rules: Rules;
  /** Null when every entrant had a level of its own. */
  level: number | null;
  standings: Standing[];
  medianRounds: number;
  drawRate: number;
  /** How many duels lasted each number of rounds. */
  lengths: number[];
  /** Only at level 1: the mirror match of a new character who has bought nothing. */
  starters?: Mirror;
}

/** Against a monster the gear search plays duels and does not solve: this share of a pairing's. */
const MONSTER_SEARCH_SHARE = 0.25;

interface Result {
  series: Series;
  expected: number | null;
}

/** `progress` is told the share of the work that is done. */
export function runRoundRobin(
  request: RoundRobinRequest,
  progress?: (done: number) => void,
): RoundRobin {
  const { entrants, rules, level, duels, seed, mirrors, blind, rough } = request;
  const dice = seededDice(`${seed}:${rules.ruleset}:${level}`);
  const points = rough ? POINTS.rough : POINTS.fine;

  function fight(
    first: Loadout | MonsterName,
    second: Loadout | MonsterName,
    count: number,
  ): Result {
    if (typeof first === "string" && typeof second !== "string")
      return { series: reversed(fight(second, first, count).series), expected: null };
    const setup = setupFor([first, second], rules);
    if (typeof second === "string") {
      const strategy = blind || typeof first === "string" ? randomPresses : countersHabit;
      return { series: playSeries(setup, [strategy, strategy], count, dice), expected: null };
    }
    const solution = new Solution(setup, points);
    const best = solved(solution);
    return { series: playSeries(setup, [best, best], count, dice), expected: solution.value };
  }

  const chance = (loadout: Loadout, foe: Loadout | MonsterName): number =>
    typeof foe === "string"
      ? winRate(fight(loadout, foe, Math.ceil(MONSTER_SEARCH_SHARE * duels)).series).rate
      : new Solution(setupFor([loadout, foe], rules), POINTS.search).value;
  const search = { rules, level, chance };
  const field = findBestLoadouts(entrants, search, (done) => progress?.(done / 2));

  const rows: (Result | null)[][] = [];
  const standings = field.map(({ contender, shortfalls }, row): Standing => {
    const results = field.map((foe, column): Result | null => {
      const played = rows[column]?.[row];
      if (played)
        return {
          series: reversed(played.series),
          expected: played.expected === null ? null : 1 - played.expected,
        };
      return column === row ? null : fight(contender, foe.contender, duels);
    });
    rows.push(results);
    const all = pooled(results.flatMap((result) => result?.series ?? []));
    const measured = mirrors && typeof contender !== "string";
    const mirror = measured && { mirror: mirrorOf(contender, rules, POINTS.rough, duels, dice) };
    progress?.((1 + rows.length / field.length) / 2);
    return {
      contender,
      against: results.map((result) => result && winRate(result.series)),
      expected: results.map((result) => result?.expected ?? null),
      field: winRate(all),
      medianRounds: medianRounds(all),
      shortfalls,
      ...mirror,
    };
  });

  const starter = { sheet: newSheet(), potions: 0, techniques: [] };
  const all = pooled(rows.flat().flatMap((result) => result?.series ?? []));
  const usesDefaultLevel = entrants.some(
    (entrant) => typeof entrant !== "string" && !entrant.given.level,
  );
  return {
    rules,
    level: usesDefaultLevel ? level : null,
    standings,
    medianRounds: medianRounds(all),
    drawRate: all.draws / all.duels,
    // Each pairing is in two rows.
    lengths: all.lengths.map((count) => count / 2),
    ...(mirrors && level === 1 && { starters: mirrorOf(starter, rules, points, duels, dice) }),
  };
}

/** What skill is worth between identical characters, played in the real engine. */
export interface Mirror {
  /** Best play against random presses. */
  best: Rate;
  /** The play that makes the most of random presses, against them. */
  exploiting: Rate;
  /** Best play that also sees one move in five, against best play. */
  foreseeing: Rate;
  /** Each stance played whenever it can be, against an even mix. */
  stances: Record<Stance, Rate>;
  /** Trying to win the read in 60% of rounds, against an even mix. */
  reading: Rate;
}

export function mirrorOf(
  loadout: Loadout,
  rules: Rules,
  points: number,
  duels: number,
  dice: Dice,
): Mirror {
  const setup = setupFor([loadout, loadout], rules);
  const rate = (first: Strategy, second: Strategy, share: number): Rate =>
    winRate(playSeries(setup, [first, second], Math.ceil(share * duels), dice));
  const solution = new Solution(setup, points);
  const only = (stance: Stance): Rate => rate(always(stance), evenStances, 0.25);
  return {
    best: rate(solved(solution), randomPresses, 2),
    exploiting: rate(solved(new Solution(setup, points, randomPlay(setup))), randomPresses, 1),
    foreseeing: rate(foreseeing(solution, 5), solved(solution), 2),
    stances: { strike: only("strike"), parry: only("parry"), feint: only("feint") },
    reading: rate(readsFoe, evenStances, 0.25),
  };
}
