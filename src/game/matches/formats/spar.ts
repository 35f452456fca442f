import { sparSetup } from "../../../rules/duel/setup.js";
import { earnSpar } from "../../honor/career.js";
import { type Format, NO_CLOCK } from "./format.js";

export const spar: Format = {
  accent: "practice",
  byChallenge: false,
  leadsTo: "play",
  setup(first, monster, rules) {
    if (typeof monster !== "string") throw new Error("A spar is against a monster");
    return sparSetup(first, monster, rules);
  },
  plainGear: () => false,
  turnMs: () => NO_CLOCK,
  holdsPlayers: false,
  movable: true,
  rated: false,
  keptForGood: false,
  pay: (scene, { ending, first, second }) =>
    ending.winner === 0 && typeof second === "string"
      ? { spoils: earnSpar(scene, first, second) }
      : {},
};
