import type { Rules } from "../options.js";
import { type Assault, dangerousRounds } from "./assault.js";
import { floorUnder } from "./floor.js";
import { March } from "./march.js";
import { Slab } from "./slab.js";
import { firstStage } from "./stages.js";
import { Tally } from "./tally.js";
import { circleFor, wavesOf } from "./wave.js";

export interface Survival {
  /** The chance that the target still stands after so many swings. */
  after(swings: number): number;
  /** A floor under `after`, at a small part of its cost. */
  atLeast(swings: number): number;
  dangerousRounds: number;
}

/** What is small enough to drop. A gun has a hundred stages to follow, and a blade has one. */
const PRECISION = {
  blade: { leak: 1e-5, faded: 1e-7, rare: 1e-8 },
  gun: { leak: 1e-3, faded: 1e-5, rare: 1e-6 },
};

function roundsOf(assault: Assault, rules: Rules, roundMs: number): () => number {
  const precision = PRECISION[assault.gun ? "gun" : "blade"];
  const circle = circleFor(assault.hp, precision.leak);
  const stepOf = Uint8Array.from(assault.stepOf);
  const slab = new Slab();
  const blank = (): Tally => new Tally(stepOf, precision, slab);
  const opening = blank();
  opening.begin(circle.weights);
  const start = firstStage(assault, rules, roundMs, (steps) => wavesOf(steps, circle));
  const march = new March(start, opening, blank);
  return () => march.fightRound();
}

/** Each round is worked out when it is first asked for, as most fights are soon decided. */
function curveOf(begin: () => () => number, lastRound: number): (swings: number) => number {
  const curve = [1];
  let fightRound: (() => number) | undefined;
  return (swings: number): number => {
    const wanted = Math.min(swings, lastRound);
    while (curve.length <= wanted) {
      fightRound ??= begin();
      curve.push(Math.max(0, Math.min(fightRound(), curve.at(-1) ?? 1)));
    }
    return curve[wanted] ?? 0;
  };
}

export function survival(assault: Assault, rules: Rules, roundMs: number): Survival {
  const lastRound = dangerousRounds(assault, rules, roundMs);
  return {
    after: curveOf(() => roundsOf(assault, rules, roundMs), lastRound),
    atLeast: curveOf(() => floorUnder(assault, rules, roundMs), lastRound),
    dangerousRounds: lastRound,
  };
}
