import { DEFAULT_SETTINGS, settingName, showSetting } from "../../game/settings/table.js";
import type { Rate } from "../../rules/balance/series.js";
import type { Target } from "../../rules/balance/targets.js";
import type { Tourney } from "../../rules/balance/tourney.js";
import { STANCES } from "../../rules/duel/stances.js";
import { DEFAULT_RULES, type Rules } from "../../rules/options.js";
import { labelsOf, outfitText } from "./entrants.js";

/** The first column is set to the left, as is the last if it holds words. */
function table(rows: readonly (readonly string[])[], lastIsWords = false): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const set = (cell: string, column: number): string =>
    column === 0 || (lastIsWords && column === widths.length - 1)
      ? cell.padEnd(widths[column] ?? 0)
      : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(set).join("  ").trimEnd()).join("\n");
}

function percent(share: number, digits = 0): string {
  return (100 * share).toFixed(digits);
}

/** The wider side of the interval stands for both. */
function rateText({ rate, low, high }: Rate): string {
  return `${percent(rate, 1)} ±${percent(Math.max(rate - low, high - rate), 1)}`;
}

/** Such as "evasion, level 5, firearms on". */
export function titleOf({ rules, level }: Tourney): string {
  const changed = (Object.keys(rules) as (keyof Rules)[])
    .filter((key) => key !== "ruleset" && rules[key] !== DEFAULT_RULES[key])
    .map((key) => `${settingName(key)} ${showSetting({ ...DEFAULT_SETTINGS, ...rules }, key)}`);
  return [rules.ruleset, ...(level === null ? [] : [`level ${level}`]), ...changed].join(", ");
}

export function tourneyText(tourney: Tourney): string {
  const { standings, medianRounds, drawRate } = tourney;
  const labels = labelsOf(standings.map(({ contender }) => contender));
  const named = (cells: string[], place: number): string[] => [labels[place] ?? "", ...cells];
  const field = standings.map(({ field, medianRounds, contender }, place) =>
    named([rateText(field), `${medianRounds}`, outfitText(contender)], place),
  );
  const pairings = standings.map(({ against }, place) =>
    named(
      against.map((rate) => (rate ? rateText(rate) : "-")),
      place,
    ),
  );
  const mirrors = standings.flatMap(({ mirror }, place) => {
    if (!mirror) return [];
    const rates = [...STANCES.map((stance) => mirror.stances[stance]), mirror.reading];
    return [named(rates.map(rateText), place)];
  });
  const alone = STANCES.map((stance) => `only ${stance}`);
  return [
    `== ${titleOf(tourney)}: the median duel takes ${medianRounds} rounds, and ${percent(drawRate, 1)}% are drawn\nPercent won, with 95% confidence intervals. A draw counts half.`,
    table([["", "the field", "rounds", "fought as"], ...field], true),
    ...(labels.length > 2 ? [table([["against", ...labels], ...pairings])] : []),
    ...(mirrors.length > 0 ? [table([["mirror", ...alone, "out-reading"], ...mirrors])] : []),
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

/** The end of the whole report: how long duels take under each ruleset, and the targets. */
export function reportText(tourneys: readonly Tourney[], targets: readonly Target[]): string {
  const levels = [...new Set(tourneys.map(({ level }) => `level ${level}`))];
  const medians = [...new Set(tourneys.map(({ rules }) => rules.ruleset))].map((name) => [
    name,
    ...tourneys.flatMap(({ rules, medianRounds }) =>
      rules.ruleset === name ? [`${medianRounds}`] : [],
    ),
  ]);
  return [
    table([["== median rounds", ...levels], ...medians]),
    table([["== targets", "wanted", "measured", ""], ...targets.map(targetRow)], true),
  ].join("\n\n");
}
