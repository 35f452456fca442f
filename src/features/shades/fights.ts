/** Fights with shades: what `/spar player` does, and their format. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { earnPractice } from "../../core/honor/career.js";
import { voidMatch } from "../../core/matches/advance.js";
import { catalogWords, EVEN_TERMS, membersBehind } from "../../core/matches/duel.js";
import type { DuelFormat } from "../../core/matches/format.js";
import { isDuel, seatsOf, shadeIn } from "../../core/matches/match.js";
import { type Opening, showMatchAgain } from "../../core/matches/start.js";
import { isLinked, linkedMembers } from "../../core/people/accounts.js";
import { activeHero } from "../../core/people/hero.js";
import { whileOccupied } from "../../core/people/locks.js";
import type { Refusal } from "../../core/refusals.js";
import { liveMatchesOf } from "../../core/store/queries/matches.js";
import { type Member, Members } from "../../core/store/queries/people.js";
import { learnMix } from "../../rules/shades/learn.js";
import { type Asked, sparFormat, startPractice } from "../spars/spars.js";
import { hasShade, shownChoices } from "./habits.js";
import { liveShadeFights } from "./queries.js";
import { shadeEndingText } from "./views/shade.js";

/** Starts a fight with a shade, or shows the unfinished one again if shade and character are the same. */
export function fightShade(ctx: MemberContext, owner: Member, asked: Asked): Opening | Refusal {
  if (!hasShade(owner)) return { refused: "shade-withdrawn", name: owner.name };
  const hero = activeHero(ctx, ctx.member);
  const unfinished = liveMatchesOf(ctx.store, ctx.member.id).find(
    (match) => isDuel(match) && shadeIn(ctx, seatsOf(ctx, match)[1]),
  );
  if (unfinished) {
    const [own, foes] = seatsOf(ctx, unfinished);
    const same =
      own.characterId === hero.character.id && shadeIn(ctx, foes)?.member.id === owner.id;
    if (same) return showMatchAgain(ctx, unfinished);
  }
  const theirs = activeHero(ctx, owner);
  const habit = learnMix(shownChoices(ctx, owner).flat());
  // It keeps its class, even if its owner retrains while it waits.
  const shade = { ...theirs, habit, lentClass: theirs.character.className };
  const plan = { format: "shade", seats: [hero, shade] };
  return whileOccupied(hero) ?? startPractice(ctx, plan, unfinished, owner.id, asked);
}

/** A spar against a member's shade, at the level and in the gear of a ranked duel. */
export const shadeFormat: DuelFormat = {
  ...sparFormat,
  ...EVEN_TERMS,
  words: catalogWords("shade"),
  endingNote: shadeEndingText,
  pay(ctx, { setup, ending: { winner, wounded }, seats }) {
    const [first, { member: owner }] = membersBehind(ctx, seats);
    const won = winner === 0;
    if (isLinked(ctx, linkedMembers(ctx, first.member), owner))
      return won ? { ownShade: true } : {};
    // A draw is no news, nor is a fight that was given up before any wound.
    const news = won ? { shadeLosses: owner.shadeLosses + 1 } : { shadeWins: owner.shadeWins + 1 };
    if (wounded) Members.change(ctx.store, owner, news);
    const { level } = setup.duellists[1].fighter;
    return won ? { spoils: earnPractice(ctx, first, level, level, "player") } : {};
  },
};

/** Voids every fight that is waiting against a member's shade. */
export function withdrawShade(ctx: ServerContext, member: Member): void {
  for (const match of liveShadeFights(ctx.store, member.id)) voidMatch(ctx, match, "withdrawn");
}
