/** The gauntlet's report: it learns to draft on one set of runs, and measures on others. */
import { CLASS_NAMES, type ClassName } from "../../classes/index.js";
import { sum } from "../../dice.js";
import { FIGHTS, TIER_NUMBERS } from "../../gauntlet/index.js";
import type { Rules } from "../../options.js";
import type { RelicName } from "../../relics/index.js";
import { type LootFigures, measureLoot } from "../loot.js";
import { type Rate, winRate } from "../series.js";
import { randomPresses } from "../strategies.js";
import { type Target, target } from "../targets.js";
import { bestOrder, draftsInOrder, draftsWell, type RelicShare, relicShares } from "./drafting.js";
import { knowsHabits } from "./player.js";
import {
  type Course,
  draftsAtRandom,
  isCleared,
  type PlayedRun,
  type Player,
  playRuns,
  tapsOf,
} from "./runs.js";
import { fitWorth, type Worth } from "./worth.js";

/** Runs for each class at each tier. */
export const REPORT_RUNS = 400;

/** The tier at which ways of drafting are compared. */
export const DRAFTING_TIER = 3;

/** Runs for each part of the report, as multiples of those asked for. */
const SIZES = {
  training: 0.5,
  trainingAtDraftingTier: 3,
  comparing: 2,
  random: 0.25,
  otherRules: 0.05,
  lootPlayers: 0.5,
};
const MOST_RUNS_SEARCHED = 3000;

type Way =
  | { way: "training" | "random" }
  | { way: "well"; worth: Worth }
  | { way: "order"; order: RelicName[] };

export type GauntletJob = Course & Way;

function playerOf(job: Way): Player {
  switch (job.way) {
    case "training":
      return { fights: knowsHabits, drafts: draftsAtRandom, persists: true };
    case "random":
      return { fights: randomPresses, drafts: draftsAtRandom };
    case "well":
      return { fights: knowsHabits, drafts: draftsWell(job.worth) };
    case "order":
      return { fights: knowsHabits, drafts: draftsInOrder(job.order) };
  }
}

export function runGauntlets(job: GauntletJob): PlayedRun[] {
  return playRuns(job, playerOf(job));
}

export interface GauntletRequest {
  rules: Rules;
  /** Played by one who learned to draft under `rules`. */
  otherRules: readonly Rules[];
  runs: number;
  seed: string;
}

export interface TierResult {
  tier: number;
  cleared: Rate;
  atRandom: Rate;
  classes: { className: ClassName; cleared: Rate }[];
  /** The share won of each fight that was reached. */
  fights: (number | null)[];
  /** In the median run that was cleared. */
  taps: number | null;
}

export interface GauntletTable {
  rules: Rules;
  tiers: TierResult[];
}

export interface GauntletReport extends GauntletTable {
  drafting: { well: Rate; inOrder: Rate; order: RelicName[] };
  relics: RelicShare[];
  loot: LootFigures;
  otherRules: GauntletTable[];
}

function clearRate(runs: readonly PlayedRun[]): Rate {
  return winRate({
    duels: runs.length,
    wins: runs.filter(isCleared).length,
    draws: 0,
    lengths: [],
  });
}

function tierResult(tier: number, allKnowing: PlayedRun[], allRandom: PlayedRun[]): TierResult {
  const runs = allKnowing.filter((run) => run.tier === tier);
  const taps = runs
    .filter(isCleared)
    .map(tapsOf)
    .sort((a, b) => a - b);
  return {
    tier,
    cleared: clearRate(runs),
    atRandom: clearRate(allRandom.filter((run) => run.tier === tier)),
    classes: CLASS_NAMES.map((className) => ({
      className,
      cleared: clearRate(runs.filter((run) => run.className === className)),
    })),
    fights: Array.from({ length: FIGHTS }, (_, index) => {
      const reached = runs.flatMap(({ fights }) => fights[index] ?? []);
      return reached.length > 0
        ? sum(reached.map(({ won }) => Number(won))) / reached.length
        : null;
    }),
    taps: taps[Math.floor(taps.length / 2)] ?? null,
  };
}

