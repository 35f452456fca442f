import type { Dice } from "../dice.js";
import type { Stance } from "../duel/stances.js";
import type { Rules } from "../options.js";
import type { Loadout } from "./contender.js";
import { setupFor } from "./contender.js";
import type { Rate } from "./series.js";
import { playSeries, winRate } from "./series.js";
import { Solution } from "./solver/solution.js";
import type { Strategy } from "./strategies.js";
import {
  always,
  evenStances,
  foreseeing,
  randomPlay,
  randomPresses,
  readsFoe,
  solved,
} from "./strategies.js";

/** What skill is worth between twins, played in the real engine. */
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
