import type { Wave } from "./wave.js";

/**
 * What a swing does to a tally. For each point, and in it for each step of the armor's wear, it has
 * two complex numbers: for the outcomes that leave the armor as it is, and for those that mark it.
 */
export type Effect = Float64Array;

export function effectOf(steps: readonly { keeps: Wave; marks: Wave }[]): Effect {
  const length = steps[0]?.keeps.length ?? 0;
  const effect = new Float64Array(2 * length * steps.length);
  steps.forEach(({ keeps, marks }, step) => {
    for (let part = 0, at = 4 * step; part < length; part += 2, at += 4 * steps.length) {
      effect[at] = keeps[part] ?? 0;
      effect[at + 1] = keeps[part + 1] ?? 0;
      effect[at + 2] = marks[part] ?? 0;
      effect[at + 3] = marks[part + 1] ?? 0;
    }
  });
  return effect;
}

/** A swing that has the effect `usual` or `critical` by these chances, or misses and has none. */
export function blend(
  { hit, twenty, miss }: Record<"hit" | "twenty" | "miss", number>,
  usual: Effect,
  critical: Effect,
): Effect {
  const effect = new Float64Array(usual.length);
  for (let at = 0; at < effect.length; at++) {
    effect[at] = hit * (usual[at] ?? 0) + twenty * (critical[at] ?? 0) + (at % 4 === 0 ? miss : 0);
  }
  return effect;
}
