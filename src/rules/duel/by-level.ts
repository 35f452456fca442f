/** A value for level 1, and the levels at which it changes. */
export function byLevel<T>(first: T, later: Record<number, T> = {}): (level: number) => T {
  const steps = Object.entries(later);
  return (level: number): T => steps.findLast(([from]) => level >= Number(from))?.[1] ?? first;
}
