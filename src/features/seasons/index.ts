import { reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { bold } from "../../core/chat/views/names.js";
import { type Feature, tasks } from "../../core/feature.js";
import { ensureAdmin } from "../../core/people/members.js";
import { isRefusal } from "../../core/refusals.js";
import { purgeRows } from "../../core/store/queries/pruning.js";
import { Servers } from "../../core/store/queries/servers.js";
import { doneMessage } from "../moderation/views/actions.js";
import { adminEndSeason } from "./controls.js";
import { pastSeason } from "./final-table.js";
import { reportSeasonJobsTo, SEASON_JOBS } from "./jobs.js";
import { forgetBestRated, seasonSections } from "./queries.js";
import { placings, seasons } from "./schema.js";
import {
  endDueSeason,
  endSeasonNow,
  reviseSeasons,
  scheduleSeasonEnd,
  uncrown,
} from "./seasons.js";

export const seasonsFeature: Feature = {
  name: "seasons",
  controls: [
    on(
      adminEndSeason,
      (ctx, { season }, { token }) => {
        const ended = endSeasonNow(ctx, season);
        if (!isRefusal(ended)) reportSeasonJobsTo(ctx, token);
        return reply("update", ended, (t) => doneMessage(t, t("honor.season.ended", { season })));
      },
      { admit: ensureAdmin },
    ),
  ],
  jobs: SEASON_JOBS,
  crowns({ store, server }, memberId, roleId) {
    const { crownedId, crownRoleId } = Servers.get(store, server.id);
    return crownedId === memberId && crownRoleId === roleId;
  },

  tick: tasks({ "ending a season": endDueSeason }),

  purge: (store, serverId) =>
    [placings, seasons].some((table) => purgeRows(store, table, serverId)),
  exports: ({ store }, member) => seasonSections(store, member),

  onMemberRemoved(ctx, { id }, why) {
    if (why === "erased" && ctx.server.crownedId === id) uncrown(ctx);
  },

  onHonorVoided(ctx, reversals, unrated) {
    if (unrated) forgetBestRated(ctx.store, ctx.server.id, unrated.memberId, unrated.sinceMs);
    const moved = reviseSeasons(ctx, reversals).map(String);
    return (t) =>
      moved.length > 0 &&
      t("moderation.crownsMoved", { count: moved.length, seasons: t.list(moved) });
  },

  onSettingsChanged(ctx, before) {
    if (ctx.settings.seasonLengthMs !== before.settings.seasonLengthMs) scheduleSeasonEnd(ctx);
    return undefined;
  },

  home: {
    missed(ctx, fromMs) {
      const { season: running, seasonStartedAtMs } = ctx.server;
      // One who had never played missed no season.
      if (running === 1 || fromMs === 0 || seasonStartedAtMs <= fromMs) return undefined;
      const { season, name } = pastSeason(ctx, running - 1);
      return (t) =>
        season.championId === null
          ? t("play.news.seasonOver", { season: season.number })
          : t("play.news.seasonWon", { season: season.number, name: bold(t, name) });
    },
  },
};
