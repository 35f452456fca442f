import * as list from "./list.js";
import type { Ruleset } from "./ruleset.js";

export type RulesetName = keyof typeof list;
export const RULESETS: Readonly<Record<RulesetName, Ruleset>> = { ...list };
export const RULESET_NAMES = Object.keys(RULESETS) as readonly RulesetName[];
