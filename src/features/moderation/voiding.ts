/** A moderator takes back all that a member's kills earned: pay, rating, prizes and crowns. */

import type { Line } from "../../core/chat/views/text.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import { rerateServer } from "../../core/honor/rerating.js";
import { memberByKey } from "../../core/people/members.js";
import { lacks } from "../../core/people/standing.js";
import { EXPIRED, type Refusal } from "../../core/refusals.js";
import { Servers } from "../../core/store/queries/servers.js";
import { sum } from "../../rules/dice.js";
import {
  firstCursors,
  isBeingVoided,
  killsPage,
  unvoidedPayments,
  Voids,
  winsPage,
} from "./queries.js";
import type { Cursor, VoidProgress } from "./schema.js";
import { advanceVoid, tookAnything, totalOf } from "./void-steps.js";

export interface Voiding {
  /** Those that paid something. */
  kills: number;
  honor: number;
  /** Ranked wins that moved ratings. One that paid nothing, such as an instant yield, still did. */
  ratedWins: number;
  /** What else it takes, or took, in the words of each feature. */
  others: Worded<Line>[];
}

export interface Voided extends Voiding {
  /** The ratings are still being worked out again. */
  pending: boolean;
}

/** What a void would take, of all the killer's kills or of those of one victim, if anything. */
export function* voidable(
  ctx: ServerContext,
  killerId: number,
  victimId: number | undefined,
): Generator<void, Voiding | undefined> {
  const { store } = ctx;
  const found: Voiding = { kills: 0, honor: 0, ratedWins: 0, others: [] };
  const first = firstCursors(store, killerId, victimId);
  for (let from: Cursor | null = first.kills; from; ) {
    const { rows, next } = killsPage(store, killerId, from);
    const { kills, honor } = totalOf(unvoidedPayments(store, rows));
    found.kills += kills;
    found.honor += honor;
    from = next;
    if (from) yield;
  }
  for (let from: Cursor | null = first.wins; from; ) {
    const { rows, next } = winsPage(store, killerId, from);
    found.ratedWins += sum(rows.map(({ movedRatings }) => movedRatings));
    from = next;
    if (from) yield;
  }
  for (const { voidable: feature } of ctx.features) {
    if (!feature) continue;
    let count = 0;
    for (const { key } of feature.contests(ctx, killerId)) {
      count += Number(feature.hasWins(ctx, key, victimId));
      yield;
    }
    if (count > 0) found.others.push(feature.question(count));
  }
  return found.kills + found.ratedWins + found.others.length > 0 ? found : undefined;
}

function contestsOf(ctx: ServerContext, killerId: number, open: boolean): VoidProgress["contests"] {
  const keys: VoidProgress["contests"] = {};
  for (const { name, voidable: feature } of ctx.features) {
    if (!feature) continue;
    keys[name] = feature
      .contests(ctx, killerId)
      .flatMap((each) => (each.open === open ? each.key : []));
  }
  return keys;
}

/**
 * Begins a void, whose first step is all of a small one. The kills stay, and still count as repeats.
 * `keys` come from a button, so they may be of no member.
 */
export function voidKills(
  ctx: MemberContext,
  keys: { killer: number; victim: number | undefined },
): Voided | "under way" | Refusal {
  const { store, server } = ctx;
  const refusal = lacks(ctx.caller, "ModerateMembers");
  if (refusal) return refusal;
  const [killer, victim] = [keys.killer, keys.victim].map((key) => memberByKey(ctx, key));
  if (!killer || (keys.victim !== undefined && !victim)) return EXPIRED;
  if (isBeingVoided(store, killer.id)) return { refused: "being-voided" };

  const id = Voids.add(store, {
    serverId: server.id,
    actorId: ctx.member.id,
    killerId: killer.id,
    victimId: victim?.id ?? null,
    progress: {
      ...firstCursors(store, killer.id, victim?.id),
      contests: contestsOf(ctx, killer.id, false),
      unrevised: [],
      demoted: [],
      taken: { kills: 0, honor: 0, ratedWins: 0 },
      sinceMs: null,
      tookContest: false,
    },
  });
  const open = contestsOf(ctx, killer.id, true);
  const { progress, lines, done } = advanceVoid(ctx, Voids.get(store, id), open);
  if (!done) return "under way";
  if (!tookAnything(progress)) return EXPIRED;
  const pending =
    progress.taken.ratedWins > 0 && rerateServer(store, Servers.get(store, server.id));
  return { ...progress.taken, pending, others: lines };
}
