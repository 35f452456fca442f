/** What a season's end sends to Discord. */

import { RESTJSONErrorCodes } from "discord-api-types/v10";
import { asEdit, render } from "../../core/chat/bodies.js";
import type { JobKinds } from "../../core/chat/outbox/jobs.js";
import type { ServerContext } from "../../core/context.js";
import { reportSeasonProblem } from "../../core/people/audit.js";
import { findMember } from "../../core/people/members.js";
import { notePresence } from "../../core/people/standing.js";
import { jobsOf, Outbox, type OutboxJob } from "../../core/store/queries/outbox.js";
import type { DeliveryProblem } from "../../core/store/schema/json.js";
import { pastTable } from "./final-table.js";
import { adminWarning, announcement } from "./views.js";

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    announce: { channelId: string; season: number };
    /** In these two, `channelId` is where an admin can be told of a problem. */
    role: { userId: string; roleId: string; grant: boolean; channelId?: string };
    "admin-warning": { problem: DeliveryProblem; channelId?: string };
  }
}

/** About a day of tries, since a former champion would otherwise keep the role. */
const RETRIES_TO_REMOVE_ROLE = 1440;

function warn(
  ctx: ServerContext,
  { replyToken }: OutboxJob,
  problem: DeliveryProblem,
  channelId?: string,
): void {
  Outbox.change(ctx.store, reportSeasonProblem(ctx, problem, channelId), { replyToken });
}

export const SEASON_JOBS: JobKinds = {
  announce: {
    request(ctx, { channelId, season }, { t, nonce }) {
      const { body } = render(announcement(t, pastTable(ctx, season)));
      return { kind: "post", channelId, nonce, body };
    },
    onDone(ctx, { channelId }, { ok }, job) {
      if (!ok) warn(ctx, job, { kind: "announce-failed", channelId });
    },
  },
  role: {
    request: ({ server: { guildId } }, { userId, roleId, grant }) => ({
      kind: "role",
      guildId,
      userId,
      roleId,
      grant,
    }),
    retries: ({ grant }) => (grant ? undefined : RETRIES_TO_REMOVE_ROLE),
    onDone(ctx, { userId, roleId, channelId }, result, job) {
      // Its row may have held the last copy of an erased champion's id.
      ctx.truncateWalAfterCommit();
      if (result.ok) return;
      if (result.code !== RESTJSONErrorCodes.UnknownMember) {
        warn(ctx, job, { kind: "role-failed", roleId }, channelId);
        return;
      }
      const member = findMember(ctx, userId);
      if (member) notePresence(ctx, member, { inServer: false, timedOutUntilMs: null });
    },
  },
  "admin-warning": {
    request(_, { problem, channelId }, { t, nonce, job: { replyToken } }) {
      const { body } = render(adminWarning(t, problem));
      if (replyToken) return { kind: "edit-reply", token: replyToken, body: asEdit(body) };
      return channelId ? { kind: "post", channelId, nonce, body } : undefined;
    },
  },
};

/** If a job of the season's end fails, the private reply that `token` made is edited to say so. */
export function reportSeasonJobsTo({ store, server }: ServerContext, token: string): void {
  for (const job of jobsOf(store, server.id)) {
    if (job.payload.kind in SEASON_JOBS) {
      Outbox.change(store, job, { replyToken: token });
    }
  }
}
