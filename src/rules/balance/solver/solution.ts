/**
 * A duel between two characters, solved as a game of simultaneous moves. It works up from the
 * positions with the least left, and solves a small matrix game at each.
 *
 * It is not exact. It solves on a grid of hit points and interpolates, samples the order of turns,
 * and ignores the limit of 30 rounds. Potions and reloading follow a rule of thumb. It never casts
 * shield, mirror image or acid arrow. Tests find that opening with each of those does worse, and
 * that the best reply at every hit point gains under half a point against a grid of 12.
 */

import { sum } from "../../dice.js";
import { isSignature, isSpell, type Move, stanceOf } from "../../duel/moves.js";
import type { Setup } from "../../duel/setup.js";
import { bySeat, type DuelState } from "../../duel/state.js";
import type { Pair, Seat } from "../../fighter.js";
import { hasRelics } from "../../relics/index.js";
import { type Mixes, solveGame, WIDTH } from "./matrix-game.js";
import { barredIn, POSTURES, postureOf, Rounds } from "./rounds.js";
import { type Position, Values } from "./values.js";

/** A seat's open moves, and the chance of each. */
export interface Mix {
  moves: Move[];
  chances: number[];
}

/** A fixed strategy for seat 1, as the chance of each move. Seat 0 is solved for the best reply. */
export type FixedPlay = (position: Position, posture: number, moves: Move[]) => number[];

/** One round's game. `payoffs` are seat 0's chances to win, by its move and then by seat 1's. */
export interface Decision {
  mixes: Pair<Mix>;
  payoffs: number[][];
}

/** One outcome of one pair of moves: a known part, and a share of a value still being worked out. */
interface Term {
  chances: readonly number[];
  value: number;
  stay: number;
  /** The place in the table of that value. */
  place: number;
}

/** The size of the solver's grid of hit points, for each fighter. */
export const POINTS = { search: 4, rough: 7, fine: 12 };

const SETTLED = 2e-4;
const MOST_PASSES = 60;

const payoffs = new Float64Array(WIDTH * WIDTH);

export class Solution {
  readonly #rounds: Rounds;
  readonly #values: Values;
  readonly #open = new Map<number, number[]>();
  readonly #decisions = new Map<string, Decision>();

  /** `points` is the size of each fighter's grid of hit points. */
  constructor(
    readonly setup: Setup,
    points: number,
    private readonly fixed?: FixedPlay,
  ) {
    if (hasRelics(setup)) throw new RangeError("The solver does not know relics.");
    this.#rounds = new Rounds(setup);
    this.#values = new Values(this.#rounds, points);
    const { slots } = this.#values;
    for (let slots1 = 0; slots1 <= slots[1]; slots1++) {
      for (let slots0 = 0; slots0 <= slots[0]; slots0++) {
        for (let signatures = 0; signatures < 4; signatures++)
          this.#solveStock([signatures % 2, signatures >> 1], [slots0, slots1]);
      }
    }
  }

