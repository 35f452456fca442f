import { ARMORS, descendingAc, toAscending } from "../armor.js";
import { d } from "../dice.js";
import type { Fighter } from "../fighter.js";
import { bxInitiative } from "../scores.js";
import type { Ruleset } from "./ruleset.js";

const WORST_AC = ARMORS.none.odnd;
const BEST_AC = descendingAc({ armor: "plate", shield: true }, "odnd");

/** There are eight armor classes, and a monster's hide is one of them. */
export function odndAc(fighter: Fighter, bare = false): number {
  if (bare) return WORST_AC;
  if (!fighter.hide) return descendingAc(fighter, "odnd");
  return Math.min(WORST_AC, Math.max(BEST_AC, fighter.hide.ac));
}

/** What the original game's rulesets share: scores change nothing, and every weapon does d6. */
export const ODND: Omit<Ruleset, "switches" | "terms" | "offence"> = {
  armorScale: "odnd",
  naturals: false,
  soaks: false,
  meleeDice: (weapon) => (weapon.kind === "natural" ? weapon.dice : d(6)),
  strDamage: () => 0,
  dexInitiative: bxInitiative,
  defence: (fighter) => ({
    name: "ac",
    value: odndAc(fighter),
    ascending: toAscending(odndAc(fighter)),
  }),
};
