import { countUp } from "./count-up.js";
import { d20 } from "./d20.js";
import { dexterity } from "./dexterity.js";
import { rollOff } from "./roll-off.js";
import { side } from "./side.js";
import type { Initiative } from "./system.js";

const TABLE = { "count-up": countUp, d20, dexterity, "roll-off": rollOff, side };

export type InitiativeName = keyof typeof TABLE;
export const INITIATIVES: Readonly<Record<InitiativeName, Initiative>> = TABLE;
export const INITIATIVE_NAMES = Object.keys(TABLE) as readonly InitiativeName[];
