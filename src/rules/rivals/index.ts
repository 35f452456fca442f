/** The four rivals, who fight as players do, and the tally from which the Master learns. */

import type { ClassName } from "../classes/index.js";
import type { MonsterName } from "../duel/monsters.js";
import type { Read } from "../duel/read.js";
import { type Duellist, duellistOf, type Loadout, type Setup } from "../duel/setup.js";
import type { Seat } from "../fighter.js";
import { kitted } from "../kits.js";
import type { Rules } from "../options.js";
import { type Choice, choicesIn, leaningIn, learnMix } from "../shades/learn.js";
import type { Policy, RivalName, Study } from "./policy.js";

export type { RivalName, Study } from "./policy.js";
export { isPersonal, isRival, RIVAL_NAMES, rivalIn, rivalWeights } from "./policy.js";

/** Whoever the bot plays under a name of its own. */
export type FoeName = MonsterName | RivalName;

const ALWAYS_SAFE = { safe: 1, barred: 0, risky: 0 };
const COIN = { safe: 1, risky: 1 };

const WAYS: Readonly<Record<RivalName, Pick<Policy, "pressing" | "reeling">>> = {
  page: { pressing: { safe: 1, barred: 1, risky: 1 }, reeling: COIN },
  squire: { pressing: ALWAYS_SAFE, reeling: COIN },
  knight: { pressing: ALWAYS_SAFE, reeling: { safe: 1, risky: 0 } },
  // Until it knows its player, it plays the mix that no habit can beat.
  master: { pressing: { safe: 2, barred: 1, risky: 0 }, reeling: { safe: 2, risky: 1 } },
};

/** A player's latest choices of stance, oldest first. */
export type Tally = readonly Choice[];

export const EMPTY_TALLY: Tally = [];

/** About a gauntlet and a half. Older choices are forgotten, so the Master follows one who changes. */
export const CHOICES_TALLIED = 60;

/** Adds the choices that a seat made in one duel. */
export function tallyWith(
  tally: Tally,
  setup: Pick<Setup, "reads">,
  rounds: readonly { read: Read | null }[],
  seat: Seat = 0,
): Tally {
  const reads = rounds.flatMap(({ read }) => read ?? []);
  return [...tally, ...choicesIn(setup, reads, seat)].slice(-CHOICES_TALLIED);
}

const TRUST_PER_CHOICE = 4;
const SLACK = 20;

export function studyOf(tally: Tally): Study {
  const { tell: _, ...expects } = learnMix(tally);
  const tell = leaningIn(tally);
  return {
    expects: { ...expects, ...(tell && { tell }) },
    choices: tally.length,
    trust: Math.min(100, TRUST_PER_CHOICE * tally.length),
    slack: SLACK,
  };
}

/** A rival of this class and level, in the class's kit. Only the Master reads the tally. */
export function rivalDuellist(
  name: RivalName,
  { className, level, ...brought }: { className: ClassName; level: number } & Partial<Loadout>,
  rules: Rules,
  tally: Tally = EMPTY_TALLY,
): Duellist {
  const sheet = brought.sheet ?? kitted(className, level, rules).sheet;
  const study = name === "master" && { study: studyOf(tally) };
  return {
    ...duellistOf({ ...brought, sheet }, rules),
    habit: { kind: "rival", name, className, ...WAYS[name], ...study },
  };
}
