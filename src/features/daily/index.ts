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
import { isPractised } from "../spars/lesson.js";
import { beginDaily, begunDaily, dailyUnderWay, moveEndOfDaily } from "./begin.js";
import { dailyBegin, dailyResume, dailyShare, dailyTableOpen } from "./controls.js";
import { latestTry, pruneDailies, purgeDailies } from "./queries.js";
import { dailyTries } from "./schema.js";
import { dayNumber, noteUptime } from "./streaks.js";
import { termsMessage } from "./terms.js";
import { dailyFormat, dailyTable, ownDailyResult } from "./tries.js";
import { dailyTableMessage, sharedDailyMessage } from "./views.js";

/** Shows the caller's try, or else its terms. It begins only if they have `agreed` to today's. */
export function showDaily(ctx: MemberContext, to: "caller" | "screen", agreed?: number): Outcome {
  const day = dayNumber(ctx);
  const match = begunDaily(ctx) ?? (agreed === day ? beginDaily(ctx) : undefined);
  if (!match) return { to, view: (t) => termsMessage(t, day) };
  return isRefusal(match) || "steps" in match ? match : showPrivateMatch(ctx, match, to);
}

/** A newcomer would spend their one try on learning the buttons. */
function isWorthTrying(ctx: MemberContext): boolean {
  return (
    !begunDaily(ctx) && (latestTry(ctx.store, ctx.member.id) !== undefined || isPractised(ctx))
  );
}

const dailyHandlers = [
  on(dailyOpen, (ctx) => showDaily(ctx, "screen")),
  on(dailyBegin, (ctx, { day }) => showDaily(ctx, "screen", day)),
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
        isWorthTrying(ctx)
          ? advice("play.next.daily", (t) =>
              button(t("daily.see"), dailyOpen({ tag: "next" }), "Success"),
            )
          : undefined,
    },
    fightButton(ctx) {
      const look = isWorthTrying(ctx) ? "Success" : "Secondary";
      return (t) => go(t, "daily", look);
    },
  },
};
