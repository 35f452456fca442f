/** Every command, control, autocomplete and tick, on a young server, a year-old one and one ten times that. */
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { commands } from "../../dist/commands/index.js";
import { createDispatch } from "../../dist/src/core/chat/dispatch/dispatch.js";
import { createStore } from "../../dist/src/core/store/store.js";
import { features } from "../../dist/src/features/index.js";
import { figure, median, table, verdict } from "../figures.js";
import { scratchFolder } from "../rig.js";
import { BUSY_YEAR, type Size } from "./copier.js";
import { Crawler } from "./crawler.js";
import { playDawn, playEnding, playRound, unreached } from "./round.js";
import { liveAYear } from "./year.js";

const ROUNDS = 3;
const TARGETS = { yearMs: 20, tenfoldMs: 50, ratio: 2 };
/** `SWEEP_ROWS=999` prints every row. */
const ROWS_SHOWN = Number(process.env.SWEEP_ROWS ?? 30);

/** Of a round's slowest run of one thing, and of its median run: the median of the rounds. */
interface Cost {
  worstMs: number;
  usualMs: number;
}

interface Swept {
  missed: string[];
  costs: Map<string, Cost>;
  /** The very first run of each thing. */
  firstMs: Map<string, number>;
}

function sweepOne(label: string, seed: string, size?: Size): Swept {
  const [folder, startMs] = [scratchFolder(), performance.now()];
  const path = join(folder, "honorbound.db");
  const c = new Crawler({ commands, features, createDispatch, createStore }, { seed, path });
  const fillToday = size && liveAYear(c, size);
  const [builtMs, bytes] = [performance.now(), statSync(path).size];
  c.meter.timesMs = new Map();
  c.meter.reached.clear();
  const rounds: Map<string, number[]>[] = [];
  for (let number = 0; number <= ROUNDS; number++) {
    if (number === ROUNDS) playEnding(c);
    else {
      playDawn(c);
      fillToday?.();
      playRound(c, number, seed);
    }
    rounds.push(c.meter.timesMs);
    c.meter.timesMs = new Map();
  }
  const missed = unreached(c);
  c.game.sqlite.close();
  rmSync(folder, { recursive: true });

  const swept: Swept = { costs: new Map(), firstMs: new Map(), missed };
  for (const name of new Set(rounds.flatMap((round) => [...round.keys()]))) {
    const runs = rounds.map((round) => round.get(name)).filter((each) => each !== undefined);
    const worstMs = median(runs.map((each) => each.reduce((a, b) => Math.max(a, b))));
    swept.costs.set(name, { worstMs, usualMs: median(runs.map(median)) });
    swept.firstMs.set(name, runs[0][0]);
  }
  const batches = rounds.flatMap((round) => [...round.values()].flat()).length;
  const [building, playing] = [builtMs - startMs, performance.now() - builtMs].map((ms) =>
    figure(ms / 1000),
  );
  console.log(
    `  ${label}: ${figure(bytes / 2 ** 20)} MiB built in ${building} s, ${figure(batches)} batches in ${playing} s`,
  );
  return swept;
}

const worstFirst = <T>(list: Iterable<T>, by: (each: T) => number): T[] =>
  [...list].sort((a, b) => by(b) - by(a));

export function sweep(): void {
  const seed = process.env.SWEEP_SEED ?? Date.now().toString(36);
  console.log(`Every command, control, autocomplete and tick, with SWEEP_SEED=${seed}`);
  const counts = Object.entries(BUSY_YEAR);
  console.log(`  A year: ${counts.map(([what, count]) => `${figure(count)} ${what}`).join(", ")}`);
  const young = sweepOne("Young", seed);
  const old = sweepOne("A year", seed, BUSY_YEAR);
  const tenTimes = Object.fromEntries(counts.map(([what, count]) => [what, 10 * count])) as Size;
  const largest = sweepOne("Ten times", seed, tenTimes);
  const [year, tenfold] = [old.costs, largest.costs];

  const worst = (costs: Swept["costs"]) => (name: string) => costs.get(name)?.worstMs ?? 0;
  const ratio = (name: string) =>
    (tenfold.get(name)?.usualMs ?? 0) / (year.get(name)?.usualMs ?? Infinity);
  const ms = (value?: number) => (value === undefined ? "-" : figure(value, 2));
  const print = (heading: string, names: string[]) =>
    table([
      [heading, "Slowest: young", "year", "ten times", "Median: year", "ten times", "Ratio"],
      ...names.map((name) => [
        name,
        ...[young.costs, year, tenfold].map((costs) => ms(costs.get(name)?.worstMs)),
        ...[year, tenfold].map((costs) => ms(costs.get(name)?.usualMs)),
        figure(ratio(name), 1),
      ]),
    ]);
  const names = [...new Set([...year.keys(), ...tenfold.keys()])];
  const shareOfTarget = (name: string) =>
    Math.max(worst(year)(name) / TARGETS.yearMs, worst(tenfold)(name) / TARGETS.tenfoldMs);
  print(`The worst of ${names.length}, ms`, worstFirst(names, shareOfTarget).slice(0, ROWS_SHOWN));
  // A tick does as much as is due, up to its step, so only interactions are held to the ratio.
  const interactions = worstFirst(
    names.filter((name) => !/^(a |later |\w+ of )/.test(name)),
    ratio,
  );
  const growing = interactions.filter((name) => ratio(name) > TARGETS.ratio);
  if (growing.length > 0) print("All that more than double, however cheap", growing);
  const cold = worstFirst(young.firstMs, ([, firstMs]) => firstMs).slice(0, 8);
  table([["First use after a start", "ms"], ...cold.map(([name, firstMs]) => [name, ms(firstMs)])]);

  // The largest server's deletion is cut short, so it may not come to every feature's purge.
  const missed = new Set([
    ...young.missed,
    ...old.missed,
    ...largest.missed.filter((name) => !name.startsWith("purge of")),
  ]);
  verdict(`Unreached: ${[...missed].join(", ") || "none"}`, "none", missed.size === 0);
  for (const [label, costs, targetMs] of [
    ["on the year-old server", year, TARGETS.yearMs],
    ["at ten times the size", tenfold, TARGETS.tenfoldMs],
  ] as const) {
    const [name] = worstFirst(names, worst(costs));
    const worstMs = worst(costs)(name);
    verdict(
      `${figure(worstMs, 1)} ms ${label}, for ${name}`,
      `${targetMs} at most`,
      worstMs <= targetMs,
    );
  }
  const [steepest] = interactions;
  verdict(
    `${figure(ratio(steepest), 1)} times the cost at ten times the size, for ${steepest}`,
    `${TARGETS.ratio} at most`,
    growing.length === 0,
  );
}
