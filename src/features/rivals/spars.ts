/** Spars with rivals, and their format. */

import type { MemberContext } from "../../core/context.js";
import type { DuelFormat } from "../../core/matches/format.js";
import { seatsOf } from "../../core/matches/match.js";
import { loadoutOf, type Opening, showMatchAgain } from "../../core/matches/start.js";
import { activeHero } from "../../core/people/hero.js";
import { whileOccupied } from "../../core/people/locks.js";
import type { Refusal } from "../../core/refusals.js";
import { CLASS_NAMES } from "../../rules/classes/index.js";
import { pick, quickDice } from "../../rules/dice.js";
import { duellistOf, setupOf, stored } from "../../rules/duel/setup.js";
import { EMPTY_TALLY, type RivalName, rivalDuellist } from "../../rules/rivals/index.js";
import { type Asked, sparFormat, startPractice, unfinishedSpar } from "../spars/spars.js";
import { tallyOf } from "./tally.js";
import { rivalEndingText } from "./views.js";

/**
 * Starts a spar with a rival of the caller's level and of any class, or shows the unfinished one
 * again if rival and character are the same.
 */
export function fightRival(
  ctx: MemberContext,
  rival: RivalName,
  asked: Asked = {},
): Opening | Refusal {
  const { member, settings } = ctx;
  const hero = activeHero(ctx, member);
  const unfinished = unfinishedSpar(ctx);
  if (unfinished) {
    const [{ characterId }, { monster }] = seatsOf(ctx, unfinished);
    if (characterId === hero.character.id && monster === rival)
      return showMatchAgain(ctx, unfinished);
  }
  const occupied = whileOccupied(hero);
  if (occupied) return occupied;
  const className = pick(CLASS_NAMES, quickDice(ctx.freshSecret()));
  const tally = rival === "master" ? tallyOf(ctx, member) : EMPTY_TALLY;
  const foe = rivalDuellist(rival, { className, level: hero.character.level }, settings, tally);
  const setup = stored(setupOf([duellistOf(loadoutOf(ctx, hero), settings), foe], settings));
  const plan = { format: "rival", seats: [hero, rival], setup };
  return startPractice(ctx, plan, unfinished, rival, asked);
}

export const rivalFormat: DuelFormat = { ...sparFormat, endingNote: rivalEndingText };
