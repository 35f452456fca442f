/** `simulate --gauntlet`: its options and its tables. */
import {
  DRAFTING_TIER,
  type GauntletReport,
  type GauntletTable,
  judgeGauntlet,
  REPORT_RUNS,
  reportGauntlet,
} from "../../rules/balance/gauntlet/report.js";
import { CLASS_NAMES } from "../../rules/classes/index.js";
import { RULESET_NAMES } from "../../rules/rulesets.js";
import { misuse, wholeNumber } from "./entrants.js";
import { isWholeReport, readRequests, type SimulateOptions } from "./request.js";
import { percent, rateText, table, targetsText, titleOf } from "./tables.js";
import { runWithBar } from "./threads.js";

/** Every run is kept until the report is made. */
const MOST_RUNS = 2000;

function tiersText({ rules, tiers }: GauntletTable): string {
  const rows = tiers.map(({ tier, cleared, atRandom, classes, taps, fights }) => [
    `tier ${tier}`,
    rateText(cleared),
    percent(atRandom.rate, 1),
    ...classes.map((each) => percent(each.cleared.rate)),
    `${taps ?? "-"}`,
    fights.map((won) => (won === null ? "-" : percent(won))).join(" "),
  ]);
  return [
    `== ${titleOf({ rules, level: null })}: percent of gauntlets cleared`,
    table(
      [["", "playing well", "at random", ...CLASS_NAMES, "taps", "each fight won"], ...rows],
      true,
    ),
  ].join("\n");
}

function reportText(report: GauntletReport): string {
  const { well, inOrder, order } = report.drafting;
  const relics = [...report.relics]
    .sort((a, b) => order.indexOf(a.relic) - order.indexOf(b.relic))
    .map(({ relic, taken, best }) => [relic, percent(taken), percent(best)]);
  return [
    ...[report, ...report.otherRules].map(tiersText),
    `== tier ${DRAFTING_TIER}: ${rateText(well)} percent cleared by drafting well, and ${rateText(inOrder)} by the best fixed order`,
    table([["percent of offers, in that order", "taken", "clearly best"], ...relics]),
  ].join("\n\n");
}

/** The whole report with its targets, or the gauntlet under other rules, for which there are none. */
export async function simulateGauntlet(
  fighters: readonly string[],
  options: SimulateOptions,
): Promise<void> {
  const { seed, json, svg, level, mirrors, blind, kits, melee, duels = `${REPORT_RUNS}` } = options;
  if (fighters.length > 0 || (svg ?? level) !== undefined || mirrors || blind || kits || melee) {
    throw misuse(
      "--gauntlet plays every class at every tier. Leave out fighters, --level, --mirrors, --blind, --kits, --melee and --svg.",
    );
  }
  const runs = wholeNumber(duels, "With --gauntlet, --duels", MOST_RUNS);
  const whole = isWholeReport([], options);
  const gauntlets: GauntletReport[] = [];
  for (const { rules } of readRequests([], { ...options, level: "1" })) {
    const others = whole ? RULESET_NAMES.filter((name) => name !== rules.ruleset) : [];
    const otherRules = others.map((ruleset) => ({ ...rules, ruleset }));
    gauntlets.push(
      await reportGauntlet({ rules, otherRules, runs, seed }, (jobs) =>
        runWithBar(jobs, (job) => job.runs),
      ),
    );
  }
  const targets = whole ? gauntlets.flatMap(judgeGauntlet) : undefined;
  if (json) console.log(JSON.stringify({ seed, gauntlets, targets }, null, 2));
  else
    console.log(
      [...gauntlets.map(reportText), ...(targets ? [targetsText(targets)] : [])].join("\n\n"),
    );
}
