import { ARMORS } from "../armor.js";
import { CLASS_NAMES } from "../classes/index.js";
import { sum } from "../dice.js";
import { TECHNIQUE_CHOICES } from "../duel/techniques.js";
import { DEFAULT_RULES, type Rules } from "../options.js";
import { RULESET_NAMES } from "../rulesets.js";
import { BUILDS } from "../scores.js";
import type { CharacterSpec } from "./gear-search.js";
import type { KitRequest, KitTable } from "./kits.js";
import type { RoundRobin, RoundRobinRequest } from "./round-robin.js";

export const REPORT_LEVELS: readonly number[] = [1, 5, 10];
/** The levels at which the default ruleset must meet the close targets, and the loose ones. */
const CLOSE_LEVELS = [1, 3, 5, 10];
const LOOSE_LEVELS = [7, 13, 20];

export const REPORT_DUELS = 2000;
export const EVERY_CLASS: readonly CharacterSpec[] = CLASS_NAMES.map((className) => ({
  className,
  given: {},
  potions: 0,
}));

/** Classes are tuned for the default ruleset only. The others are reported, with a looser aim. */
function isTuned({ ruleset }: Rules): boolean {
  return ruleset === DEFAULT_RULES.ruleset;
}

/** The whole balance report. The other rulesets get half as many duels. */
export function reportRequests(duels: number, seed: string): RoundRobinRequest[] {
  const rulesets = new Set([DEFAULT_RULES.ruleset, ...RULESET_NAMES]);
  return [...rulesets].flatMap((ruleset) => {
    const rules = { ...DEFAULT_RULES, ruleset };
    const tuned = isTuned(rules);
    const levels = tuned ? [...CLOSE_LEVELS, ...LOOSE_LEVELS].sort((a, b) => a - b) : REPORT_LEVELS;
    const size = { duels: tuned ? duels : Math.ceil(duels / 2), mirrors: tuned, rough: !tuned };
    return levels.map((level) => ({
      entrants: EVERY_CLASS,
      rules,
      level,
      seed,
      blind: false,
      ...size,
    }));
  });
}

/** The report's tables of kits. */
export function kitRequests(duels: number, seed: string): KitRequest[] {
  return CLOSE_LEVELS.map((level) => ({ kits: true, rules: DEFAULT_RULES, level, duels, seed }));
}

/** Every figure that was `measured`, from the lowest to the highest, must lie within `wanted`. */
export interface Target {
  name: string;
  unit: "share" | "rounds" | "classes" | "taps";
  wanted: readonly [number, number];
  measured: readonly [number, number];
  met: boolean;
}

export function target(
  name: string,
  unit: Target["unit"],
  wanted: Target["wanted"],
  figures: readonly number[],
): Target {
  const measured = [Math.min(...figures), Math.max(...figures)] as const;
  const met = figures.length > 0 && measured[0] >= wanted[0] && measured[1] <= wanted[1];
  return { name, unit, wanted, measured, met };
}

function fieldRates(tables: readonly RoundRobin[]): number[] {
  return tables.flatMap(({ standings }) => standings.map(({ field }) => field.rate));
}

function pairingRates(tables: readonly RoundRobin[]): number[] {
  return tables.flatMap(({ standings }) =>
    standings.flatMap(({ against }) => against.flatMap((cell) => cell?.rate ?? [])),
  );
}

/** The most classes that one weapon is best for. */
function mostSharing({ standings }: RoundRobin): number {
  const weapons = standings.flatMap(({ contender }) =>
    typeof contender === "string" ? [] : contender.sheet.weapon,
  );
  return Math.max(...weapons.map((weapon) => weapons.filter((other) => other === weapon).length));
}

/** For each armor, build and technique, how far it is from the best for the class that it suits most. */
function leastShortfalls({ standings, level }: RoundRobin): number[] {
  const techniques = TECHNIQUE_CHOICES.flatMap((choice) =>
    choice.level <= (level ?? 1) ? choice.options : [],
  );
  const choices = { armor: Object.keys(ARMORS), build: Object.keys(BUILDS), technique: techniques };
  return (["armor", "build", "technique"] as const).flatMap((kind) =>
    choices[kind].map((name) =>
      Math.min(...standings.map(({ shortfalls }) => shortfalls?.[kind][name] ?? 1)),
    ),
  );
}

/** How far the engine's results lie from the solver's, for each class against the field. */
function solverErrors({ standings }: RoundRobin): number[] {
  return standings.map(({ expected, field }) => {
    const known = expected.filter((chance) => chance !== null);
    return Math.abs(sum(known) / known.length - field.rate);
  });
}

export function judgeReport(roundRobins: readonly RoundRobin[]): Target[] {
  const tuned = roundRobins.filter(({ rules }) => isTuned(rules));
  const others = roundRobins.filter(({ rules }) => !isTuned(rules));
  const close = tuned.filter(({ level }) => CLOSE_LEVELS.includes(level ?? 0));
  const loose = tuned.filter((table) => !close.includes(table));
  const mirrors = tuned.flatMap(({ standings, starters }) => [
    ...standings.map(({ mirror }) => mirror),
    starters,
  ]);
  const skill = (kind: "best" | "exploiting" | "foreseeing"): number[] =>
    mirrors.flatMap((mirror) => mirror?.[kind].rate ?? []);
  return [
    target("Best play against random presses", "share", [0.58, 1], skill("best")),
    target("Exploiting random presses", "share", [0.65, 1], skill("exploiting")),
    target("Seeing one move in five", "share", [0.65, 1], skill("foreseeing")),
    target("Each class against the field", "share", [0.45, 0.55], fieldRates(close)),
    target("Each pairing", "share", [0.35, 0.65], pairingRates(close)),
    target("Each class at levels 7, 13 and 20", "share", [0.4, 0.6], fieldRates(loose)),
    target("Each class in other rulesets", "share", [0.35, 0.65], fieldRates(others)),
    target(
      "The median duel",
      "rounds",
      [4, 8],
      tuned.map(({ medianRounds }) => medianRounds),
    ),
    target("Classes that share a best weapon", "classes", [0, 2], tuned.map(mostSharing)),
    target(
      "Each armor, build and technique, behind the best",
      "share",
      [0, 0.03],
      tuned.flatMap(leastShortfalls),
    ),
    target("The engine, apart from the solver", "share", [0, 0.03], tuned.flatMap(solverErrors)),
  ];
}

export function judgeKits(tables: readonly KitTable[]): Target[] {
  const standings = tables.flatMap((table) => table.standings);
  const rates = (play: "best" | "random"): number[] => standings.map((each) => each[play].rate);
  const roundOne = tables.flatMap((table) =>
    table.roundOne.flatMap(({ best, random }) => [best, random]),
  );
  return [
    target("Each kit, under best play", "share", [0.46, 0.54], rates("best")),
    target("Each kit, when both press at random", "share", [0.42, 0.58], rates("random")),
    target("Duels of level 1 kits that end in round 1", "share", [0, 0.01], roundOne),
  ];
}
