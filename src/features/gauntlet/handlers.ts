/** What `/gauntlet` and a run's buttons do. */

import { button } from "../../core/chat/blocks.js";
import { type Outcome, reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { gauntletOpen } from "../../core/chat/shared-controls.js";
import type { ReasonsOf, Wordings } from "../../core/chat/views/refusals.js";
import type { MemberContext } from "../../core/context.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import { isTier } from "../../rules/gauntlet/index.js";
import { tierTable } from "./bests.js";
import {
  gauntletBack,
  gauntletFoes,
  gauntletQuit,
  gauntletQuitted,
  gauntletRelics,
  gauntletShare,
  gauntletTable,
  gauntletTake,
} from "./controls.js";
import { latestRun, type Run, Runs, runNumbered } from "./queries.js";
import { giveUp, openRun, resumed, takeRelic } from "./runs.js";
import { foesView, runView } from "./screens.js";
import { sharedRunMessage, tableMessage, tierButton } from "./views/ending.js";
import { quitQuestion, relicsMessage } from "./views/run.js";

export const GAUNTLET_REFUSALS = {
  "tier-locked": (t, { tier, open }: { tier: number; open: number }) => [
    t("gauntlet.locked", { tier, before: tier - 1 }),
    tierButton(t, open),
  ],
  "run-under-way": (t, { run, tier, next }: { run: number; tier: number; next: number }) => [
    t("gauntlet.underWay", { tier, next }),
    button(t("gauntlet.resume"), gauntletBack(), "Success"),
    button(t("gauntlet.quit"), gauntletQuit({ run, next }), "Danger"),
  ],
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof GAUNTLET_REFUSALS> {}
}

function showRun(ctx: MemberContext, run: Run | Refusal): Outcome {
  const shown = isRefusal(run) ? run : resumed(ctx, run);
  return isRefusal(shown) ? shown : { to: "screen", view: runView(ctx, shown) };
}

export function showGauntlet(ctx: MemberContext, tier: number | undefined): Outcome {
  return tier === undefined || isTier(tier) ? showRun(ctx, openRun(ctx, tier)) : EXPIRED;
}

/** Wraps a handler that acts on the caller's latest run, whichever run its message showed. */
function inLatestRun<Parts>(
  handle: (ctx: MemberContext, run: Run, parts: Parts) => Outcome,
): (ctx: MemberContext, parts: Parts) => Outcome {
  return (ctx, parts) => {
    const run = latestRun(ctx.store, ctx.member.id);
    return run ? handle(ctx, run, parts) : EXPIRED;
  };
}

function isStill(run: Run, number: number): boolean {
  return run.number === number && run.outcome === null;
}

export const gauntletHandlers = [
  on(gauntletOpen, (ctx, { tier }) => showGauntlet(ctx, tier)),
  on(gauntletBack, inLatestRun(showRun)),
  on(
    gauntletTake,
    inLatestRun((ctx, run, pressed) => showRun(ctx, takeRelic(ctx, run, pressed))),
  ),
  on(
    gauntletFoes,
    inLatestRun((ctx, run) =>
      run.outcome === null ? { to: "screen", view: foesView(ctx, run) } : showRun(ctx, run),
    ),
  ),
  on(
    gauntletRelics,
    inLatestRun((_, run) => reply("screen", run, relicsMessage)),
  ),
  on(
    gauntletQuit,
    inLatestRun((ctx, run, asked) =>
      isStill(run, asked.run) ? reply("screen", asked, quitQuestion) : showRun(ctx, run),
    ),
  ),
  on(
    gauntletQuitted,
    inLatestRun((ctx, run, { run: number, next }) => {
      if (!isStill(run, number)) return showRun(ctx, run);
      giveUp(ctx, run);
      return next ? showGauntlet(ctx, next) : showRun(ctx, Runs.get(ctx.store, run.id));
    }),
  ),
  on(gauntletShare, ({ store, member }, { run: number }) => {
    const run = runNumbered(store, member.id, number);
    if (!run?.outcome) return EXPIRED;
    return { to: "channel", view: (t) => sharedRunMessage(t, member.name, run) };
  }),
  on(
    gauntletTable,
    (ctx, { tier, page }) => reply("screen", tierTable(ctx, tier, page), tableMessage),
    { onlyReads: true },
  ),
];
