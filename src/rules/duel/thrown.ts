/** The signs that a duel was lost on purpose. */

import { foeOf, type Seat } from "../fighter.js";
import type { Setup } from "./setup.js";
import type { RoundRecord } from "./step.js";

/** How often an honest loss may look thrown: a little more than a weak player's to a strong one. */
const BY_CHANCE = 0.25;
const TOO_UNLIKELY = 0.001;

/**
 * Whether the loser gave up a duel that was far from lost, or was out-read in every round of it.
 * One such duel means little.
 */
export function looksThrown(setup: Setup, rounds: readonly RoundRecord[], winner: Seat): boolean {
  const loser = foeOf(winner);
  const last = rounds.at(-1);
  if (last && last.ending?.kind !== "kill") {
    const share = (seat: Seat): number => last.hp[seat] / setup.duellists[seat].fighter.maxHp;
    if (share(loser) > Math.min(1 / 2, share(winner))) return true;
  }
  return rounds.every(({ read }) => !read || (read.edge === winner && read.why !== "contest"));
}

/** Whether honest play would hardly ever make so many of a player's losses to one rival look thrown. */
export function isBeyondChance(thrown: number, losses: number): boolean {
  // The binomial distribution's tail, summed from the end at which every loss looks thrown.
  let [tail, term] = [0, BY_CHANCE ** losses];
  for (let count = losses; count >= thrown; count--) {
    tail += term;
    term *= (count / (losses - count + 1)) * ((1 - BY_CHANCE) / BY_CHANCE);
  }
  return tail < TOO_UNLIKELY;
}
