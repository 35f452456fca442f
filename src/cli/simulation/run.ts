import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { KitRequest } from "../../rules/balance/kits.js";
import {
  judgeMelees,
  MELEE_LEVELS,
  type MeleeTable,
  REPORT_MELEES,
} from "../../rules/balance/melees.js";
import type { RoundRobinRequest } from "../../rules/balance/round-robin.js";
import { judgeKits, judgeReport } from "../../rules/balance/targets.js";
import { MELEE_SIZES } from "../../rules/melee/setup.js";
import { misuse } from "./entrants.js";
import { heatMap } from "./heat-map.js";
import { isWholeReport, readKitRequests, readRequests, type SimulateOptions } from "./request.js";
import {
  kitsText,
  percent,
  rateText,
  reportText,
  roundRobinText,
  table,
  targetsText,
  titleOf,
} from "./tables.js";
import { runInThreads, runWithBar } from "./threads.js";
import type { ResultOf } from "./worker.js";

function runAll<J extends RoundRobinRequest | KitRequest>(
  requests: readonly J[],
): Promise<ResultOf<J>[]> {
  return runWithBar(requests, ({ duels }) => duels);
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
  const kits = isWholeReport(fighters, options)
    ? await runAll(readKitRequests(options))
    : undefined;
  const targets = kits && [...judgeKits(kits), ...judgeReport(roundRobins)];
  const inFull = targets ? roundRobins.filter((_, place) => requests[place]?.mirrors) : roundRobins;
  if (options.json) {
    console.log(JSON.stringify({ seed, tourneys: roundRobins, kits, targets }, null, 2));
  } else {
    const parts = [...inFull.map(roundRobinText), ...(kits ?? []).map(kitsText)];
    console.log([...parts, ...(targets ? [reportText(roundRobins, targets)] : [])].join("\n\n"));
  }
  if (svg !== undefined) writing(svg, () => writeFileSync(svg, heatMap(inFull)));
}

/** The kits' part of the report, or the kits under other rules, for which there are no targets. */
export async function simulateKits(
  fighters: readonly string[],
  options: SimulateOptions,
): Promise<void> {
  const { seed, json, svg, mirrors, blind, melee } = options;
  if (fighters.length > 0 || svg !== undefined || mirrors || blind || melee) {
    throw misuse(
      "--kits fights the six classes. Leave out fighters, --mirrors, --blind, --melee and --svg.",
    );
  }
  const kits = await runAll(readKitRequests(options));
  const targets = isWholeReport([], options) ? judgeKits(kits) : undefined;
  if (json) console.log(JSON.stringify({ seed, kits, targets }, null, 2));
  else
    console.log([...kits.map(kitsText), ...(targets ? [targetsText(targets)] : [])].join("\n\n"));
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
  else console.log(targetsText(targets));
}
