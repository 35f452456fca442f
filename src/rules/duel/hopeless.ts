/** A stance that beats only what the foe is barred from, and so can at best tie. */

import { foeOf, type Seat } from "../fighter.js";
import { isSignature, type Move } from "./moves.js";
import { isBeaten, type Read } from "./read.js";
import type { Duellist, Setup } from "./setup.js";
import { BEATS, STANCES, type Stance } from "./stances.js";

/** One fighter's move, and the read that it met, in which they had the seat `seat`. */
export interface Played {
  move: Move | null;
  read: Read;
  seat: Seat;
}

/** The stance that a fighter is barred from after these turns. A missed one does not restore balance. */
export function barredAfter(
  setup: Pick<Setup, "reads">,
  turns: readonly Played[],
): Stance | undefined {
  const last = turns.findLast(({ move }) => move !== "missed");
  if (!last || !isBeaten(setup, last.read, last.seat)) return undefined;
  return last.read.stances[last.seat] ?? undefined;
}

/**
 * The stance of a swing that could not have won, since the foe was barred from the one that it beats.
 * With relics the read records that bar, and one that wins ties always has a chance. A spell or a potion
 * is chosen for its own sake, and a foe who missed the turn was beaten all the same.
 */
export function hopelessStance(
  { signature, relics }: Duellist,
  { move, read, seat }: Played,
  usuallyBarred: Stance | undefined,
): Stance | undefined {
  if (relics?.some(({ clauses }) => clauses.some(({ does }) => does === "win tie")))
    return undefined;
  const barred = read.barred ? read.barred[foeOf(seat)] : usuallyBarred;
  const stance = read.stances[seat];
  if (!move || !stance || BEATS[stance] !== barred || !read.stances[foeOf(seat)]) return undefined;
  if (isSignature(move)) return signature?.beatsOwn ? undefined : stance;
  return STANCES.find((each) => each === move);
}
