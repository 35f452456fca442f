import { button } from "../../core/chat/blocks.js";
import { type Outcome, reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { dailyOpen } from "../../core/chat/shared-controls.js";
import { advice, go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import { type Feature, tasks } from "../../core/feature.js";
import { showPrivateMatch } from "../../core/matches/screens.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import { rowsWith } from "../../core/store/export-sections.js";
import { dayOf } from "../../core/time.js";
import { dailyUnderWay, moveEndOfDaily, openDaily, todaysTry } from "./begin.js";
import { dailyResume, dailyShare, dailyTableOpen } from "./controls.js";
import { pruneDailies, purgeDailies } from "./queries.js";
import { dailyTries } from "./schema.js";
import { noteUptime } from "./streaks.js";
import { dailyFormat, dailyTable, ownDailyResult } from "./tries.js";
import { dailyTableMessage, sharedDailyMessage } from "./views.js";

export function showDaily(ctx: MemberContext, to: "caller" | "screen"): Outcome {
  const match = openDaily(ctx);
  return isRefusal(match) || "steps" in match ? match : showPrivateMatch(ctx, match, to);
}

const dailyHandlers = [
  on(dailyOpen, (ctx) => showDaily(ctx, "screen")),
  on(dailyResume, (ctx) => {
    const match = dailyUnderWay(ctx);
    return match ? showPrivateMatch(ctx, match, "screen") : EXPIRED;
  }),
  on(dailyTableOpen, (ctx) => reply("caller", dailyTable(ctx), dailyTableMessage)),
  on(dailyShare, (ctx, { number }) =>
    reply("channel", ownDailyResult(ctx, number) || EXPIRED, sharedDailyMessage),
  ),
];

export const dailyFeature: Feature = {
  name: "daily",
  formats: { daily: dailyFormat },
  controls: dailyHandlers,

  tick: tasks({
    "noting the uptime"(app, { afterOutage }) {
      noteUptime(app, afterOutage);
      return false;
    },
  }),

  prune: pruneDailies,
  purge: purgeDailies,
  exports: ({ store }, { id }) => ({
    dailyTries: rowsWith(store, dailyTries, dailyTries.memberId, id),
  }),

  onSettingsChanged(ctx, before) {
    if (ctx.settings.timeZone !== before.settings.timeZone)
      moveEndOfDaily(before, dayOf(ctx).endMs);
    return undefined;
  },

  home: {
    nextSteps: {
      expiring: (ctx) =>
        dailyUnderWay(ctx) &&
        advice("play.next.resume daily", (t) =>
          button(t("daily.resume"), dailyResume(), "Success"),
        ),
      today: (ctx) =>
        todaysTry(ctx, ctx.member.id)
          ? undefined
          : advice("play.next.daily", (t) =>
              button(t("daily.begin"), dailyOpen({ tag: "next" }), "Success"),
            ),
    },
    fightButton(ctx) {
      const look = todaysTry(ctx, ctx.member.id) ? "Secondary" : "Success";
      return (t) => go(t, "daily", look);
    },
  },
};