/** `play` gives the runs of each job, and may use threads. */
export async function reportGauntlet(
  { rules, otherRules, runs, seed }: GauntletRequest,
  play: (jobs: GauntletJob[]) => Promise<PlayedRun[][]>,
): Promise<GauntletReport> {
  const jobsFor = (way: Way, under: Rules, size: (tier: number) => number): GauntletJob[] =>
    TIER_NUMBERS.flatMap((tier) =>
      CLASS_NAMES.map((className) => ({
        ...way,
        rules: under,
        className,
        tier,
        runs: Math.ceil(runs * size(tier)),
        seed: `${way.way === "training" ? "training" : "measuring"}:${seed}`,
      })),
    );
  const atDraftingTier = (size: number, elsewhere: number) => (tier: number) =>
    tier === DRAFTING_TIER ? size : elsewhere;

  const lessons = jobsFor(
    { way: "training" },
    rules,
    atDraftingTier(SIZES.trainingAtDraftingTier, SIZES.training),
  );
  const training = (await play(lessons)).flat();
  const worth = fitWorth(training);
  const judges = [0, 1].map((half) => fitWorth(training.filter((_, place) => place % 2 === half)));
  const compared = training.filter(({ tier }) => tier === DRAFTING_TIER);
  const step = Math.ceil(compared.length / MOST_RUNS_SEARCHED);
  const order = bestOrder(
    worth,
    compared.filter((_, place) => place % step === 0),
  );

  const jobs = [
    ...jobsFor({ way: "well", worth }, rules, atDraftingTier(SIZES.comparing, 1)),
    ...jobsFor({ way: "order", order }, rules, atDraftingTier(SIZES.comparing, 0)),
    ...jobsFor({ way: "random" }, rules, () => SIZES.random),
    ...otherRules.flatMap((other) => [
      ...jobsFor({ way: "well", worth }, other, () => SIZES.otherRules),
      ...jobsFor({ way: "random" }, other, () => SIZES.otherRules),
    ]),
  ];
  const played = await play(jobs);
  const runsOf = (way: Way["way"], under: Rules): PlayedRun[] =>
    jobs.flatMap((job, place) =>
      job.way === way && job.rules === under ? (played[place] ?? []) : [],
    );
  const tableOf = (under: Rules): GauntletTable => ({
    rules: under,
    tiers: TIER_NUMBERS.map((tier) =>
      tierResult(tier, runsOf("well", under), runsOf("random", under)),
    ),
  });
  const well = runsOf("well", rules);
  return {
    ...tableOf(rules),
    drafting: {
      well: clearRate(well.filter(({ tier }) => tier === DRAFTING_TIER)),
      inOrder: clearRate(runsOf("order", rules)),
      order,
    },
    relics: relicShares(well, judges),
    loot: measureLoot(seed, Math.ceil(runs * SIZES.lootPlayers), rules),
    otherRules: otherRules.map(tableOf),
  };
}

export function judgeGauntlet({ tiers, drafting, relics, loot }: GauntletReport): Target[] {
  const [first, last] = [tiers.slice(0, 1), tiers.slice(-1)];
  const gaps = tiers.flatMap(({ cleared, classes }) =>
    classes.map((each) => Math.abs(each.cleared.rate - cleared.rate)),
  );
  return [
    target(
      "Tier 1, knowing the habits and drafting well",
      "share",
      [0.45, 0.65],
      first.map(({ cleared }) => cleared.rate),
    ),
    target(
      "Tier 1, by random taps",
      "share",
      [0, 0.15],
      first.map(({ atRandom }) => atRandom.rate),
    ),
    target(
      "Tier 5, knowing the habits and drafting well",
      "share",
      [0.1, 0.25],
      last.map(({ cleared }) => cleared.rate),
    ),
    target("Each class, apart from the mean at its tier", "share", [0, 0.1], gaps),
    target(
      "Drafting well, ahead of the best fixed order",
      "share",
      [0.04, 1],
      [drafting.well.rate - drafting.inOrder.rate],
    ),
    target(
      "Each relic, as the best of its three",
      "share",
      [0.1, 0.7],
      relics.flatMap(({ best, taken }) => [best, taken]),
    ),
    target(
      "The median cleared run of each tier",
      "taps",
      [35, 60],
      tiers.flatMap(({ taps }) => taps ?? []),
    ),
    target("Potions and elixirs among drops", "share", [0, 0.4], [loot.potions, loot.latePotions]),
    target(
      "Daily players with a new find in the week to day 30",
      "share",
      [0.9, 1],
      [loot.foundLately],
    ),
    target("Still to find on day 30, for the luckiest", "share", [1 / 3, 1], [loot.leastToFind]),
  ];
}
