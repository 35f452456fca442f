import {
  judgeMelees,
  MELEE_LEVELS,
  type MeleeTable,
  REPORT_MELEES,
  runMelees,
} from "../../rules/balance/melees.js";
import { MELEE_SIZES } from "../../rules/melee/setup.js";
import { misuse } from "./entrants.js";
import { readRequests, type SimulateOptions } from "./request.js";
import { percent, rateText, table, targetRow, titleOf } from "./tables.js";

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

/** Each table is printed as soon as it is made, since all of them take over a minute. */
export function simulateMelees(fighters: readonly string[], options: SimulateOptions): void {
  const { seed, json, svg, mirrors, blind } = options;
  if (fighters.length > 0 || svg !== undefined || mirrors || blind) {
    throw misuse("--melee draws its own teams. Leave out fighters, --mirrors, --blind and --svg.");
  }
  const { level = MELEE_LEVELS.join(), duels = `${REPORT_MELEES}` } = options;
  const tables: MeleeTable[] = [];
  for (const request of readRequests([], { ...options, level, duels })) {
    for (const size of MELEE_SIZES) {
      const melees = runMelees({ ...request, size, melees: request.duels });
      tables.push(melees);
      if (!json) console.log(`${tableText(melees)}\n`);
    }
  }
  const targets = judgeMelees(tables);
  if (json) console.log(JSON.stringify({ seed, melees: tables, targets }, null, 2));
  else
    console.log(table([["== targets", "wanted", "measured", ""], ...targets.map(targetRow)], true));
}
