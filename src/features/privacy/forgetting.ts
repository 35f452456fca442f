/** Forgets those who never played, but were attacked, challenged or named in the audit. */

import { type AppContext, type ServerContext, serverContext } from "../../core/context.js";
import { isBystander } from "../../core/people/members.js";
import { eraseReasonsAbout } from "../../core/store/queries/bar-reasons.js";
import { findEntry } from "../../core/store/queries/log.js";
import { type Member, Members, pastLinksOf } from "../../core/store/queries/people.js";
import { Servers } from "../../core/store/queries/servers.js";
import { LOG_KEPT_MS } from "../../core/time.js";
import { removeIdentity } from "./privacy.js";
import { dropRestrictions, lastKilledAtMs, membersToForget } from "./queries.js";

const MEMBERS_A_STEP = 20;

/** When the last log entry or challenge that names them is deleted. */
function namedUntilMs(
  { store, server, features }: ServerContext,
  { id, lastEntry }: Member,
): number {
  const entry = lastEntry === null ? undefined : findEntry(store, server.id, lastEntry);
  return (
    Math.max(
      entry?.atMs ?? 0,
      ...features.map(({ lastNamedAtMs }) => lastNamedAtMs?.(store, id) ?? 0),
    ) + LOG_KEPT_MS
  );
}

/** Whether they must still be recognised: for something in force, or for a kill that still counts. */
function needsHash({ store, server, settings, nowMs }: ServerContext, member: Member): boolean {
  const { id, barred, nameLocked, optOutAtMs, accountId } = member;
  if (barred || nameLocked || optOutAtMs !== null || accountId !== null) return true;
  if (pastLinksOf(store, id).some(({ untilMs }) => untilMs > nowMs)) return true;
  const killedAtMs = lastKilledAtMs(store, id, server.season);
  return killedAtMs !== undefined && nowMs - killedAtMs < (settings.killMemoryMs ?? Infinity);
}

/** Removes what is no longer needed. Returns when to look again, if anything is left. */
function forget(ctx: ServerContext, member: Member): number | null {
  const { store, nowMs } = ctx;
  if (!isBystander(member)) return null;
  const untilMs = namedUntilMs(ctx, member);
  if (untilMs > nowMs) return untilMs;
  if (member.discordId !== null) removeIdentity(ctx, member);
  // A moderator can bar someone who has erased their id.
  else eraseReasonsAbout(store, member);
  // Someone who erased asked not to be attacked again, and only their hash can see to that.
  if (member.erased) return null;
  if (needsHash(ctx, member)) return nowMs + LOG_KEPT_MS;
  dropRestrictions(store, ctx.server.hashKey, member.hash);
  Members.change(store, member, { hash: `forgotten ${member.id}` });
  return null;
}

/** True means that there may be more. */
export function forgetNonPlayers(app: AppContext): boolean {
  const { store, nowMs } = app;
  const due = membersToForget(store, nowMs, MEMBERS_A_STEP);
  for (const member of due) {
    const ctx = serverContext(app, Servers.get(store, member.serverId));
    Members.change(store, member, { forgetAtMs: forget(ctx, member) });
  }
  return due.length === MEMBERS_A_STEP;
}
