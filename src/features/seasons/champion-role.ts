/** Giving and taking `champion-role`. A member keeps it for as long as any title of theirs stands. */

import type { ServerContext } from "../../core/context.js";
import { reportSeasonProblem } from "../../core/people/audit.js";
import { prizeRoleProblem } from "../../core/settings/guild-cache.js";
import { jobsOf, Outbox } from "../../core/store/queries/outbox.js";
import { Members } from "../../core/store/queries/people.js";
import type { JobPayload } from "../../core/store/schema/json.js";

declare module "../../core/feature.js" {
  interface Feature {
    /** The member holds this role for a title that the feature gave. */
    crowns?(ctx: ServerContext, memberId: number, roleId: string): boolean;
  }
}

/** A change that is still waiting is replaced, so that an old grant cannot land after its removal. */
function changeRole(
  { store, server }: ServerContext,
  payload: JobPayload & { kind: "role" },
): void {
  const waiting = jobsOf(store, server.id).find(
    ({ payload: other }) =>
      other.kind === "role" && other.userId === payload.userId && other.roleId === payload.roleId,
  );
  if (waiting) Outbox.change(store, waiting, { payload, failures: 0 });
  else Outbox.add(store, { serverId: server.id, payload });
}

/** Returns the role, or null if none can be given. `channelId` is where an admin is told of a problem. */
export function grantChampionRole(
  ctx: ServerContext,
  memberId: number,
  channelId: string | undefined,
): string | null {
  const { store, server, settings, guildCache } = ctx;
  const { championRole: roleId } = settings;
  const userId = Members.get(store, memberId).discordId;
  if (userId === null || roleId === null) return null;
  // The role may have gained powers since it was chosen.
  const why = prizeRoleProblem(guildCache, server.guildId, roleId);
  if (why) {
    reportSeasonProblem(ctx, { kind: "role-failed", roleId, why }, channelId);
    return null;
  }
  changeRole(ctx, { kind: "role", userId, roleId, grant: true, channelId });
  return roleId;
}

/** The caller has already stored that its own title has passed. */
export function releaseChampionRole(
  ctx: ServerContext,
  memberId: number,
  roleId: string,
  channelId: string | undefined,
): void {
  const userId = Members.get(ctx.store, memberId).discordId;
  if (userId === null || ctx.features.some(({ crowns }) => crowns?.(ctx, memberId, roleId))) return;
  changeRole(ctx, { kind: "role", userId, roleId, grant: false, channelId });
}
