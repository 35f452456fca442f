import { ENGLISH } from "../../core/chat/language.js";
import { DEFAULT_SETTINGS, settingName } from "../../core/settings/table.js";
import { settingValueText } from "../../core/settings/views.js";
import type { Shortfalls } from "../../rules/balance/gear-search.js";
import type { KitTable } from "../../rules/balance/kits.js";
import type { RoundRobin } from "../../rules/balance/round-robin.js";
import type { Rate } from "../../rules/balance/series.js";
import type { Target } from "../../rules/balance/targets.js";
import { STANCES } from "../../rules/duel/stances.js";
import { DEFAULT_RULES, type Rules } from "../../rules/options.js";
import { labelsOf, loadoutText } from "./entrants.js";

/** Aligns columns to the right, except the first, and the last if it holds words. */
export function table(rows: readonly (readonly string[])[], lastIsWords = false): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const set = (cell: string, column: number): string =>
    column === 0 || (lastIsWords && column === widths.length - 1)
      ? cell.padEnd(widths[column] ?? 0)
      : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(set).join("  ").trimEnd()).join("\n");
}

export function percent(share: number, digits = 0): string {
  return (100 * share).toFixed(digits);
}

/** A rate with one margin of error: the wider side of its interval. */
export function rateText({ rate, low, high }: Rate): string {
  return `${percent(rate, 1)} ±${percent(Math.max(rate - low, high - rate), 1)}`;
}

/** Such as "evasion, level 5, firearms on". */
export function titleOf({ rules, level }: Pick<RoundRobin, "rules" | "level">): string {
  const changed = (Object.keys(rules) as (keyof Rules)[])
    .filter((key) => key !== "ruleset" && rules[key] !== DEFAULT_RULES[key])
    .map(
      (key) =>
        `${settingName(key)} ${settingValueText(ENGLISH, { ...DEFAULT_SETTINGS, ...rules }, key).replaceAll("`", "")}`,
    );
  return [rules.ruleset, ...(level === null ? [] : [`level ${level}`]), ...changed].join(", ");
}

const NEAR_ENOUGH = 0.03;

/** The choices that came close, but not first. */
function runnersUpText(shortfalls: Shortfalls): string {
  return Object.values(shortfalls)
    .flatMap((kind) => Object.entries(kind))
    .filter(([, shortfall]) => shortfall > 0 && shortfall <= NEAR_ENOUGH)
    .map(([name, shortfall]) => `${name === "none" ? "unarmored" : name} ${percent(shortfall, 1)}`)
    .join(", ");
}

export function roundRobinText(roundRobin: RoundRobin): string {
  const { standings, medianRounds, drawRate } = roundRobin;
  const labels = labelsOf(standings.map(({ contender }) => contender));
  const named = (cells: string[], place: number): string[] => [labels[place] ?? "", ...cells];
  const field = standings.map(({ field, medianRounds, contender }, place) =>
    named([rateText(field), `${medianRounds}`, loadoutText(contender)], place),
  );
  const pairings = standings.map(({ against }, place) =>
    named(
      against.map((rate) => (rate ? rateText(rate) : "-")),
      place,
    ),
  );
  const twins = [
    ...standings.map(({ mirror }, place) => [labels[place], mirror] as const),
    ["starters", roundRobin.starters] as const,
  ];
  const mirrors = twins.flatMap(([label = "", mirror]) => {
    if (!mirror) return [];
    const { best, exploiting, foreseeing, stances, reading } = mirror;
    const rates = [
      best,
      exploiting,
      foreseeing,
      ...STANCES.map((stance) => stances[stance]),
      reading,
    ];
    return [[label, ...rates.map(rateText)]];
  });
  const skills = [
    "best play",
    "exploiting",
    "seeing 1 in 5",
    ...STANCES.map((stance) => `only ${stance}`),
    "out-reading",
  ];
  const runnersUp = standings.flatMap(({ shortfalls }, place) =>
    shortfalls ? [named([runnersUpText(shortfalls)], place)] : [],
  );
  return [
    `== ${titleOf(roundRobin)}: the median duel takes ${medianRounds} rounds, and ${percent(drawRate, 1)}% are drawn\nPercent won, with 95% confidence intervals. A draw counts half.`,
    table([["", "the field", "rounds", "fought as"], ...field], true),
    table([["", "other choices, and the points that they cost"], ...runnersUp], true),
    ...(labels.length > 2 ? [table([["against", ...labels], ...pairings])] : []),
    ...(mirrors.length > 0 ? [table([["mirror", ...skills], ...mirrors])] : []),
  ].join("\n\n");
}

export function kitsText(kits: KitTable): string {
  const field = kits.standings.map(({ contender, best, random }) => [
    contender.sheet.className,
    rateText(best),
    rateText(random),
    loadoutText(contender),
  ]);
  const roundOne = kits.roundOne.map(({ classes, best, random }) => [
    classes.join(" and "),
    percent(best, 2),
    percent(random, 2),
  ]);
  const plays = ["best play", "at random"];
  return [
    `== ${titleOf(kits)}, in the shop's kits: percent won against the field`,
    table([["", ...plays, "fought as"], ...field], true),
    ...(roundOne.length > 0 ? [table([["percent ended in round 1", ...plays], ...roundOne])] : []),
  ].join("\n\n");
}

function targetRow({ name, unit, wanted, measured, met }: Target): string[] {
  const show = (value: number, digits: number): string =>
    unit === "share" ? `${percent(value, digits)}%` : `${value}`;
  const [least, most] = wanted;
  let asked = `${show(least, 0)} to ${show(most, 0)}`;
  if (least === 0) asked = `at most ${show(most, 0)}`;
  if (most === 1) asked = `at least ${show(least, 0)}`;
  return [
    name,
    asked,
    measured.map((value) => show(value, 1)).join(" to "),
    met ? "met" : "MISSED",
  ];
}

export function targetsText(targets: readonly Target[]): string {
  return table([["== targets", "wanted", "measured", ""], ...targets.map(targetRow)], true);
}

/** The end of the whole report: each class against the field under each ruleset, and the targets. */
export function reportText(roundRobins: readonly RoundRobin[], targets: readonly Target[]): string {
  const labels = labelsOf((roundRobins[0]?.standings ?? []).map(({ contender }) => contender));
  const summaries = roundRobins.map((roundRobin) => [
    titleOf(roundRobin),
    ...roundRobin.standings.map(({ field }) => percent(field.rate)),
    `${roundRobin.medianRounds}`,
  ]);
  return [
    table([["== against the field", ...labels, "median rounds"], ...summaries]),
    targetsText(targets),
  ].join("\n\n");
}
