import { ARMORS, descendingAc } from "../armor.js";
import type { Training } from "../classes.js";
import type { Fighter } from "../fighter.js";
import { dexDefence, dexReaction, strDamage, strToHit } from "../scores.js";
import { minus, plus, unlessZero } from "../terms.js";
import type { Ruleset } from "./ruleset.js";

const THAC0: Record<Training, (level: number) => number> = {
  warrior: (level) => 21 - level,
  cleric: (level) => 20 - 2 * Math.floor((level - 1) / 3),
  rogue: (level) => 20 - Math.floor((level - 1) / 2),
  mage: (level) => 20 - Math.floor((level - 1) / 3),
  normal: () => 20,
};

function armorClass(fighter: Fighter, bare: boolean): number {
  if (fighter.hide) return bare ? ARMORS.none.thac0 : fighter.hide.ac;
  const dex = dexDefence(fighter.scores.dex);
  const hampered = ARMORS[fighter.armor].weight > ARMORS.leather.weight;
  const worn = bare ? ARMORS.none.thac0 : descendingAc(fighter, "thac0");
  return worn + (hampered ? Math.max(0, dex) : dex);
}

export const thac0: Ruleset = {
  switches: [],
  armorScale: "thac0",
  naturals: true,
  soaks: false,
  terms: (attacker, defender, { bare, missile }) => [
    plus("thac0", THAC0[attacker.training](attacker.level)),
    minus("ac", armorClass(defender, bare)),
    minus("str", missile ? 0 : strToHit(attacker.scores.str)),
    ...unlessZero(minus("dex", missile ? dexReaction(attacker.scores.dex) : 0)),
  ],
  meleeDice: (weapon) => weapon.dice,
  strDamage,
  dexInitiative: dexReaction,
  offence: ({ training, level }) => ({ name: "thac0", value: THAC0[training](level) }),
  defence: (fighter) => ({ name: "ac", value: armorClass(fighter, false) }),
};
