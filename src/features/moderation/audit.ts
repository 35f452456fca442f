/** What `/admin audit` lists: admins' actions, and the pairs of members who look like feeding. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { type NamedAction, readAudit } from "../../core/people/audit.js";
import { lacks } from "../../core/people/standing.js";
import type { Refusal } from "../../core/refusals.js";
import { Members } from "../../core/store/queries/people.js";
import { DAY_MS, snowflakeTimeMs } from "../../core/time.js";
import { discordIdOf, recentPairings } from "./queries.js";

export const WATCHED_MS = 30 * DAY_MS;
const KILLS_WATCHED = 5000;
const ONE_SIDED = { kills: 5, ratio: 4 };

export interface Suspicion {
  killer: string | null;
  victim: string | null;
  keys: readonly [killerId: number, victimId: number];
  kills: number;
  returned: number;
  /** The victim's Discord account is new, and has killed nobody. */
  throwaway: boolean;
}

/**
 * The first `most` pairs whose recent kills run one way: many of them, or any of a new account that
 * never wins.
 */
function suspicions({ store, server, nowMs }: ServerContext, most: number): Suspicion[] {
  const pairings = recentPairings(store, server.id, nowMs - WATCHED_MS, KILLS_WATCHED);
  const counts = new Map<number, Map<number, number>>();
  for (const { killerId, victimId, kills } of pairings)
    counts.set(killerId, (counts.get(killerId) ?? new Map()).set(victimId, kills));
  const isNew = (memberId: number): boolean => {
    const discordId = discordIdOf(store, memberId);
    return discordId !== null && nowMs - snowflakeTimeMs(discordId) < WATCHED_MS;
  };
  const found: Suspicion[] = [];
  for (const { killerId, victimId, kills } of pairings) {
    if (found.length === most) break;
    const returned = counts.get(victimId)?.get(killerId) ?? 0;
    const oneSided = kills >= ONE_SIDED.kills && kills >= ONE_SIDED.ratio * returned;
    const throwaway = !counts.has(victimId) && isNew(victimId);
    if (killerId === victimId || (!oneSided && !throwaway)) continue;
    const [killer, victim] = [Members.get(store, killerId).name, Members.get(store, victimId).name];
    found.push({ killer, victim, keys: [killerId, victimId], kills, returned, throwaway });
  }
  return found;
}

/** Both lists, for a moderator. `from` is how many entries of each to skip. */
export function auditPage(
  ctx: MemberContext,
  from: readonly [number, number],
  limit: number,
): { actions: NamedAction[]; pairs: Suspicion[] } | Refusal {
  return (
    lacks(ctx.caller, "ModerateMembers") ?? {
      actions: readAudit(ctx, from[0], limit),
      pairs: suspicions(ctx, from[1] + limit).slice(from[1]),
    }
  );
}
