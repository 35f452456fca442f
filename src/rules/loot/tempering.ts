/**
 * How strong a relic is on named gear. A gauntlet's relics must beat foes far above their holder,
 * and at that strength one piece would decide a duel between equals.
 */

import type { Clause, Effect } from "../relics/clauses.js";
import { type HeldRelic, RELICS, type RelicName } from "../relics/index.js";
import { PIECES, type PieceName, RARITIES } from "./pieces.js";

interface Temper {
  /** The relic's gain on a rare piece. Other rarities scale it by their `strength`. */
  percent?: number;
  /** Its cost, at any rarity. */
  price?: number;
  /** How often each effect with no number can act in a fight. At most one of a relic's is limited. */
  uses?: Partial<Record<Effect, number>>;
}

const TEMPERS: Readonly<Record<RelicName, Temper>> = {
  "wolf fang": { percent: 6, uses: { swing: 1 } },
  "iron rose": { percent: 30 },
  "bat wing": { percent: 40 },
  "turtle shell": { uses: { stop: 2 } },
  "smoke pot": {},
  "red cap": { percent: 6, uses: { "win tie": 1 } },
  "loaded die": { percent: 25, uses: { "win tie": 1 } },
  "brass bell": { percent: 3 },
  "twin mask": { uses: { stop: 1 } },
  "storm jar": { percent: 6 },
  "boat hook": { percent: 40 },
  "spider silk": { percent: 2, uses: { "win tie": 1 } },
  caltrops: { percent: 6 },
  shackle: { percent: 5 },
  "cat paw": { percent: 10, uses: { swing: 1 } },
  "rat tail": { percent: 5, uses: { "win tie": 1 } },
  "war drum": {},
  "old crown": { percent: 20 },
  chalice: { percent: 25 },
  "blood pact": { percent: 20, price: 3 },
  "sealed scroll": { percent: 16 },
  "phoenix feather": { percent: 8 },
  "falcon hood": { percent: 25 },
  "smith hammer": { percent: 7 },
  compass: { percent: 4, uses: { swing: 1 } },
  clover: { percent: 2, uses: { swing: 1 } },
  "glass blade": { percent: 18, price: 5 },
  "fool bauble": { percent: 10 },
};

/** A piece's relic, with the numbers that it has on that piece. */
export function relicOfPiece(piece: PieceName): HeldRelic {
  const { relic: name, rarity } = PIECES[piece];
  const { percent = 0, price = 0, uses } = TEMPERS[name];
  const gain = Math.round(percent * RARITIES[rarity].strength);
  const clauses = RELICS[name].clauses.map((clause): Clause => {
    if ("percent" in clause) return { ...clause, percent: clause.does === "cost" ? price : gain };
    const limit = uses?.[clause.does];
    return limit ? { ...clause, uses: limit } : clause;
  });
  return { name, clauses };
}
