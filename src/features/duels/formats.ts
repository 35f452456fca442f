/** The two formats that a member can challenge another to. */

import { settleKill } from "../../core/honor/awards.js";
import { rateMatch } from "../../core/honor/rating.js";
import { record } from "../../core/log/log.js";
import {
  catalogWords,
  duelEngine,
  EVEN_TERMS,
  membersBehind,
  withoutMonsters,
} from "../../core/matches/duel.js";
import type { DuelFormat } from "../../core/matches/format.js";
import { roundsOf } from "../../core/store/queries/matches.js";
import { duelSetup } from "../../rules/duel/setup.js";
import { looksThrown } from "../../rules/duel/thrown.js";
import { foeOf } from "../../rules/fighter.js";

export const friendly: DuelFormat = {
  engine: duelEngine,
  words: catalogWords("friendly"),
  accent: "friendly",
  byChallenge: true,
  setup: (fighters, rules, level) => duelSetup(withoutMonsters(fighters), rules, level),
  plainGear: () => false,
  turnMs: (settings) => settings.turnTimeMs,
  holdsPlayers: true,
  movable: false,
  rated: false,
  teachesShades: true,
  keptForGood: false,
  pay: () => ({}),
};

export const ranked: DuelFormat = {
  ...friendly,
  ...EVEN_TERMS,
  words: catalogWords("ranked"),
  accent: "ranked",
  rated: true,
  keptForGood: true,
  pay(ctx, { id, number, setup, ending, seats }) {
    const pair = membersBehind(ctx, seats);
    const { kind, winner, wounded } = ending;
    const ratings = rateMatch(ctx, [pair[0].member, pair[1].member], ending);
    if (winner === null) return { ratings };
    const award = settleKill(ctx, winner, pair[winner], pair[foeOf(winner)], {
      foughtLevel: Math.min(
        setup.duellists[0].fighter.level,
        ...pair.map(({ character }) => character.level),
      ),
      thrown: looksThrown(setup, roundsOf(ctx.store, id), winner),
      unwounded: !wounded,
      consoled: kind !== "forfeit",
    });
    record(ctx, pair, [award], { duel: number, monster: null });
    return { ratings, award };
  },
};
