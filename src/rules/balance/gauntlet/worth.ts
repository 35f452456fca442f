/**
 * Learns what each relic is worth from runs that drafted at random. It is a ridge logistic
 * regression of a fight's outcome on the relics held, crossed with the class, the foe and each other.
 */
import { RELIC_NAMES, type RelicName } from "../../relics/index.js";
import type { PlayedRun, Run } from "./runs.js";

/** Log-odds of winning. Each circumstance has a row: a figure for each relic, and last its own. */
export type Worth = Record<string, number[]>;

const OWN = RELIC_NAMES.length;

/** What is true of one fight, the most general first. */
function circumstancesOf({ className, tier, foes }: Run, index: number): string[] {
  const foe = foes[index];
  if (!foe) throw new RangeError(`A run has no fight ${index}.`);
  return [
    "always",
    foe.kind,
    className,
    `${className} against ${foe.kind}`,
    `tier ${tier} fight ${index}`,
    foe.name,
    `${className} at tier ${tier} against ${foe.kind}`,
    foe.kind === "rival"
      ? `against ${foe.className} at tier ${tier}`
      : `${className} against ${foe.name}`,
  ];
}

/** A pair's figure is in the row of the relic that is listed first. */
function pairRow(relic: number): string {
  return `holding ${RELIC_NAMES[relic]}`;
}

export function placeOf(relic: RelicName): number {
  return RELIC_NAMES.indexOf(relic);
}

export function logistic(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/** A narrow win counts as less than a whole one, which tells more than the result alone. */
const MARGIN_SLOPE = 10;
/** How hard a relic's figures, and a circumstance's own, are pulled towards 0. */
const RIDGE = { relic: 20, own: 1 };
const PASSES = 10;

/** For each figure, the numbers of the fights that it bears on. */
function fightsByFigure(runs: readonly PlayedRun[]): Map<string, number[][]> {
  const rows = new Map<string, number[][]>();
  let fight = 0;
  const note = (name: string, columns: readonly number[]): void => {
    const row = rows.get(name) ?? Array.from({ length: OWN + 1 }, (): number[] => []);
    rows.set(name, row);
    for (const column of columns) row[column]?.push(fight);
  };
  for (const run of runs) {
    for (const index of run.fights.keys()) {
      const held = run.relics.slice(0, index).map(placeOf);
      for (const name of circumstancesOf(run, index)) note(name, [OWN, ...held]);
      for (const relic of held)
        note(
          pairRow(relic),
          held.filter((other) => other > relic),
        );
      fight++;
    }
  }
  return rows;
}

/** Newton's method, one figure at a time, beginning with those that bear on the most fights. */
export function fitWorth(runs: readonly PlayedRun[]): Worth {
  const outcomes = Float64Array.from(
    runs.flatMap(({ fights }) => fights.map(({ margin }) => logistic(MARGIN_SLOPE * margin))),
  );
  const oddsAgainst = new Float64Array(outcomes.length).fill(1);
  const worth: Worth = {};
  const figures = [...fightsByFigure(runs)].flatMap(([name, columns]) => {
    const row = columns.map(() => 0);
    worth[name] = row;
    return columns.map((fights, column) => ({ row, column, fights }));
  });
  figures.sort((a, b) => b.fights.length - a.fights.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { row, column, fights } of figures) {
      const [value, ridge] = [row[column] ?? 0, column === OWN ? RIDGE.own : RIDGE.relic];
      let [slope, curve] = [-ridge * value, ridge];
      for (const fight of fights) {
        const chance = 1 / (1 + (oddsAgainst[fight] as number));
        slope += (outcomes[fight] as number) - chance;
        curve += chance * (1 - chance);
      }
      const step = Math.max(-1, Math.min(1, slope / curve));
      row[column] = value + step;
      const factor = Math.exp(-step);
      for (const fight of fights) oddsAgainst[fight] = (oddsAgainst[fight] as number) * factor;
    }
  }
  return worth;
}

/** One fight's log-odds with no relic, and what each relic adds by itself. */
export interface Forecast {
  bare: number;
  relics: number[];
}

export function forecastsOf(worth: Worth, run: Run): Forecast[] {
  return run.foes.map((_, index) => {
    const rows = circumstancesOf(run, index).map((name) => worth[name] ?? []);
    const total = (column: number): number =>
      rows.reduce((odds, row) => odds + (row[column] ?? 0), 0);
    return { bare: total(OWN), relics: RELIC_NAMES.map((_name, column) => total(column)) };
  });
}

/** What each two relics add together, beyond what they add apart. */
export function pairsOf(worth: Worth): number[][] {
  return RELIC_NAMES.map((_, one) =>
    RELIC_NAMES.map(
      (_name, other) => worth[pairRow(Math.min(one, other))]?.[Math.max(one, other)] ?? 0,
    ),
  );
}

export function oddsWith(
  { bare, relics }: Forecast,
  pairs: number[][],
  held: readonly number[],
): number {
  let odds = bare;
  for (let one = 0; one < held.length; one++) {
    const relic = held[one] as number;
    odds += relics[relic] as number;
    for (let other = 0; other < one; other++)
      odds += pairs[relic]?.[held[other] as number] as number;
  }
  return odds;
}
