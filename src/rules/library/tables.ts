import {
  ARMORS,
  checkPenalty,
  descendingAc,
  HARNESSES,
  type Harness,
  harnessName,
  harnessWithAc,
  toAscending,
} from "../armor.js";
import { MAX_LEVEL } from "../classes/index.js";
import { honorFor, type KillFacts } from "../honor.js";
import type { Rules } from "../options.js";
import { RULESETS } from "../rulesets.js";
import { fields, oneOf, rules, whole } from "./checks.js";

export interface ArmorClass extends Harness {
  name: string;
  /** On the ruleset's own scale. */
  descending: number;
  ascending: number;
  checkPenalty: number;
  movement: number;
}

function ascendingAc(harness: Harness): number {
  return toAscending(descendingAc(harness, "odnd"));
}

/** One of the eight armor classes, by any of its three names: "plate", 3 or 16. */
export function armorClass(nameOrAc: string | number, chosen?: Partial<Rules>): ArmorClass {
  const scale = RULESETS[rules(chosen).ruleset].armorScale;
  const names = new Set([
    ...HARNESSES.map(harnessName),
    ...HARNESSES.map((each) => descendingAc(each, scale)),
    ...HARNESSES.map(ascendingAc),
  ]);
  const known = oneOf<string | number>("An armor class", nameOrAc, [...names]);
  const harness = (
    typeof known === "number"
      ? harnessWithAc(known, scale)
      : HARNESSES.find((each) => harnessName(each) === known)
  ) as Harness;
  return {
    armor: harness.armor,
    shield: harness.shield,
    name: harnessName(harness),
    descending: descendingAc(harness, scale),
    ascending: ascendingAc(harness),
    checkPenalty: checkPenalty(harness),
    movement: ARMORS[harness.armor].movement,
  };
}

export interface Kill extends Pick<KillFacts, "killerLevel" | "victimLevel"> {
  priorKills?: number;
}

/** What a kill pays, by the formula alone. */
export function honor(kill: Kill): number {
  fields("A kill", kill, ["killerLevel", "victimLevel", "priorKills"]);
  return honorFor({
    killerLevel: whole("killerLevel", kill.killerLevel, 1, MAX_LEVEL),
    victimLevel: whole("victimLevel", kill.victimLevel, 1, MAX_LEVEL),
    priorKills: whole("priorKills", kill.priorKills ?? 0, 0),
  });
}
