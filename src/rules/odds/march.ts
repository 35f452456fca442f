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

/** Carries a ledger for each stage of the gun from round to round. */
export class March<T extends Ledger<T>> {
  /** The stages that the fight may be at, and by id the ledger of each: this round's and the next's. */
  #stages: Stage[] = [];
  #ledgers: (T | undefined)[] = [];
  #arrivals: (T | undefined)[] = [];
  readonly #spare: T[] = [];
  readonly #blank: () => T;

  constructor(start: Stage, opening: T, blank: () => T) {
    this.#blank = blank;
    this.#arrive(start, opening);
  }

  /** Returns the chance of standing after it. */
  fightRound(): number {
    const stages = this.#stages;
    this.#stages = [];
    [this.#ledgers, this.#arrivals] = [this.#arrivals, this.#ledgers];
    // Shots go last, so that a fumble finds a ledger to join and seldom needs one of its own.
    let standing = 0;
    for (const stage of stages) if (stage.fumbles.length === 0) standing += this.#advance(stage);
    for (const stage of stages) if (stage.fumbles.length > 0) standing += this.#advance(stage);
    return standing;
  }

  #advance(stage: Stage): number {
    const ledger = this.#ledgers[stage.id] as T;
    this.#ledgers[stage.id] = undefined;
    ledger.trim();
    if (ledger.empty) {
      this.#discard(ledger);
      return 0;
    }
    let standing = 0;
    for (const { chance, next } of stage.fumbles) {
      const to = next.stage;
      const joined = this.#arrivals[to.id] ?? this.#arrive(to, this.#spare.pop() ?? this.#blank());
      standing += joined.add(ledger, chance);
    }
    standing += ledger.strike(stage.swing);
    const to = stage.next.stage;
    const joined = this.#arrivals[to.id];
    if (joined) {
      joined.add(ledger, 1);
      this.#discard(ledger);
    } else {
      this.#arrive(to, ledger);
    }
    return standing;
  }

  #arrive(stage: Stage, ledger: T): T {
    this.#stages.push(stage);
    this.#arrivals[stage.id] = ledger;
    return ledger;
  }

  #discard(ledger: T): void {
    ledger.clear();
    this.#spare.push(ledger);
  }
}
