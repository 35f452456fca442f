/** Fights with monsters: what `/spar` does, and their format. */

import type { MemberContext } from "../../core/context.js";
import { paidSparsLeft } from "../../core/honor/career.js";
import { catalogWords, duelEngine } from "../../core/matches/duel.js";
import { duelFacts } from "../../core/matches/facts.js";
import type { DuelFormat } from "../../core/matches/format.js";
import { NO_CLOCK } from "../../core/matches/format.js";
import { charactersIn, isDuel, pairOf, seatsOf } from "../../core/matches/match.js";
import type { MatchPlan, Opening } from "../../core/matches/start.js";
import { showMatchAgain, startMatch } from "../../core/matches/start.js";
import { yieldMatch } from "../../core/matches/turns.js";
import { activeHero, type Hero } from "../../core/people/hero.js";
import { whileOccupied } from "../../core/people/locks.js";
import type { Refusal } from "../../core/refusals.js";
import { isRefusal } from "../../core/refusals.js";
import type { Match } from "../../core/store/queries/matches.js";
import { liveMatchesOf } from "../../core/store/queries/matches.js";
import { LESSON_FOE, makeLesson } from "../../rules/duel/lesson.js";
import { MONSTERS, type MonsterName } from "../../rules/duel/monsters.js";
import { sparSetup } from "../../rules/duel/setup.js";
import { GAP_LIMIT } from "../../rules/honor.js";
import { type FoeName, isRival } from "../../rules/rivals/index.js";
import { earnSpar, nextMonster } from "./bestiary.js";
import { LESSON, LESSON_FORMAT, needsLesson } from "./lesson.js";

/** A fight with a monster or a shade that the caller's active character has yet to finish. */
export function waitingSpar(ctx: MemberContext): Match | undefined {
  return liveMatchesOf(ctx.store, ctx.member.id).find((match) => {
    if (!isDuel(match) || match.private) return false;
    const [own, foes] = seatsOf(ctx, match);
    return own.characterId === ctx.member.characterId && foes.memberId === null;
  });
}

/** How a fight with a monster or a shade was asked for. */
export interface Asked {
  /** From a private message, in which it is then fought. */
  unposted?: boolean | undefined;
  /** The number of the unfinished one that the member has agreed to give up. */
  givingUp?: number | undefined;
}

/**
 * Starts a fight with a monster or a shade. An `unfinished` one is yielded first, if the member is
 * `givingUp` its number. Otherwise they are asked, with a button that leads to `next`.
 */
export function startPractice(
  ctx: MemberContext,
  plan: Pick<MatchPlan, "format" | "seats" | "setup" | "secret">,
  unfinished: Match | undefined,
  next: FoeName | number,
  { unposted = false, givingUp }: Asked,
): Opening | Refusal {
  if (unfinished && unfinished.number !== givingUp) {
    const foe = isDuel(unfinished) ? duelFacts(ctx, unfinished, 0).names[1] : null;
    return { refused: "spar-waiting", number: unfinished.number, foe, next, unposted };
  }
  const match =
    (unfinished && yieldMatch(ctx, ctx.member, unfinished)) ??
    startMatch(ctx, {
      ...plan,
      unposted: unposted || ctx.caller.forcedPrivate,
      channelId: ctx.channelId,
    });
  return isRefusal(match) ? match : { did: "start", match };
}

/** With a monster or a rival, by any of the member's characters. */
export function unfinishedSpar(ctx: MemberContext): Match | undefined {
  return liveMatchesOf(ctx.store, ctx.member.id).find(
    (match) => isDuel(match) && !match.private && seatsOf(ctx, match)[1].monster !== null,
  );
}

function startSpar(
  ctx: MemberContext,
  hero: Hero,
  monster: MonsterName,
  asked: Asked,
): Opening | Refusal {
  const plan = { format: "spar", seats: [hero, monster] };
  return whileOccupied(hero) ?? startPractice(ctx, plan, unfinishedSpar(ctx), monster, asked);
}

function startLesson(ctx: MemberContext, hero: Hero, asked: Asked): Opening | Refusal {
  const lesson = makeLesson({ sheet: hero.sheet }, ctx.settings, ctx.freshSecret());
  const plan = { format: LESSON_FORMAT, seats: [hero, LESSON_FOE], ...lesson };
  return whileOccupied(hero) ?? startPractice(ctx, plan, undefined, LESSON_FOE, asked);
}

/**
 * Starts a spar, or shows the unfinished one again if it has the same monster and character. A
 * newcomer who names no monster is given the lesson.
 */
export function spar(
  ctx: MemberContext,
  chosen: MonsterName | undefined,
  asked: Asked = {},
): Opening | Refusal {
  const hero = activeHero(ctx, ctx.member);
  const unfinished = unfinishedSpar(ctx);
  if (unfinished) {
    const [{ characterId }, { monster }] = seatsOf(ctx, unfinished);
    const sameFoe = !chosen || (monster === chosen && unfinished.format !== LESSON_FORMAT);
    if (characterId === hero.character.id && sameFoe) return showMatchAgain(ctx, unfinished);
  } else if (!chosen && needsLesson(ctx, hero)) return startLesson(ctx, hero, asked);
  return startSpar(ctx, hero, chosen ?? nextMonster(ctx, hero.character.level), asked);
}

/** Starts an ordinary spar in place of the lesson, which is given up if it has begun. */
export function skipLesson(ctx: MemberContext, unposted: boolean): Opening | Refusal {
  const hero = activeHero(ctx, ctx.member);
  const unfinished = unfinishedSpar(ctx);
  if (unfinished && unfinished.format !== LESSON_FORMAT) return spar(ctx, undefined, { unposted });
  const monster = nextMonster(ctx, hero.character.level);
  return startSpar(ctx, hero, monster, { unposted, givingUp: unfinished?.number });
}

/** Whether winning an unfinished spar would pay anything. */
export function wouldPay(ctx: MemberContext, { character }: Hero, match: Match): boolean {
  if (!isDuel(match) || paidSparsLeft(ctx, ctx.member) === 0) return false;
  // A shade or a rival pays as an equal.
  const { monster } = seatsOf(ctx, match)[1];
  return !monster || isRival(monster) || character.level - MONSTERS[monster].level < GAP_LIMIT;
}

export const sparFormat: DuelFormat = {
  engine: duelEngine,
  words: catalogWords("spar"),
  accent: "practice",
  setup([player, monster], rules) {
    if (typeof player !== "object" || typeof monster !== "string")
      throw new Error("A spar is a member against a monster");
    return sparSetup(player, monster, rules);
  },
  plainGear: () => false,
  turnMs: () => NO_CLOCK,
  holdsPlayers: false,
  movable: true,
  rated: false,
  keptForGood: false,
  pay(ctx, { setup, ending, seats }) {
    const pair = pairOf(seats);
    const { monster } = pair[1];
    if (ending.winner !== 0 || !monster) return {};
    return { spoils: earnSpar(ctx, charactersIn(ctx, pair)[0], monster, setup.duellists[1]) };
  },
};

export const lessonFormat: DuelFormat = { ...sparFormat, ...LESSON };
