import { duelSetup } from "../../../rules/duel/setup.js";
import { foeOf } from "../../../rules/fighter.js";
import { settleKill } from "../../honor/awards.js";
import { record } from "../../log.js";
import { rateMatch } from "../rating.js";
import { type Format, rivalOf } from "./format.js";

export const ranked: Format = {
  accent: "ranked",
  byChallenge: true,
  leadsTo: "play",
  setup(first, second, rules) {
    const rival = rivalOf(second);
    return duelSetup([first, rival], rules, Math.min(first.sheet.level, rival.sheet.level));
  },
  plainGear: (settings) => settings.rankedGear === "plain",
  turnMs: (settings) => settings.turnTimeMs,
  holdsPlayers: true,
  movable: false,
  rated: true,
  teachesShades: true,
  keptForGood: true,
  pay(scene, { number, setup, ending, first, second }) {
    const pair = [first, rivalOf(second)] as const;
    const { kind, winner, wounded } = ending;
    const ratings = rateMatch(scene, [pair[0].member, pair[1].member], winner);
    if (winner === null) return { ratings };
    const award = settleKill(scene, winner, pair[winner], pair[foeOf(winner)], {
      foughtLevel: Math.min(
        setup.duellists[0].fighter.level,
        ...pair.map(({ character }) => character.level),
      ),
      unwounded: !wounded,
      consoled: kind !== "forfeit",
    });
    record(scene, pair, [award], { duel: number, monster: null });
    return { ratings, award };
  },
};
