import { button, row } from "../../core/chat/blocks.js";
import { reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { sparInstead, sparPick } from "../../core/chat/shared-controls.js";
import { advice, go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature, NextStep } from "../../core/feature.js";
import { paidSparsLeft } from "../../core/honor/career.js";
import { showOpening } from "../../core/matches/screens.js";
import { showMatchAgain } from "../../core/matches/start.js";
import { activeHero, type Hero } from "../../core/people/hero.js";
import { EXPIRED } from "../../core/refusals.js";
import { rowsWith } from "../../core/store/export-sections.js";
import { purgeRows } from "../../core/store/queries/pruning.js";
import { sparFair, sparResume, sparSkip, sparStart } from "./controls.js";
import { isPractised, LESSON_FORMAT, lessonButton, needsLesson, skipButton } from "./lesson.js";
import { MONSTER_REFUSALS, monsterPicker } from "./monster-picker.js";
import { clearBestiary } from "./queries.js";
import { bestiary } from "./schema.js";
import { lessonFormat, skipLesson, spar, sparFormat, waitingSpar, wouldPay } from "./spars.js";

const sparHandlers = [
  on(sparPick, (ctx) => {
    const hero = activeHero(ctx, ctx.member);
    const isNew = needsLesson(ctx, hero);
    return reply("screen", paidSparsLeft(ctx, ctx.member), (t, left) =>
      monsterPicker(t, hero.character.level, left, isNew),
    );
  }),
  on(sparStart, (ctx, { monster }, { token, message }) =>
    showOpening(ctx, spar(ctx, monster, { unposted: message.private }), token),
  ),
  on(sparInstead, (ctx, { monster, ...asked }, { token }) =>
    showOpening(ctx, spar(ctx, monster, asked), token),
  ),
  on(sparFair, (ctx, _, { token, message }) =>
    showOpening(ctx, spar(ctx, undefined, { unposted: message.private }), token),
  ),
  on(sparSkip, (ctx, _, { token, message }) =>
    showOpening(ctx, skipLesson(ctx, message.private), token),
  ),
  on(sparResume, (ctx, _, { token }) => {
    const match = waitingSpar(ctx);
    return match ? showOpening(ctx, showMatchAgain(ctx, match), token) : EXPIRED;
  }),
];

/** Nothing once the day's spars are paid, or while Fair fight would only resume one that is waiting. */
function paidSpar(
  ctx: MemberContext,
  key: "play.next.spar" | "play.next.habit",
): NextStep | undefined {
  const left = paidSparsLeft(ctx, ctx.member);
  if (left === 0 || waitingSpar(ctx)) return undefined;
  const step = advice(key, (t) => button(t("matches.fairFight"), sparFair(), "Success"));
  return { ...step, name: `spar ${left}` };
}

/** The lesson, and then spars in which to try it out. */
function firstFights(ctx: MemberContext, hero: Hero): NextStep | undefined {
  if (!needsLesson(ctx, hero))
    return isPractised(ctx) || hero.character.level > 1
      ? undefined
      : paidSpar(ctx, "play.next.habit");
  if (waitingSpar(ctx)) return undefined;
  return {
    name: LESSON_FORMAT,
    blocks: (t) => [t("play.next.first spar"), row(lessonButton(t), skipButton(t))],
  };
}

export const sparsFeature: Feature = {
  name: "spars",
  formats: { spar: sparFormat, [LESSON_FORMAT]: lessonFormat },
  controls: sparHandlers,
  refusals: MONSTER_REFUSALS,

  purge: (store, serverId) => purgeRows(store, bestiary, serverId),
  exports: ({ store }, { id }) => ({ bestiary: rowsWith(store, bestiary, bestiary.memberId, id) }),

  onMemberRemoved({ store }, { id }, why) {
    if (why === "erased") clearBestiary(store, id);
  },

  home: {
    nextSteps: {
      unfinished(ctx, hero) {
        const match = waitingSpar(ctx);
        if (!match || !wouldPay(ctx, hero, match)) return undefined;
        const step = advice("play.next.resume spar", (t) =>
          button(t("play.resumeSpar"), sparResume(), "Success"),
        );
        return { ...step, name: `resume ${match.number} ${match.state?.round}` };
      },
      "first fight": firstFights,
      paid: (ctx) => paidSpar(ctx, "play.next.spar"),
    },
    fightButton: () => (t) => go(t, "spar", "Primary"),
  },
};
