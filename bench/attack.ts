import { NO_WAITING } from "../test/wire/load.js";
import { figure, median, table, verdict } from "./figures.js";
import { anyOf, attackIn, IN_FLIGHT, Rig, type Run } from "./rig.js";

const MEMBERS = 20_000;
const WARM_UP = 40_000;
const ROUNDS = 9;

const LOADS = [
  { name: `${IN_FLIGHT} in flight`, inFlight: IN_FLIGHT, aRound: 3000, target: 1.3 },
  { name: "One at a time", inFlight: 1, aRound: 500, target: 0.9 },
];

function report(rounds: [Run, Run][], { name, target }: (typeof LOADS)[number]): void {
  const row = (label: string, key: keyof Run, decimals = 0) => [
    label,
    ...[0, 1].map((side) =>
      figure(median(rounds.map((round) => round[side]?.[key] ?? 0)), decimals),
    ),
  ];
  table([
    [name, "Honorbound", "Yardstick"],
    row("Replies a second", "perSecond"),
    row("Median wait, ms", "p50Ms", 1),
    row("p99 wait, ms", "p99Ms", 1),
    row("CPU for each, µs", "cpuUsEach"),
  ]);
  const ratios = rounds.map(([ours, theirs]) => ours.perSecond / theirs.perSecond);
  const spread = `${figure(Math.min(...ratios), 2)} to ${figure(Math.max(...ratios), 2)}`;
  const measure = `${figure(median(ratios), 2)} times its rate; rounds from ${spread}`;
  verdict(measure, `${target} or more`, median(ratios) >= target);
}

export async function attack(): Promise<void> {
  console.log(`/attack among ${figure(MEMBERS)} members, beside the bot in bench/yardstick.js`);
  const [ours, theirs] = [await Rig.start(), await Rig.start({ yardstick: true })];
  theirs.discord.commands.set(undefined, ours.discord.commands.get(undefined) ?? []);
  await ours.set(NO_WAITING);
  const run = (rig: Rig, count: number, inFlight?: number) =>
    rig.run(count, () => attackIn(anyOf(rig.servers), MEMBERS), inFlight);
  for (const rig of [ours, theirs]) await run(rig, WARM_UP);

  for (const load of LOADS) {
    const round = (rig: Rig) => run(rig, load.aRound, load.inFlight);
    // In turns, so that whatever else the machine is doing falls on both.
    const rounds: [Run, Run][] = [];
    while (rounds.length < ROUNDS) rounds.push([await round(ours), await round(theirs)]);
    report(rounds, load);
  }
  for (const rig of [ours, theirs]) await rig.stop();
}
