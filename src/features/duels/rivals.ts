/** Whether there is anybody to duel. */

import type { MemberContext } from "../../core/context.js";
import { isLinked, linkedMembers } from "../../core/people/accounts.js";
import { Members } from "../../core/store/queries/people.js";
import { DAY_MS } from "../../core/time.js";
import { membersSeenSince } from "./queries.js";

/** A player who has been away for longer is unlikely to answer a challenge. */
const AROUND_WITHIN_MS = 3 * DAY_MS;

/** Whether a player of another account has used the bot lately. */
export function hasRival(ctx: MemberContext): boolean {
  const { store, server, member, nowMs } = ctx;
  const account = linkedMembers(ctx, member);
  const seen = membersSeenSince(store, server.id, nowMs - AROUND_WITHIN_MS, account.size + 1);
  return seen.some((id) => !isLinked(ctx, account, Members.get(store, id)));
}
