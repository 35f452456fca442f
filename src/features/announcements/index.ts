/** What the bot says when nobody has just spoken to it: `daily-channel`'s posts, and members' reminders. */

import { type Feature, tasks } from "../../core/feature.js";
import { rowsWith } from "../../core/store/export-sections.js";
import { olderThan, purgeRows } from "../../core/store/queries/pruning.js";
import {
  liveDigest,
  postDigests,
  redrawDigestsNaming,
  scheduleDigests,
} from "./digests/posting.js";
import { Reminders, remindersOf } from "./queries.js";
import { offersReminders, reminderHandlers, takeUndelivered } from "./reminders/choices.js";
import {
  REMINDER_JOBS,
  remindOfChallenge,
  sendReminders,
  watchStreak,
} from "./reminders/sending.js";
import { remindersButton, undeliveredNotice } from "./reminders/views.js";
import { digestSchedules, digests, reminders } from "./schema.js";

export const announcementsFeature: Feature = {
  name: "announcements",
  controls: reminderHandlers,
  liveMessages: { digest: liveDigest },
  jobs: REMINDER_JOBS,

  tick: tasks({ "posting digests": postDigests, "sending reminders": sendReminders }),

  prune: olderThan("digest", digests, digests.dateMs),
  purge: (store, serverId) =>
    [digestSchedules, digests, reminders].some((table) => purgeRows(store, table, serverId)),
  exports: ({ store }, { id }) => ({
    reminders: rowsWith(store, reminders, reminders.memberId, id),
  }),

  onMemberRemoved(ctx, member, why) {
    if (why === "barred") redrawDigestsNaming(ctx, member);
    else for (const each of remindersOf(ctx.store, member.id)) Reminders.remove(ctx.store, each);
  },
  onRenamed: redrawDigestsNaming,
  onOpenChallenge: remindOfChallenge,
  onMatchStarted(ctx, [player, rival]) {
    if (player && !rival) watchStreak(ctx, player);
  },

  onSettingsChanged(ctx, _, { dailyChannel, timeZone }) {
    if (dailyChannel !== undefined || timeZone !== undefined) scheduleDigests(ctx);
    return undefined;
  },

  home: {
    notice: (ctx) => (takeUndelivered(ctx) ? undeliveredNotice : undefined),
    moreButton: (ctx) => (offersReminders(ctx) ? remindersButton : undefined),
  },
};
