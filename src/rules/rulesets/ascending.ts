import { toAscending } from "../armor.js";
import { attackBonus } from "../ranks.js";
import { minus, plus, unlessZero } from "../terms.js";
import { ODND, odndAc } from "./odnd.js";
import type { Ruleset } from "./ruleset.js";

export const ascending: Ruleset = {
  ...ODND,
  switches: ["rankCap"],
  terms: (attacker, defender, { switches, bare }) => [
    plus("ac", toAscending(odndAc(defender, bare))),
    ...unlessZero(minus("bab", attackBonus(attacker, switches.rankCap))),
  ],
  offence: (fighter, { rankCap }) => ({ name: "bonus", value: attackBonus(fighter, rankCap) }),
};
