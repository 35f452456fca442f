import { attackBonus, attackRank } from "../ranks.js";
import { plus } from "../terms.js";
import { ODND, odndAc } from "./odnd.js";
import type { Ruleset } from "./ruleset.js";

export const matrix: Ruleset = {
  ...ODND,
  switches: ["rankCap"],
  terms: (attacker, defender, { switches, bare }) => {
    const bonus = attackBonus(attacker, switches.rankCap);
    return [plus("matrix", Math.max(1, 19 - odndAc(defender, bare) - bonus))];
  },
  offence: (fighter, { rankCap }) => ({ name: "rank", value: attackRank(fighter, rankCap) }),
};
