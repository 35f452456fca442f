/** A rival's whole way of choosing, as a duel's setup stores it. It reads only rounds that were fought. */

import type { ClassName } from "../classes/index.js";
import { sum } from "../dice.js";
import type { LastRound } from "../duel/habit.js";
import { BEATS, counterTo, type Stance } from "../duel/stances.js";
import { foeOf, type Pair, type Seat } from "../fighter.js";
import {
  byStance,
  type Mix,
  openStances,
  previousOf,
  type Weights,
  weightsAfter,
} from "../shades/mix.js";

export const RIVAL_NAMES = ["page", "squire", "knight", "master"] as const;

export type RivalName = (typeof RIVAL_NAMES)[number];

export function isRival(name: unknown): name is RivalName {
  return RIVAL_NAMES.includes(name as RivalName);
}

/** What the Master has learned of one player. It is private to them. */
export interface Study {
  /** How they are expected to play. Its `tell` is their clearest habit, and is only shown. */
  expects: Mix;
  /** How many of their choices it has counted. */
  choices: number;
  /** The percentage of rounds in which it plays its answer, and not its usual way. */
  trust: number;
  /** An answer that is within this many points of the best gets a share, so that it is hard to read. */
  slack: number;
}

export interface Policy {
  kind: "rival";
  name: RivalName;
  className: ClassName;
  /**
   * Its weights while its foe is off balance, and while it is itself. `safe` is the stance that the
   * barred one beats, and `risky` the one that beats the barred one. Otherwise it plays at random.
   */
  pressing: { safe: number; barred: number; risky: number };
  reeling: { safe: number; risky: number };
  study?: Study;
}

/** All that a rival sees: the last round, and the stance that each seat is barred from. */
export interface Sight {
  last: LastRound | null;
  seats: Pair<{ offBalance?: Stance | undefined }>;
}

function inPercent(weights: Weights): Weights {
  const total = sum(Object.values(weights));
  return byStance((stance) => Math.round((100 * weights[stance]) / total));
}

function among(open: readonly Stance[], weightOf: (stance: Stance) => number): Weights {
  return inPercent(byStance((stance) => (open.includes(stance) ? weightOf(stance) : 0)));
}

function usualWeights({ pressing, reeling }: Policy, { seats }: Sight, seat: Seat): Weights {
  const own = seats[seat].offBalance;
  const barred = own ?? seats[foeOf(seat)].offBalance;
  return among(openStances(own), (stance) => {
    if (!barred) return 1;
    if (stance === barred) return pressing.barred;
    return (own ? reeling : pressing)[stance === BEATS[barred] ? "safe" : "risky"];
  });
}

function answerWeights({ expects, slack }: Study, { last, seats }: Sight, seat: Seat): Weights {
  const foe = foeOf(seat);
  const habit = weightsAfter(expects, previousOf(last?.stances[foe], last?.stances[seat]));
  const expected = among(openStances(seats[foe].offBalance), (stance) => habit[stance]);
  const lead = (stance: Stance): number => expected[BEATS[stance]] - expected[counterTo(stance)];
  const open = openStances(seats[seat].offBalance);
  const best = Math.max(...open.map(lead));
  return among(open, (stance) => Math.max(0, lead(stance) - best + slack));
}

/** How likely a rival is to take each stance now, as whole numbers. A barred stance has 0. */
export function rivalWeights(policy: Policy, sight: Sight, seat: Seat): Weights {
  const usual = usualWeights(policy, sight, seat);
  const { study } = policy;
  if (!study) return usual;
  const answer = answerWeights(study, sight, seat);
  return byStance((stance) => study.trust * answer[stance] + (100 - study.trust) * usual[stance]);
}

type AnySetup = { duellists?: readonly { habit?: { kind: string } }[] } | null;

/** The policy of the rival in a duel, who has the second seat. */
export function rivalIn(setup: AnySetup): Policy | undefined {
  const habit = setup?.duellists?.[1]?.habit;
  return habit?.kind === "rival" ? (habit as Policy) : undefined;
}

/** Whether a setup holds what the Master has learned, which only its player may ever be shown. */
export function isPersonal(setup: AnySetup): boolean {
  return rivalIn(setup)?.study !== undefined;
}
