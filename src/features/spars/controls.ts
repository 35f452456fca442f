import { control, oneOf, picked } from "../../core/chat/control.js";
import { MONSTER_NAMES } from "../../rules/duel/monsters.js";

export const sparStart = control("spar", "start", { monster: picked(oneOf(MONSTER_NAMES)) });
export const sparFair = control("spar", "fair");
export const sparResume = control("spar", "resume");
export const sparSkip = control("spar", "skip");
