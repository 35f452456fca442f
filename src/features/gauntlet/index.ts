/** The gauntlet: a private run of fights, with a relic to choose after each win. */

import { button } from "../../core/chat/blocks.js";
import { gauntletOpen } from "../../core/chat/shared-controls.js";
import { advice, go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature, NextStep } from "../../core/feature.js";
import { rowsWith, shownAs } from "../../core/store/export-sections.js";
import { purgeRows } from "../../core/store/queries/pruning.js";
import { TIERS } from "../../rules/gauntlet/index.js";
import { isPractised } from "../spars/lesson.js";
import { tiersCleared } from "./bests.js";
import { gauntletFormat } from "./format.js";
import { GAUNTLET_REFUSALS, gauntletHandlers } from "./handlers.js";
import { eraseRuns, latestRun, pruneRuns, Runs } from "./queries.js";
import { GAUNTLET_FORMAT, isUntouched, runUnderWay } from "./runs.js";
import { gauntletBests, gauntletRuns } from "./schema.js";

const NEXT = gauntletOpen({ tag: "next" });

function resumeStep(ctx: MemberContext): NextStep | undefined {
  const run = runUnderWay(ctx);
  if (!run || isUntouched(ctx, run)) return undefined;
  const step = advice("play.next.resume gauntlet", (t) =>
    button(t("gauntlet.resume"), NEXT, "Success"),
  );
  return { ...step, name: `gauntlet ${run.matchNumber}` };
}

/** For one who knows how to fight, and has a tier left to clear. */
function beginStep(ctx: MemberContext): NextStep | undefined {
  if (runUnderWay(ctx) || tiersCleared(ctx) === TIERS.length || !isPractised(ctx)) return undefined;
  const step = advice("play.next.gauntlet", (t) => button(t("gauntlet.begin"), NEXT, "Success"));
  return { ...step, name: `gauntlet after ${latestRun(ctx.store, ctx.member.id)?.number ?? 0}` };
}

export const gauntletFeature: Feature = {
  name: "gauntlet",
  formats: { [GAUNTLET_FORMAT]: gauntletFormat },
  controls: gauntletHandlers,
  refusals: GAUNTLET_REFUSALS,

  prune: pruneRuns,
  purge: (store, serverId) =>
    [gauntletRuns, gauntletBests].some((table) => purgeRows(store, table, serverId)),
  exports: ({ store }, { id }) => ({
    gauntletRuns: shownAs(rowsWith(store, gauntletRuns, gauntletRuns.memberId, id), (key) => {
      // It would tell the offers to come.
      const { seed: _, ...run } = Runs.get(store, key);
      return run;
    }),
    gauntletBests: rowsWith(store, gauntletBests, gauntletBests.memberId, id),
  }),

  onMemberRemoved({ store }, { id }, why) {
    if (why === "erased") eraseRuns(store, id);
  },

  home: {
    nextSteps: { unfinished: resumeStep, "any time": beginStep },
    fightButton: () => (t) => go(t, "gauntlet"),
  },
};
