import type { Effect } from "./effect.js";
import type { DamageOdds, Distribution } from "./swing-odds.js";

/*
 * A wave is a distribution of damage held as its generating function, Σ P(total = n)·zⁿ, at evenly
 * spaced points z on a circle: a damped Fourier transform. Adding a swing's damage is then one
 * product at each point, not a convolution. As swings add up the distribution grows smooth and the
 * later points fade to nothing, so a long fight needs only a few of them.
 */

/** One complex number for each point: real, imaginary, real, imaginary... */
export type Wave = Float64Array;

export interface Circle {
  points: Wave;
  /** A wave times these has real parts that add up to P(total < hp): the inverse transform. */
  weights: Wave;
}

/**
 * The transform cannot tell apart totals that differ by the number of points. Drawing the circle
 * inside the unit circle damps the higher total, so that it adds at most `leak` of its chance.
 */
export function circleFor(hp: number, leak: number): Circle {
  const half = Math.ceil(hp / 2) + 4;
  const radius = leak ** (1 / (2 * half));
  const points = new Float64Array(2 * (half + 1));
  const weights = new Float64Array(points.length);
  for (let index = 0; index <= half; index++) {
    const angle = (Math.PI * index) / half;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    points[2 * index] = radius * cos;
    points[2 * index + 1] = radius * sin;
    // Σ z⁻ⁿ for n below hp. The lower half of the circle mirrors the upper, which counts twice.
    const [topRe, topIm] = [
      1 - Math.cos(hp * angle) / radius ** hp,
      Math.sin(hp * angle) / radius ** hp,
    ];
    const [underRe, underIm] = [1 - cos / radius, sin / radius];
    const mirrors = index === 0 || index === half ? 1 : 2;
    const scale = mirrors / (2 * half * (underRe ** 2 + underIm ** 2));
    weights[2 * index] = (topRe * underRe + topIm * underIm) * scale;
    weights[2 * index + 1] = (topIm * underRe - topRe * underIm) * scale;
  }
  return { points, weights };
}

/** Writes the wave of a distribution into an effect: from `first` on, a point every `stride`. */
function writeWave(
  distribution: Distribution,
  points: Wave,
  effect: Effect,
  first: number,
  stride: number,
): void {
  for (let at = 0, to = first; at < points.length; at += 2, to += stride) {
    const zRe = points[at] ?? 0;
    const zIm = points[at + 1] ?? 0;
    let re = 0;
    let im = 0;
    for (let total = distribution.length - 1; total >= 0; total--) {
      const nextRe = re * zRe - im * zIm + (distribution[total] ?? 0);
      im = re * zIm + im * zRe;
      re = nextRe;
    }
    effect[to] = re;
    effect[to + 1] = im;
  }
}

/**
 * What a swing does to a tally. For each point, and in it for each step of the armor's wear, it has
 * two complex numbers: for the outcomes that leave the armor as it is, and for those that mark it.
 */
export function wavesOf(steps: readonly DamageOdds[], { points }: Circle): Effect {
  const stride = 4 * steps.length;
  const effect = new Float64Array((stride * points.length) / 2);
  steps.forEach(({ plain, marking }, step) => {
    writeWave(plain, points, effect, 4 * step, stride);
    writeWave(marking, points, effect, 4 * step + 2, stride);
  });
  return effect;
}
