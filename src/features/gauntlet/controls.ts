import { control, int, oneOf, optional, picked } from "../../core/chat/control.js";
import { TIER_NUMBERS } from "../../rules/gauntlet/index.js";
import { RELIC_NAMES } from "../../rules/relics/index.js";

const tier = oneOf<number>(TIER_NUMBERS);

/** Shows the caller's latest run as it stands, and never begins one. */
export const gauntletBack = control("gauntlet", "back");
export const gauntletFoes = control("gauntlet", "foes");
export const gauntletRelics = control("gauntlet", "relics");
export const gauntletTake = control("gauntlet", "take", {
  run: int,
  wins: int,
  relic: oneOf(RELIC_NAMES),
});
/** `next` is the tier to begin in its place. */
export const gauntletQuit = control("gauntlet", "quit", { run: int, next: optional(tier) });
export const gauntletQuitted = control("gauntlet", "quitted", { run: int, next: optional(tier) });
export const gauntletTable = control("gauntlet", "table", {
  tier: picked(tier),
  page: optional(int),
});
export const gauntletShare = control("gauntlet", "share", { run: int });
