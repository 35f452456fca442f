import type { Rules } from "../options.js";
import { type Assault, dangerousRounds } from "./assault.js";
import { firstStage, type Stage } from "./stages.js";
import { Tally } from "./tally.js";
import { circleFor } from "./wave.js";

export interface Survival {
  /** The chance that the target still stands after so many swings. */
  after(swings: number): number;
  dangerousRounds: number;
}

/** What is small enough to drop. A gun has a hundred stages to follow, and a blade has one. */
const PRECISION = {
  blade: { leak: 1e-5, faded: 1e-7, rare: 1e-8 },
  gun: { leak: 1e-3, faded: 1e-5, rare: 1e-6 },
};

/** Each round is worked out when it is first asked for, as most fights are soon decided. */
export function survival(assault: Assault, rules: Rules, roundMs: number): Survival {
  const precision = PRECISION[assault.gun ? "gun" : "blade"];
  const circle = circleFor(assault.hp, precision.leak);
  const stepOf = Uint8Array.from(assault.stepOf);
  const spare: Tally[] = [];
  const blank = (): Tally => spare.pop() ?? new Tally(stepOf, circle.points.length / 2);
  const discard = (tally: Tally): void => {
    tally.clear();
    spare.push(tally);
  };

  // The stages that the fight may be at, and by id the tally of each: this round's and the next's.
  let stages: Stage[] = [firstStage(assault, rules, roundMs, circle)];
  let tallies: (Tally | undefined)[] = [blank()];
  let arrivals: (Tally | undefined)[] = [];
  tallies[0]?.begin(circle.weights);

  const fightRound = (): number => {
    const reached: Stage[] = [];
    const arrive = (stage: Stage, tally: Tally): Tally => {
      reached.push(stage);
      arrivals[stage.id] = tally;
      return tally;
    };
    let standing = 0;
    for (const stage of stages) {
      const tally = tallies[stage.id] as Tally;
      tallies[stage.id] = undefined;
      tally.trim(precision);
      if (tally.empty) {
        discard(tally);
        continue;
      }
      for (const { chance, next } of stage.fumbles) {
        standing += (arrivals[next().id] ?? arrive(next(), blank())).add(tally, chance);
      }
      standing += tally.strike(stage.swing);
      const joined = arrivals[stage.next().id];
      if (joined) {
        joined.add(tally, 1);
        discard(tally);
      } else {
        arrive(stage.next(), tally);
      }
    }
    [stages, tallies, arrivals] = [reached, arrivals, tallies];
    return standing;
  };

  const lastRound = dangerousRounds(assault, rules, roundMs);
  const curve = [1];
  const after = (swings: number): number => {
    const wanted = Math.min(swings, lastRound);
    while (curve.length <= wanted)
      curve.push(Math.max(0, Math.min(fightRound(), curve.at(-1) ?? 1)));
    return curve[wanted] ?? 0;
  };
  return { after, dangerousRounds: lastRound };
}
