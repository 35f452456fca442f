/** Which numbers go along a chart's two sides. */
import type { Chart } from "../chat/messages.js";

const MOST_GAPS_UP = 4;

/** The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`. */
function roundStride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((times) => power * times >= least) ?? 10);
}

function multiples(stride: number, from: number, to: number): number[] {
  const first = Math.ceil(from / stride);
  const length = Math.floor(to / stride) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * stride);
}

/** At least two round numbers, from the lowest up, that take in every value. */
export function valueTicks({ lines, fromZero }: Chart): number[] {
  const values = [...lines.flat(), ...(fromZero ? [0] : [])];
  let [low, high] = [Math.min(...values), Math.max(...values)];
  // A level line runs across the middle, unless it is at the foot of a scale that starts at 0.
  if (low === high) [low, high] = [fromZero ? 0 : low - 1, high + 1];
  const stride = roundStride((high - low) / MOST_GAPS_UP);
  return multiples(stride, Math.floor(low / stride) * stride, Math.ceil(high / stride) * stride);
}

/** The steps to number, no closer than `apart`. The marked one is always among them. */
export function stepTicks(first: number, last: number, apart: number, marked?: number): number[] {
  const round = multiples(roundStride(apart), first, last);
  if (marked === undefined) return round;
  return [...round.filter((step) => Math.abs(step - marked) >= apart), marked];
}
