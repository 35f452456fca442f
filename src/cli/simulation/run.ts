import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Presets, SingleBar } from "cli-progress";
import {
  judgeMelees,
  MELEE_LEVELS,
  type MeleeTable,
  REPORT_MELEES,
} from "../../rules/balance/melees.js";
import type { RoundRobin, RoundRobinRequest } from "../../rules/balance/round-robin.js";
import { judgeReport } from "../../rules/balance/targets.js";
import { MELEE_SIZES } from "../../rules/melee/setup.js";
import { misuse } from "./entrants.js";
import { heatMap } from "./heat-map.js";
import { isWholeReport, readRequests, type SimulateOptions } from "./request.js";
import {
  percent,
  rateText,
  reportText,
  roundRobinText,
  table,
  targetRow,
  titleOf,
} from "./tables.js";
import { runInThreads } from "./threads.js";

async function runAll(requests: readonly RoundRobinRequest[]): Promise<RoundRobin[]> {
  const bar = new SingleBar(
    { format: "{bar} {percentage}% · {duration_formatted}", clearOnComplete: true },
    Presets.shades_classic,
  );
  bar.start(
    requests.reduce((total, { duels }) => total + duels, 0),
    0,
  );
  try {
    return await runInThreads(requests, {
      onProgress: ({ duels }, share) => bar.increment(share * duels),
    });
  } finally {
    bar.stop();
  }
}

function writing(file: string, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    const { code = "it is a folder" } = error as NodeJS.ErrnoException;
    throw misuse(`Cannot write ${file} (${code}). Name a file in a folder that you can write to.`);
  }
}

function mustBeWritable(file: string): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Error();
  accessSync(found ? file : dirname(file), constants.W_OK);
}

export async function simulate(fighters: string[], options: SimulateOptions): Promise<void> {
  const { svg, seed } = options;
  const requests = readRequests(fighters, options);
  if (svg !== undefined) writing(svg, () => mustBeWritable(svg));

  const roundRobins = await runAll(requests);
  const targets = isWholeReport(fighters, options) ? judgeReport(roundRobins) : undefined;
  const inFull = targets ? roundRobins.filter((_, place) => requests[place]?.mirrors) : roundRobins;
  if (options.json) {
    console.log(JSON.stringify({ seed, tourneys: roundRobins, targets }, null, 2));
  } else {
    const parts = inFull.map(roundRobinText);
    console.log([...parts, ...(targets ? [reportText(roundRobins, targets)] : [])].join("\n\n"));
  }
  if (svg !== undefined) writing(svg, () => writeFileSync(svg, heatMap(inFull)));
}

function tableText(melees: MeleeTable): string {
  const { size, standings, medianRounds } = melees;
  const rows = standings.map(({ targeting, field, against }) => [
    targeting,
    rateText(field),
    ...against.map((rate) => (rate ? percent(rate.rate) : "-")),
  ]);
  return [
    `== ${titleOf(melees)}, ${size} a side: the median melee takes ${medianRounds} rounds`,
    table([["percent won", "the others", ...standings.map(({ targeting }) => targeting)], ...rows]),
  ].join("\n");
}

/** Each table is printed as soon as it is made, since all of them take a while. */
export async function simulateMelees(
  fighters: readonly string[],
  options: SimulateOptions,
): Promise<void> {
  const { seed, json, svg, mirrors, blind } = options;
  if (fighters.length > 0 || svg !== undefined || mirrors || blind) {
    throw misuse("--melee draws its own teams. Leave out fighters, --mirrors, --blind and --svg.");
  }
  const { level = MELEE_LEVELS.join(), duels = `${REPORT_MELEES}` } = options;
  const requests = readRequests([], { ...options, level, duels }).flatMap((request) =>
    MELEE_SIZES.map((size) => ({ ...request, size, melees: request.duels })),
  );
  const tables = await runInThreads(requests, {
    onResult: json ? undefined : (melees) => console.log(`${tableText(melees)}\n`),
  });
  const targets = judgeMelees(tables);
  if (json) console.log(JSON.stringify({ seed, melees: tables, targets }, null, 2));
  else
    console.log(table([["== targets", "wanted", "measured", ""], ...targets.map(targetRow)], true));
}
