import { type Button, button } from "../../core/chat/blocks.js";
import { reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { sparInstead, sparPick } from "../../core/chat/shared-controls.js";
import { advice, go } from "../../core/chat/views/navigation.js";
import type { Feature, Worded } from "../../core/feature.js";
import { paidSparsLeft } from "../../core/honor/career.js";
import { showOpening } from "../../core/matches/screens.js";
import { showMatchAgain } from "../../core/matches/start.js";
import { activeHero } from "../../core/people/hero.js";
import { EXPIRED } from "../../core/refusals.js";
import { rowsWith } from "../../core/store/export-sections.js";
import { foughtBy } from "../../core/store/queries/matches.js";
import { purgeRows } from "../../core/store/queries/pruning.js";
import { sparFair, sparResume, sparStart } from "./controls.js";
import { MONSTER_REFUSALS, monsterPicker } from "./monster-picker.js";
import { clearBestiary } from "./queries.js";
import { bestiary } from "./schema.js";
import { spar, sparFormat, waitingSpar } from "./spars.js";

const sparHandlers = [
  on(sparPick, (ctx) => {
    const { level } = activeHero(ctx, ctx.member).character;
    return reply("screen", paidSparsLeft(ctx, ctx.member), (t, left) =>
      monsterPicker(t, level, left),
    );
  }),
  on(sparStart, (ctx, { monster }, { token }) => showOpening(ctx, spar(ctx, monster), token)),
  on(sparInstead, (ctx, { monster, givingUp }, { token }) =>
    showOpening(ctx, spar(ctx, monster, givingUp), token),
  ),
  on(sparFair, (ctx, _, { token }) => showOpening(ctx, spar(ctx, undefined), token)),
  on(sparResume, (ctx, _, { token }) => {
    const match = waitingSpar(ctx);
    return match ? showOpening(ctx, showMatchAgain(ctx, match), token) : EXPIRED;
  }),
];

const fairFight: Worded<Button> = (t) => button(t("matches.fairFight"), sparFair(), "Success");

export const sparsFeature: Feature = {
  name: "spars",
  formats: { spar: sparFormat },
  controls: sparHandlers,
  refusals: MONSTER_REFUSALS,

  purge: (store, serverId) => purgeRows(store, bestiary, serverId),
  exports: ({ store }, { id }) => ({ bestiary: rowsWith(store, bestiary, bestiary.memberId, id) }),

  onMemberRemoved({ store }, { id }, why) {
    if (why === "erased") clearBestiary(store, id);
  },

  home: {
    nextSteps: {
      unfinished: (ctx) =>
        waitingSpar(ctx) &&
        advice("play.next.resume spar", (t) =>
          button(t("play.resumeSpar"), sparResume(), "Success"),
        ),
      "first fight": ({ store, member }, { character }) =>
        character.level === 1 && foughtBy(store, member.id, 1).length === 0
          ? advice("play.next.first spar", fairFight)
          : undefined,
      paid: (ctx) =>
        paidSparsLeft(ctx, ctx.member) > 0 ? advice("play.next.spar", fairFight) : undefined,
    },
    fightButton: () => (t) => go(t, "spar", "Primary"),
  },
};
