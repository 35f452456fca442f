/**
 * Learns what each relic is worth from runs that drafted at random. It is a ridge logistic
 * regression of a fight's outcome on the relics held, crossed with the class, the foe and each other.
 */
import { MONSTERS } from "../../duel/monsters.js";
import { RELIC_NAMES, type RelicName } from "../../relics/index.js";
import type { PlayedRun, Run } from "./runs.js";

/** Log-odds of winning. Each circumstance has a row: a figure for each relic, and last its own. */
export type Worth = Record<string, number[]>;

const OWN = RELIC_NAMES.length;

/**
 * How hard a figure is pulled towards 0. The more particular a relic's figure, the likelier that it
 * is noise. `none` is for a circumstance that bears on the fight, but not on any relic's worth.
 */
const RIDGE = { own: 1, broad: 10, narrow: 30, faint: 80, none: Number.POSITIVE_INFINITY };

/** What is true of one fight, each with the ridge of its relics' figures. */
function circumstancesOf({ className, tier, foes }: Run, index: number): [string, number][] {
  const foe = foes[index];
  if (!foe) throw new RangeError(`A run has no fight ${index}.`);
  const particulars: [string, number][] =
    foe.kind === "rival"
      ? [
          [`against ${foe.className}`, RIDGE.faint],
          [`against ${foe.className} at tier ${tier}`, RIDGE.none],
        ]
      : [
          [`techniques: ${MONSTERS[foe.name].techniques ?? "none"}`, RIDGE.narrow],
          [`${className} against ${foe.name}`, RIDGE.none],
        ];
  return [
    ["always", RIDGE.broad],
    [foe.kind, RIDGE.broad],
    [className, RIDGE.narrow],
    [`${className} against ${foe.kind}`, RIDGE.faint],
    [foe.name, RIDGE.narrow],
    [`tier ${tier} fight ${index}`, RIDGE.none],
    [`${className} at tier ${tier} against ${foe.kind}`, RIDGE.none],
    ...particulars,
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
const PASSES = 10;

interface Figure {
  ridge: number;
  /** The numbers of the fights that it bears on. */
  fights: number[];
}

function figuresOf(runs: readonly PlayedRun[]): Map<string, Figure[]> {
  const rows = new Map<string, Figure[]>();
  let fight = 0;
  const note = (name: string, ridge: number, columns: readonly number[]): void => {
    const row =
      rows.get(name) ??
      Array.from(
        { length: OWN + 1 },
        (_, column): Figure => ({ ridge: column === OWN ? RIDGE.own : ridge, fights: [] }),
      );
    rows.set(name, row);
    for (const column of columns) row[column]?.fights.push(fight);
  };
  for (const run of runs) {
    for (const index of run.fights.keys()) {
      const held = run.relics.slice(0, index).map(placeOf);
      for (const [name, ridge] of circumstancesOf(run, index))
        note(name, ridge, ridge === RIDGE.none ? [OWN] : [OWN, ...held]);
      for (const relic of held)
        note(
          pairRow(relic),
          RIDGE.narrow,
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
  const figures = [...figuresOf(runs)].flatMap(([name, columns]) => {
    const row = columns.map(() => 0);
    worth[name] = row;
    return columns
      .map(({ ridge, fights }, column) => ({ row, column, ridge, fights }))
      .filter(({ fights }) => fights.length > 0);
  });
  figures.sort((a, b) => b.fights.length - a.fights.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { row, column, ridge, fights } of figures) {
      const value = row[column] ?? 0;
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
    const rows = circumstancesOf(run, index).map(([name]) => worth[name] ?? []);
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
