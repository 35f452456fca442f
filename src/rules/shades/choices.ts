/** The stances that a player chose in a duel, each with what they knew as they chose it. */
import { isBeaten, type Read } from "../duel/read.js";
import type { Setup } from "../duel/setup.js";
import { STANCES, type Stance } from "../duel/stances.js";
import { foeOf, type Seat } from "../fighter.js";
import { type Previous, previousOf } from "./mix.js";

export interface Choice {
  previous: Previous;
  /** Two while off balance, so that what the rules forced is not taken for a habit. */
  open: readonly Stance[];
  stance: Stance;
}

export function openStances(offBalance: Stance | null | undefined): Stance[] {
  return STANCES.filter((stance) => stance !== offBalance);
}

/** A missed turn is no choice, and the round after one has nothing to follow, so both are left out. */
export function choicesIn(
  setup: Pick<Setup, "reads">,
  reads: readonly Read[],
  seat: Seat,
): Choice[] {
  return reads.flatMap(({ stances }, index) => {
    const stance = stances[seat];
    const last = reads[index - 1];
    const previous = previousOf(last?.stances[seat], last?.stances[foeOf(seat)]);
    if (!stance || (last && !previous)) return [];
    const offBalance = last && isBeaten(setup, last, seat) ? last.stances[seat] : undefined;
    return [{ previous, open: openStances(offBalance), stance }];
  });
}
