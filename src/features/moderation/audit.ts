/** What `/admin audit` lists: admins' actions, and the pairs of members who look like feeding. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { type NamedAction, readAudit } from "../../core/people/audit.js";
import { lacks } from "../../core/people/standing.js";
import type { Refusal } from "../../core/refusals.js";
import { Members } from "../../core/store/queries/people.js";
import { DAY_MS } from "../../core/time.js";
import { isBeyondChance } from "../../rules/duel/thrown.js";
import { latestWins, type MarkedPair, markedPairs } from "./queries.js";

export const WATCHED_MS = 30 * DAY_MS;
/** Kills are marked as they are made, and these limits keep the reading of them short. */
const WATCHED = { markedKills: 1000, winsOfAPair: 30 };

type Evidence =
  /** How many of the killer's latest ranked wins over the victim look thrown. */
  | { kind: "thrown"; thrown: number; wins: number }
  /** The victim's Discord account was new, and has killed nobody. */
  | { kind: "throwaway"; kills: number };

export type Suspicion = Evidence & {
  killer: string | null;
  victim: string | null;
  keys: readonly [killerId: number, victimId: number];
};

function evidenceOf({ store }: ServerContext, pair: MarkedPair, sinceMs: number): Evidence | null {
  if (pair.killerId === pair.victimId) return null;
  // Most pairs have too few to stand out even if those were all of their duels.
  if (isBeyondChance(pair.thrown, pair.thrown)) {
    const { thrown, wins } = latestWins(store, pair, { sinceMs, limit: WATCHED.winsOfAPair });
    if (isBeyondChance(thrown, wins)) return { kind: "thrown", thrown, wins };
  }
  return pair.throwaway > 0 ? { kind: "throwaway", kills: pair.throwaway } : null;
}

/** The first `most` pairs in which one seems to lose on purpose. Winning alone lists nobody. */
function suspicions(ctx: ServerContext, most: number): Suspicion[] {
  const { store, server, nowMs } = ctx;
  const sinceMs = nowMs - WATCHED_MS;
  const found: Suspicion[] = [];
  for (const pair of markedPairs(store, server.id, { sinceMs, limit: WATCHED.markedKills })) {
    if (found.length === most) break;
    const evidence = evidenceOf(ctx, pair, sinceMs);
    if (!evidence) continue;
    const { killerId, victimId } = pair;
    const [killer, victim] = [Members.get(store, killerId).name, Members.get(store, victimId).name];
    found.push({ ...evidence, killer, victim, keys: [killerId, victimId] });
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
