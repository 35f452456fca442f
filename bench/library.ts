/** Every function that the library exports, and the terminal game, on a small input and a large one. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as exported from "../dist/src/index.js";
import { PROGRAM } from "../test/wire/bot.js";
import { NO_WAITING } from "../test/wire/load.js";
import { figure, median, table } from "./figures.js";

const { character, rules, seededDice, quickDice, swing, fight, trace, odds, honor } = exported;
const { armorClass, initiative, verifyDuel, verifyMelee } = exported;

const SAMPLES = 7;
const SAMPLE_MS = 30;

type Case = [input: string, call: () => unknown];

const dice = quickDice("bench");
const starter = character();
const champion = character({
  level: 20,
  scores: "tough",
  armor: "plate",
  shield: true,
  armorPlus: 2,
});
const gunner = character({ ...champion, weapon: "pistol" });
const boxer = character({ ...champion, weapon: "fists", shieldPlus: 2 });
const WORN = { ruleset: "evasion", armorWear: true };
const FULL = rules({ ...WORN, firearms: true, fouling: true, critDamage: true });

function rolling(make: typeof seededDice, rolls: number): Case {
  const roll = () => {
    const made = make("bench");
    for (let rolled = 0; rolled < rolls; rolled++) made.roll(20);
  };
  return [`${figure(rolls)} × d20`, roll];
}

function fighting(each: typeof starter, chosen: object): Case {
  const call = () => fight(each, each, { dice: quickDice("bench"), rules: chosen });
  return [`${figure(call().swings.length)} swings`, call];
}

function tracing(input: string, each: typeof starter, chosen: object): Case {
  const made = swing(each, each, { dice: quickDice("bench"), rules: chosen }).swing;
  return [input, () => trace(made, ["Bram", "Mira"])];
}

function ordering(size: number): Case {
  const side = Array(size).fill(starter);
  const options = { dice, rules: { initiative: "count-up" } };
  return [`${figure(size)} a side`, () => initiative([side, side], options)];
}

function verifying(verify: typeof verifyDuel | typeof verifyMelee, name: string): Case {
  const path = new URL(`../test/frozen/${name}.json`, import.meta.url);
  const transcript = JSON.parse(readFileSync(path, "utf8"));
  if (!verify(transcript).verified) throw new Error(`${name} does not verify`);
  return [`${transcript.rounds.length} rounds`, () => verify(transcript)];
}

function casesByName(): Record<string, [small: Case, large: Case]> {
  return {
    character: [
      ["no changes", () => character()],
      ["every field", () => character(gunner)],
    ],
    rules: [
      ["no changes", () => rules()],
      ["every field", () => rules(FULL)],
    ],
    seededDice: [rolling(seededDice, 1), rolling(seededDice, 10_000)],
    quickDice: [rolling(quickDice, 1), rolling(quickDice, 10_000)],
    swing: [
      ["starters", () => swing(starter, starter, { dice })],
      ["level 20, guns", () => swing(gunner, gunner, { dice, rules: FULL })],
    ],
    fight: [fighting(starter, {}), fighting(boxer, { ruleset: "evasion" })],
    trace: [tracing("starters", starter, {}), tracing("level 20, guns", gunner, FULL)],
    odds: [
      ["starters", () => odds(starter, starter)],
      ["level 20, guns", () => odds(gunner, gunner, { rules: FULL })],
    ],
    honor: [
      ["a first kill", () => honor({ killerLevel: 1, victimLevel: 1 })],
      ["a millionth", () => honor({ killerLevel: 20, victimLevel: 20, priorKills: 999_999 })],
    ],
    armorClass: [
      ["a name", () => armorClass("plate")],
      ["a number, rules", () => armorClass(16, FULL)],
    ],
    initiative: [ordering(1), ordering(1000)],
    verifyDuel: [
      verifying(verifyDuel, "duels/starters"),
      verifying(verifyDuel, "duels/evasion-d20-draw"),
    ],
    verifyMelee: [
      verifying(verifyMelee, "melees/evasion-side-kill"),
      verifying(verifyMelee, "melees/ascending-dexterity-void"),
    ],
  };
}

/** CPU time, which another process on the machine disturbs less than the clock's. */
function microsecondsEach(call: () => unknown): number {
  const sample = () => {
    const [before, untilMs] = [process.cpuUsage(), performance.now() + SAMPLE_MS];
    let calls = 0;
    for (; calls === 0 || performance.now() < untilMs; calls++) call();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / calls;
  };
  return median(Array.from({ length: SAMPLES }, sample));
}

/** Lines that can be typed again and again. */
const SCRIPTS = {
  brawls: ["/attack @Mira", "Mira: /attack @Bram"],
  duels: ["/duel @Mira", "Mira: accept", "strike", "Mira: feint", "yield", "confirm"],
  screens: ["/play", "/sheet", "/shop", "/honor"],
  waiting: ["wait 10s"],
};

function playMs(lines: string[]): number {
  const startMs = performance.now();
  execFileSync(process.execPath, [PROGRAM, "play", "--strict", "--seed", "bench"], {
    input: [...NO_WAITING.map((setting) => `/settings set ${setting}`), ...lines].join("\n"),
    stdio: ["pipe", "ignore", "inherit"],
  });
  return performance.now() - startMs;
}

function terminal(): void {
  const startMs = median([0, 1, 2].map(() => playMs([])));
  const sizes = [120, 1200];
  table([
    [
      `The terminal after its start of ${figure(startMs)} ms, ms a line`,
      ...sizes.map((size) => `${figure(size)} lines`),
    ],
    ...Object.entries(SCRIPTS).map(([name, lines]) => [
      name,
      ...sizes.map((length) => {
        const script = Array.from({ length }, (_, n) => lines[n % lines.length]);
        return figure((playMs(script) - startMs) / length, 2);
      }),
    ]),
  ]);
}

export function library(): void {
  console.log("The library's functions and the terminal game, small and large");
  const cases = casesByName();
  const rows = Object.keys(exported).map((name) => {
    if (!cases[name]) throw new Error(`The library exports ${name}, which has no case here`);
    const cells = cases[name].map(([input, call]) => [input, figure(microsecondsEach(call), 1)]);
    return [name, ...cells.flat()];
  });
  table([["", "Small", "CPU µs", "Large", "CPU µs"], ...rows]);
  terminal();
}
