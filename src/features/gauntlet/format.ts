/** The format of a run's fights. */

import type { ServerContext } from "../../core/context.js";
import { withTierPrize } from "../../core/honor/loot.js";
import type { MemberCharacter } from "../../core/log/log.js";
import { catalogWords } from "../../core/matches/duel.js";
import type { DuelFormat, Result } from "../../core/matches/format.js";
import { charactersIn, type Duel, isDuel, pairOf } from "../../core/matches/match.js";
import { activeHero } from "../../core/people/hero.js";
import { Matches, type SeatRow } from "../../core/store/queries/matches.js";
import type { Settlement } from "../../core/store/schema/json.js";
import type { Pair } from "../../rules/fighter.js";
import { FIGHTS } from "../../rules/gauntlet/index.js";
import { earnSpar } from "../spars/bestiary.js";
import { sparFormat } from "../spars/spars.js";
import { latestRun } from "./queries.js";
import { countFight, runFoughtAs } from "./runs.js";
import { runView } from "./screens.js";

/** The character who began the fight, or the member's active one if that has retired while it waited. */
function payee(ctx: ServerContext, seats: Pair<SeatRow>): MemberCharacter {
  const [seated] = charactersIn(ctx, seats);
  return seated.character.retired ? activeHero(ctx, seated.member) : seated;
}

/** A win pays as a spar with the same foe does, and the last of a run adds its tier's prize. */
function payFight(ctx: ServerContext, result: Result<Duel>): Settlement {
  const { setup, ending } = result;
  const [seats, run] = [pairOf(result.seats), runFoughtAs(ctx, result)];
  const foe = seats[1].monster;
  if (ending.winner !== 0 || !foe) return {};
  const spoils = earnSpar(ctx, payee(ctx, seats), foe, setup.duellists[1]);
  // Paying changes the character, who is therefore read again.
  return {
    spoils:
      run?.wins === FIGHTS - 1 ? withTierPrize(ctx, payee(ctx, seats), run.tier, spoils) : spoils,
  };
}

/** Its caller brings the setup. */
export const gauntletFormat: DuelFormat = {
  ...sparFormat,
  words: catalogWords("gauntlet"),
  confidential: true,
  waitsForGood: true,
  inOneMessage: true,
  // A press on any of its fights, however old, shows where its player's latest run stands.
  privateView(ctx) {
    const run = latestRun(ctx.store, ctx.member.id);
    return run ? runView(ctx, run) : (t) => t("refusals.expired");
  },
  pay: payFight,
  onEnded(ctx, matchId, ending) {
    const match = Matches.get(ctx.store, matchId);
    if (isDuel(match)) countFight(ctx, match, ending);
  },
};
