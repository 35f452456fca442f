/** Plays melees between each pair of targeting strategies. */
import { CLASS_NAMES } from "../classes/index.js";
import { type Dice, pick, seededDice } from "../dice.js";
import type { Loadout } from "../duel/setup.js";
import type { Pair } from "../fighter.js";
import { kitted } from "../kits.js";
import { awaitedPlaces } from "../melee/orders.js";
import { type MeleeSetup, meleeSetup, placesOf, teamOf } from "../melee/setup.js";
import { type MeleeState, openMelee } from "../melee/state.js";
import { type MeleeRound, playMeleeRound } from "../melee/step.js";
import type { Rules } from "../options.js";
import { medianRounds, pooled, type Rate, reversed, type Series, winRate } from "./series.js";
import {
  orderBy,
  TARGETING_NAMES,
  TARGETINGS,
  type Targeting,
  type TargetingName,
} from "./targeting.js";
import { type Target, target } from "./targets.js";

export const MELEE_LEVELS: readonly number[] = [1, 3, 10];
export const REPORT_MELEES = 500;

export interface MeleeRequest {
  rules: Rules;
  level: number;
  size: number;
  /** For each pairing. */
  melees: number;
  seed: string;
}

export interface MeleeTable extends Pick<MeleeRequest, "rules" | "level" | "size"> {
  /** `against` goes in the order of the standings, with null for the way itself. */
  standings: { targeting: TargetingName; field: Rate; against: (Rate | null)[] }[];
  medianRounds: number;
}

function playMelee(setup: MeleeSetup, ways: Pair<Targeting>, dice: Dice): MeleeState {
  const rounds: MeleeRound[] = [];
  let state = openMelee(setup);
  while (!state.ending) {
    const awaited = awaitedPlaces(setup, state);
    const orders = placesOf(setup).map((place) =>
      awaited.includes(place)
        ? orderBy(ways[teamOf(setup, place)], { setup, state, rounds, place, dice })
        : null,
    );
    const step = playMeleeRound(setup, state, dice, orders);
    rounds.push(step.record);
    state = step.state;
  }
  return state;
}

/** Every class in its suggested kit. */
export function kittedClasses(level: number, rules: Rules): Loadout[] {
  return CLASS_NAMES.map((className) => kitted(className, level, rules));
}

/** Both teams have the same classes, so that only the targets differ. Who faces whom is drawn. */
function evenSetups({ rules, level, size, melees }: MeleeRequest, dice: Dice): MeleeSetup[] {
  const classes = kittedClasses(level, rules);
  return Array.from({ length: Math.min(500, Math.ceil(melees / 2)) }, () => {
    const team = Array.from({ length: size }, () => pick(classes, dice));
    const turn = dice.roll(size);
    return meleeSetup([team, [...team.slice(turn), ...team.slice(0, turn)]], rules);
  });
}

/** The two ways change teams after each melee. */
function playPairing(
  setups: readonly MeleeSetup[],
  [first, second]: Pair<Targeting>,
  melees: number,
  dice: Dice,
): Series {
  const series: Series = { duels: melees, wins: 0, draws: 0, lengths: [] };
  for (let played = 0; played < melees; played++) {
    const setup = setups[Math.floor(played / 2) % setups.length] as MeleeSetup;
    const team = played % 2;
    const { ending, round } = playMelee(setup, team ? [second, first] : [first, second], dice);
    if (ending?.winner === team) series.wins++;
    if (ending?.winner === null) series.draws++;
    while (series.lengths.length <= round) series.lengths.push(0);
    series.lengths[round] = (series.lengths[round] ?? 0) + 1;
  }
  return series;
}

export function runMelees(request: MeleeRequest): MeleeTable {
  const { rules, level, size, melees, seed } = request;
  const dice = seededDice(`${seed}:melee:${size}:${level}`);
  const setups = evenSetups(request, dice);
  const played = TARGETING_NAMES.map((one, row) =>
    TARGETING_NAMES.slice(0, row).map((other) =>
      playPairing(setups, [TARGETINGS[one], TARGETINGS[other]], melees, dice),
    ),
  );
  const standings = TARGETING_NAMES.map((targeting, row) => {
    const results = TARGETING_NAMES.map((_, column) => {
      const mirrored = played[column]?.[row];
      return played[row]?.[column] ?? (mirrored ? reversed(mirrored) : null);
    });
    const field = winRate(pooled(results.filter((series) => series !== null)));
    return { targeting, field, against: results.map((series) => series && winRate(series)) };
  });
  return { rules, level, size, standings, medianRounds: medianRounds(pooled(played.flat())) };
}

export function judgeMelees(tables: readonly MeleeTable[]): Target[] {
  const best = tables.map(({ standings }) => Math.max(...standings.map(({ field }) => field.rate)));
  const medians = tables.map((table) => table.medianRounds);
  return [
    target("The best way of choosing targets, against the others", "share", [0, 0.65], best),
    target("The median melee", "rounds", [0, 10], medians),
  ];
}
