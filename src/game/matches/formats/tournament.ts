import { duelSetup } from "../../../rules/duel/setup.js";
import { onTournamentDuelEnded } from "../../tournaments/advance.js";
import type { Format } from "./format.js";
import { rivalOf } from "./format.js";
import { ranked } from "./ranked.js";

/** A ranked duel at the level of its tournament, which is told how it ended. */
export const tournament: Format = {
  ...ranked,
  byChallenge: false,
  leadsTo: "tournament",
  setup: (first, second, rules, level) => duelSetup([first, rivalOf(second)], rules, level),
  plainGear: () => true,
  onEnded: onTournamentDuelEnded,
};