  /** Seat 0's chance to win, from the start. */
  get value(): number {
    const { grids, slots, table } = this.#values;
    const size = grids[0].points.length * grids[1].points.length;
    return table[this.#values.sliceAt(1, 1, slots[0], slots[1], 0, 0) + size - 1] as number;
  }

  /** The places, in the seat's list of moves, of those that it can make. */
  #openMoves({ hp, signatures, slots }: Position, posture: number, seat: Seat): number[] {
    const hurt = hp[seat] < this.#values.grids[seat].maxHp;
    const key =
      16 * posture + 8 * seat + 4 * signatures[seat] + 2 * Math.sign(slots[seat]) + Number(hurt);
    let open = this.#open.get(key);
    if (!open) {
      open = this.#rounds.moves[seat].flatMap((move, place) => {
        const lacks = isSignature(move)
          ? signatures[seat] === 0
          : isSpell(move) && slots[seat] === 0;
        const barred =
          stanceOf(move) === barredIn(posture, seat) || (move === "cure light wounds" && !hurt);
        return lacks || barred ? [] : place;
      });
      this.#open.set(key, open);
    }
    return open;
  }

  /** With `points`, the values at those grid points are not yet known, and must be 0 in the table. */
  #terms(position: Position, points?: Pair<number>): Term[][] {
    const values = this.#values;
    const terms = new Array<Term[]>(WIDTH * WIDTH);
    const offset = points ? points[0] * values.grids[1].points.length + points[1] : 0;
    for (const first of this.#openMoves(position, 0, 0)) {
      for (const second of this.#openMoves(position, 0, 1)) {
        terms[first * WIDTH + second] = (this.#rounds.outcomes[first]?.[second] ?? []).map(
          (outcome) => {
            const { value, stay } = values.after(position, outcome, points);
            const { spendsSignature: spends, casts, chances } = outcome;
            const known = !points || spends[0] || spends[1] || casts[0] || casts[1];
            return {
              chances,
              value,
              stay: known ? 0 : stay,
              place: values.sliceAfter(position, outcome) + offset,
            };
          },
        );
      }
    }
    return terms;
  }

  #play(position: Position, posture: number, terms: Term[][], mixes?: Mixes): number {
    const { table } = this.#values;
    const rows = this.#openMoves(position, posture, 0);
    const columns = this.#openMoves(position, posture, 1);
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < columns.length; column++) {
        let payoff = 0;
        for (const { chances, value, stay, place } of terms[
          (rows[row] as number) * WIDTH + (columns[column] as number)
        ] as Term[])
          payoff += (chances[posture] as number) * (value + stay * (table[place] as number));
        payoffs[row * WIDTH + column] = payoff;
      }
    }
    if (!this.fixed) return solveGame(payoffs, rows.length, columns.length, mixes);

    // Fixed play may solve games of its own, in the same array.
    const kept = payoffs.slice();
    const theirs = this.fixed(
      position,
      posture,
      columns.map((place) => this.#rounds.moves[1][place] as Move),
    );
    payoffs.set(kept);
    const worth = rows.map((_, row) =>
      sum(theirs.map((chance, column) => chance * (kept[row * WIDTH + column] as number))),
    );
    const best = Math.max(...worth);
    mixes?.[0].push(...worth.map((_, row) => Number(row === worth.indexOf(best))));
    mixes?.[1].push(...theirs);
    return best;
  }

  /** The postures and phases at one pair of hit points lead to each other, so they settle together. */
  #solvePoint(
    stock: Pick<Position, "signatures" | "slots">,
    points: Pair<number>,
    guess: Pair<number>,
  ): number {
    const values = this.#values;
    const { table, grids, phases } = values;
    const { signatures, slots } = stock;
    const width = grids[1].points.length;
    const hp = bySeat((seat) => grids[seat].points[points[seat]] as number);
    const first = values.sliceAt(signatures[0], signatures[1], slots[0], slots[1], 0, 0);
    const size = grids[0].points.length * width;
    const placeOf = (state: number, [a, b]: Pair<number>): number =>
      first + state * size + a * width + b;

    const before: number[] = [];
    for (let state = 0; state < phases * POSTURES; state++) {
      before.push(table[placeOf(state, guess)] as number);
      table[placeOf(state, points)] = 0;
    }
    const positions = Array.from({ length: phases }, (_, even) => ({
      hp,
      signatures,
      slots,
      even,
    }));
    const terms = positions.map((position) => this.#terms(position, points));
    for (const [state, value] of before.entries()) table[placeOf(state, points)] = value;

    for (let pass = 0, moved = 1; moved > SETTLED && pass < MOST_PASSES; pass++) {
      moved = 0;
      for (let state = 0; state < before.length; state++) {
        const even = state < POSTURES ? 0 : 1;
        const value = this.#play(
          positions[even] as Position,
          state % POSTURES,
          terms[even] as Term[][],
        );
        moved = Math.max(moved, Math.abs(value - (table[placeOf(state, points)] as number)));
        table[placeOf(state, points)] = value;
      }
    }
    return Math.abs((table[placeOf(0, points)] as number) - (before[0] as number));
  }

  /**
   * Hit points only fall, so one sweep upward is enough. A cleric's also rise while the foe's fall,
   * so the foe's vary slowest, and the sweep is repeated until it changes nothing.
   */
  #solveStock(signatures: Pair<number>, slots: Pair<number>): void {
    const [height, width] = bySeat((seat) => this.#values.grids[seat].points.length);
    const heals = bySeat((seat) => this.setup.duellists[seat].traits.grace !== undefined);
    for (let sweep = 0, moved = 1; moved > 10 * SETTLED && sweep < MOST_PASSES; sweep++) {
      moved = 0;
      let previous: Pair<number> = [0, 0];
      for (let n = 0; n < height * width; n++) {
        const points: Pair<number> = heals[0]
          ? [n % height, Math.floor(n / height)]
          : [Math.floor(n / width), n % width];
        moved = Math.max(
          moved,
          this.#solvePoint({ signatures, slots }, points, sweep > 0 ? points : previous),
        );
        previous = points;
      }
      if (!heals[0] && !heals[1]) break;
    }
  }

  /** The game at any hit points, looking one round ahead to the grid. */
  decisionAt(position: Position, posture: number): Decision {
    const { hp, signatures, slots, even } = position;
    const key = `${hp} ${signatures} ${slots} ${even} ${posture}`;
    let decision = this.#decisions.get(key);
    if (!decision) {
      const chances: Mixes = [[], []];
      this.#play(position, posture, this.#terms(position), chances);
      const mixes = bySeat((seat) => ({
        moves: this.#openMoves(position, posture, seat).map(
          (place) => this.#rounds.moves[seat][place] as Move,
        ),
        chances: chances[seat],
      }));
      const width = mixes[1].moves.length;
      decision = {
        mixes,
        payoffs: mixes[0].moves.map((_, row) => [
          ...payoffs.subarray(row * WIDTH, row * WIDTH + width),
        ]),
      };
      this.#decisions.set(key, decision);
    }
    return decision;
  }

  decisionIn({ seats, round }: DuelState): Decision {
    const values = this.#values;
    const position = {
      hp: bySeat((seat) => seats[seat].condition.hp),
      signatures: bySeat((seat) => Number(!seats[seat].signatureSpent)),
      slots: bySeat((seat) =>
        Math.max(0, values.slots[seat] - (seats[seat].condition.magic?.slotsSpent ?? 0)),
      ),
      even: (round + 1) % values.phases,
    };
    const [first, second] = bySeat((seat) => seats[seat].offBalance);
    return this.decisionAt(
      position,
      first ? postureOf(0, first) : second ? postureOf(1, second) : 0,
    );
  }
}
