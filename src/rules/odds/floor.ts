import type { Rules } from "../options.js";
import type { Assault } from "./assault.js";
import type { Effect } from "./effect.js";
import { type Ledger, March } from "./march.js";
import { firstStage } from "./stages.js";
import type { DamageOdds, Distribution } from "./swing-odds.js";

/*
 * A quick floor under a survival curve, which is enough to rule out most weapons. For each stage of
 * the gun and state of wear, it follows only three moments of the hit points left: Σp, Σp·left and
 * Σp·left². By Cauchy–Schwarz, P(left > 0) ≥ (Σp·left)² / Σp·left² whenever Σp·left is positive.
 * Whatever is dropped counts as fallen, so it can only lower the floor.
 */

/** A state that adds less than this to the floor is not worth following. */
const SLIGHT = 1e-4;

/** Well above what `survival` loses to its own dropping, so that its curve stays over the floor. */
const SLACK = 0.005;

function momentsOf(damage: Distribution): number[] {
  let [chance, sum, squares] = [0, 0, 0];
  for (let dealt = 0; dealt < damage.length; dealt++) {
    const share = damage[dealt] ?? 0;
    chance += share;
    sum += share * dealt;
    squares += share * dealt * dealt;
  }
  return [chance, sum, squares];
}

/** For each step, three moments of the damage that leaves the armor as it is, and three of the rest. */
function encode(steps: readonly DamageOdds[]): Effect {
  const effect = new Float64Array(6 * steps.length);
  steps.forEach(({ plain, marking }, step) => {
    effect.set(momentsOf(plain), 6 * step);
    effect.set(momentsOf(marking), 6 * step + 3);
  });
  return effect;
}

/** The three moments for each state of wear, at one stage of the gun. */
class Moments implements Ledger<Moments> {
  readonly #values: Float64Array;
  readonly #stepOf: Uint8Array;
  #first = 0;
  #end = 0;

  constructor(stepOf: Uint8Array) {
    this.#stepOf = stepOf;
    this.#values = new Float64Array(3 * stepOf.length);
  }

  get empty(): boolean {
    return this.#first >= this.#end;
  }

  begin(hp: number): void {
    this.#values.set([1, hp, hp * hp]);
    this.#end = 1;
  }

  clear(): void {
    while (!this.empty) this.#wipe(--this.#end);
    this.#first = 0;
    this.#end = 0;
  }

  add(other: Moments, share: number): number {
    const to = this.#values;
    const from = other.#values;
    let standing = 0;
    for (let state = other.#first; state < other.#end; state++) standing += other.#floorAt(state);
    for (let at = 3 * other.#first; at < 3 * other.#end; at++) {
      to[at] = (to[at] ?? 0) + share * (from[at] ?? 0);
    }
    this.#first = this.empty ? other.#first : Math.min(this.#first, other.#first);
    this.#end = Math.max(this.#end, other.#end);
    return share * standing;
  }

  strike(effect: Effect): number {
    const values = this.#values;
    const end = Math.min(this.#stepOf.length, this.#end + 1);
    let standing = 0;
    let markedChance = 0;
    let markedLeft = 0;
    let markedSquares = 0;
    for (let state = this.#first; state < end; state++) {
      const at = 3 * state;
      const chance = values[at] ?? 0;
      const left = values[at + 1] ?? 0;
      const squares = values[at + 2] ?? 0;
      const from = 6 * (this.#stepOf[state] ?? 0);
      const keeps = effect[from] ?? 0;
      const keepsSum = effect[from + 1] ?? 0;
      const keepsSquares = effect[from + 2] ?? 0;
      const marks = effect[from + 3] ?? 0;
      const marksSum = effect[from + 4] ?? 0;
      const marksSquares = effect[from + 5] ?? 0;
      values[at] = keeps * chance + markedChance;
      values[at + 1] = keeps * left - keepsSum * chance + markedLeft;
      values[at + 2] =
        keeps * squares - 2 * keepsSum * left + keepsSquares * chance + markedSquares;
      markedChance = marks * chance;
      markedLeft = marks * left - marksSum * chance;
      markedSquares = marks * squares - 2 * marksSum * left + marksSquares * chance;
      standing += this.#floorAt(state);
    }
    this.#end = end;
    return standing;
  }

  trim(): void {
    while (!this.empty && this.#floorAt(this.#end - 1) < SLIGHT) this.#wipe(--this.#end);
    while (!this.empty && this.#floorAt(this.#first) < SLIGHT) this.#wipe(this.#first++);
  }

  #floorAt(state: number): number {
    const left = this.#values[3 * state + 1] ?? 0;
    return left > 0 ? (left * left) / (this.#values[3 * state + 2] ?? 1) : 0;
  }

  #wipe(state: number): void {
    for (let at = 3 * state; at < 3 * state + 3; at++) this.#values[at] = 0;
  }
}

/** Each call takes one more swing, and returns a floor under the chance that the target stands. */
export function floorUnder(assault: Assault, rules: Rules, roundMs: number): () => number {
  const stepOf = Uint8Array.from(assault.stepOf);
  const opening = new Moments(stepOf);
  opening.begin(assault.hp);
  const start = firstStage(assault, rules, roundMs, encode);
  const march = new March(start, opening, () => new Moments(stepOf));
  return () => march.fightRound() - SLACK;
}
