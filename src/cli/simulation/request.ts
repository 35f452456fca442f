import { ENGLISH } from "../../core/chat/language.js";
import { DEFAULT_SETTINGS, SETTINGS, settingName } from "../../core/settings/table.js";
import { takesText } from "../../core/settings/views.js";
import { fold } from "../../core/typed/words.js";
import type { KitRequest } from "../../rules/balance/kits.js";
import type { RoundRobinRequest } from "../../rules/balance/round-robin.js";
import {
  EVERY_CLASS,
  kitRequests,
  REPORT_DUELS,
  REPORT_LEVELS,
  reportRequests,
} from "../../rules/balance/targets.js";
import { MAX_LEVEL } from "../../rules/classes/index.js";
import { DEFAULT_RULES, type Rules } from "../../rules/options.js";
import { RULESET_NAMES } from "../../rules/rulesets.js";
import { misuse, readEntrant, wholeNumber } from "./entrants.js";

export interface SimulateOptions {
  level?: string;
  ruleset?: string;
  initiative?: string;
  set?: string[];
  duels?: string;
  seed: string;
  mirrors?: boolean;
  blind?: boolean;
  kits?: boolean;
  melee?: boolean;
  gauntlet?: boolean;
  json?: boolean;
  svg?: string;
}

const MOST_DUELS = 1_000_000;
const MOST_FIGHTERS = 12;
const RULE_KEYS = Object.keys(DEFAULT_RULES) as (keyof Rules)[];

function withRule(rules: Rules, setting: string): Rules {
  const [name = "", typed = ""] = setting.split(/=(.*)/s);
  const key = RULE_KEYS.find((each) => fold(settingName(each)) === fold(name));
  if (!key) throw misuse(`"${name}" is not a rule. Try ${RULE_KEYS.map(settingName).join(", ")}.`);
  const read = <K extends keyof Rules>(of: K): unknown =>
    SETTINGS[of][0].parse(typed, "", DEFAULT_SETTINGS[of]);
  const value = read(key);
  if (value !== undefined) return { ...rules, [key]: value };
  throw misuse(
    `${settingName(key)} takes ${takesText(ENGLISH, key).replaceAll("`", "")}, not "${typed}".`,
  );
}

/** Whether the whole balance report is asked for: no fighter or option narrows it. */
export function isWholeReport(fighters: readonly string[], options: SimulateOptions): boolean {
  const { level, ruleset, initiative, set } = options;
  return fighters.length === 0 && (level ?? ruleset ?? initiative ?? set) === undefined;
}

function duelsOf({ duels = `${REPORT_DUELS}` }: SimulateOptions): number {
  return wholeNumber(duels, "--duels", MOST_DUELS);
}

export function readRequests(
  fighters: readonly string[],
  options: SimulateOptions,
): RoundRobinRequest[] {
  const { seed, initiative, ruleset, mirrors = false, blind = false } = options;
  const duels = duelsOf(options);
  if (isWholeReport(fighters, options)) return reportRequests(duels, seed);
  if (fighters.length > MOST_FIGHTERS) throw misuse(`Name at most ${MOST_FIGHTERS} fighters.`);

  const settings = [...(options.set ?? [])];
  if (initiative !== undefined) settings.push(`initiative=${initiative}`);
  const base = settings.reduce(withRule, DEFAULT_RULES);
  const rulesets = ruleset === "all" ? RULESET_NAMES : (ruleset ?? base.ruleset).split(",");
  const levels =
    options.level?.split(",").map((level) => wholeNumber(level, "A level", MAX_LEVEL)) ??
    (fighters.length === 0 ? REPORT_LEVELS : [1]);
  // One fighter alone meets its own twin.
  const named = fighters.length === 1 ? [...fighters, ...fighters] : fighters;
  const entrants = named.length === 0 ? EVERY_CLASS : named.map((text) => readEntrant(text, base));

  return [...new Set(rulesets)].flatMap((name) => {
    const rules = withRule(base, `ruleset=${name}`);
    return [...new Set(levels)].map((level) => ({
      entrants,
      rules,
      level,
      duels,
      seed,
      mirrors,
      blind,
    }));
  });
}

export function readKitRequests(options: SimulateOptions): KitRequest[] {
  if (isWholeReport([], options)) return kitRequests(duelsOf(options), options.seed);
  return readRequests([], options).map(({ rules, level, duels, seed }) => ({
    kits: true,
    rules,
    level,
    duels,
    seed,
  }));
}
