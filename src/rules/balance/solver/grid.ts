import type { Distribution } from "../../odds/swing-odds.js";

/** Where a turn leaves a fighter: the chance of each point of the grid, and of falling. */
export interface Landing {
  weights: Float64Array;
  /** The points from `first` to `last` hold all the weight. */
  first: number;
  last: number;
  falls: number;
}

/**
 * The hit points at which a game is solved, from 1 to the most. An amount between two points is
 * shared between them. With a point for every amount, nothing is lost.
 */
export class Grid {
  readonly points: readonly number[];
  readonly #landings = new Map<Distribution, Landing[]>();

  constructor(
    readonly maxHp: number,
    mostPoints: number,
  ) {
    const count = Math.min(maxHp, mostPoints);
    this.points = Array.from({ length: count }, (_, point) =>
      Math.round(1 + ((maxHp - 1) * point) / Math.max(1, count - 1)),
    );
  }

  landing(hp: number, damage: Distribution): Landing {
    let known = this.#landings.get(damage);
    if (!known) {
      known = new Array<Landing>(this.maxHp + 1);
      this.#landings.set(damage, known);
    }
    known[hp] ??= this.#land(hp, damage);
    return known[hp];
  }

  #land(hp: number, damage: Distribution): Landing {
    const { points } = this;
    const weights = new Float64Array(points.length);
    const last = points.findIndex((point) => point >= hp);
    let [above, falls] = [last, 1];
    for (let amount = 0; amount < Math.min(hp, damage.length); amount++) {
      const [chance, left] = [damage[amount] as number, hp - amount];
      while (above > 0 && (points[above - 1] as number) >= left) above--;
      const [high, low] = [points[above] as number, points[above - 1] ?? 0];
      const share = (left - low) / (high - low);
      weights[above] = (weights[above] as number) + chance * share;
      if (above > 0) weights[above - 1] = (weights[above - 1] as number) + chance * (1 - share);
      falls -= chance;
    }
    return { weights, first: Math.max(0, above - 1), last, falls };
  }
}
