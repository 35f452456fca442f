import type { Training } from "../classes.js";
import { minus, plus, unlessZero } from "../terms.js";
import { ODND, odndAc } from "./odnd.js";
import type { Ruleset } from "./ruleset.js";

const FIGHTING_LEVEL: Record<Training, (level: number) => number> = {
  warrior: (level) => level,
  cleric: (level) => Math.floor((2 * level) / 3),
  rogue: (level) => Math.floor((2 * level) / 3),
  mage: (level) => Math.floor(level / 2),
  normal: () => 1,
};

export const target20: Ruleset = {
  ...ODND,
  switches: [],
  terms: ({ training, level }, defender, { bare }) => [
    plus("target", 20),
    ...unlessZero(minus("level", FIGHTING_LEVEL[training](level))),
    minus("ac", odndAc(defender, bare)),
  ],
  offence: ({ training, level }) => ({ name: "level", value: FIGHTING_LEVEL[training](level) }),
};
