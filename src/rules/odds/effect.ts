import type { DamageOdds } from "./swing-odds.js";

/** What a swing does, at each step of the armor's wear. Effects mix as their chances do. */
export type Effect = Float64Array;

/** Turns the damage at each step into the form that one kind of tally reads. */
export type Encoding = (steps: readonly DamageOdds[]) => Effect;

export type Outcome = "hit" | "twenty" | "miss";

/** A swing that has each of these effects by its chance. */
export function blend(odds: Record<Outcome, number>, effects: Record<Outcome, Effect>): Effect {
  const { hit, twenty, miss } = effects;
  const effect = new Float64Array(hit.length);
  for (let at = 0; at < effect.length; at++) {
    effect[at] =
      odds.hit * (hit[at] ?? 0) + odds.twenty * (twenty[at] ?? 0) + odds.miss * (miss[at] ?? 0);
  }
  return effect;
}
