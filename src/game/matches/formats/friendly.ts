import { duelSetup } from "../../../rules/duel/setup.js";
import { type Format, rivalOf } from "./format.js";

export const friendly: Format = {
  accent: "friendly",
  byChallenge: true,
  leadsTo: "play",
  setup: (first, second, rules) => duelSetup([first, rivalOf(second)], rules),
  plainGear: () => false,
  turnMs: (settings) => settings.turnTimeMs,
  holdsPlayers: true,
  movable: false,
  rated: false,
  teachesShades: true,
  keptForGood: false,
  pay: () => ({}),
};
