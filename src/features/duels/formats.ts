/** The formats that a member can challenge another to. */

import { lines } from "../../core/chat/views/text.js";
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
import { DAY_MS } from "../../core/time.js";
import { duelSetup } from "../../rules/duel/setup.js";
import { looksThrown } from "../../rules/duel/thrown.js";
import { foeOf } from "../../rules/fighter.js";

export const DEFAULT_FORMAT = "ranked";
export const DEFAULT_SLOW_FORMAT = "slow-ranked";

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

/** The missed turn of a slow duel that forfeits it. */
const SLOW_MISSES = 2;

/** The same terms with a day for each turn. `name` is the one that `live` is declared under. */
export function slow(name: string, live: DuelFormat): DuelFormat {
  const { words } = live;
  return {
    ...live,
    slowFormOf: name,
    words: {
      ...words,
      stakes: (t) => lines(words.stakes(t), t("matches.slow.about")),
      title: (t, number) => `🐢 ${words.title(t, number)}`,
    },
    setup(fighters, rules, level) {
      const setup = live.setup(fighters, rules, level);
      return { ...setup, limits: { ...setup.limits, misses: SLOW_MISSES } };
    },
    turnMs: () => DAY_MS,
    challengeMs: 2 * DAY_MS,
    holdsPlayers: false,
    unattended: true,
  };
}
