import type { Effect } from "./effect.js";
import type { Stage } from "./stages.js";

/** What is known of the damage so far, in the fights that are at one stage of the gun. */
export interface Ledger<Self> {
  readonly empty: boolean;
  /** Takes in a share of another, and returns the chance of standing that it gained. */
  add(other: Self, share: number): number;
  /** Takes one swing, and returns the chance of standing after it. */
  strike(effect: Effect): number;
  /** Drops what has grown too small to matter. */
  trim(): void;
  clear(): void;
}

/** Each call carries the ledgers through one more round, and returns the chance of standing. */
export function march<T extends Ledger<T>>(start: Stage, opening: T, blank: () => T): () => number {
  // The stages that the fight may be at, and by id the ledger of each: this round's and the next's.
  let stages: Stage[] = [start];
  let ledgers: (T | undefined)[] = [opening];
  let arrivals: (T | undefined)[] = [];
  const spare: T[] = [];
  const discard = (ledger: T): void => {
    ledger.clear();
    spare.push(ledger);
  };

  return (): number => {
    const reached: Stage[] = [];
    const arrive = (stage: Stage, ledger: T): T => {
      reached.push(stage);
      arrivals[stage.id] = ledger;
      return ledger;
    };
    const advance = (stage: Stage): number => {
      const ledger = ledgers[stage.id] as T;
      ledgers[stage.id] = undefined;
      ledger.trim();
      if (ledger.empty) {
        discard(ledger);
        return 0;
      }
      let standing = 0;
      for (const fumble of stage.fumbles) {
        const to = fumble.next();
        const joined = arrivals[to.id] ?? arrive(to, spare.pop() ?? blank());
        standing += joined.add(ledger, fumble.chance);
      }
      standing += ledger.strike(stage.swing);
      const next = stage.next();
      const joined = arrivals[next.id];
      if (joined) {
        joined.add(ledger, 1);
        discard(ledger);
      } else {
        arrive(next, ledger);
      }
      return standing;
    };
    // Shots go last, so that a fumble finds a ledger to join and seldom needs one of its own.
    let standing = 0;
    for (const stage of stages) if (stage.fumbles.length === 0) standing += advance(stage);
    for (const stage of stages) if (stage.fumbles.length > 0) standing += advance(stage);
    [stages, ledgers, arrivals] = [reached, arrivals, ledgers];
    return standing;
  };
}
