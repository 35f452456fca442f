/** Counting a server's days and a member's streak, which forgives days when the bot was down. */

import type { AppContext, ServerContext } from "../../core/context.js";
import type { Member } from "../../core/store/queries/people.js";
import { DAY_MS, type Day, dayOf, HOUR_MS, LOG_KEPT_MS, MINUTE_MS } from "../../core/time.js";
import { extendStreak, type Streak } from "../../rules/daily/calendar.js";
import {
  Dailies,
  dailyOn,
  forgetUptimes,
  latestDaily,
  latestFoughtTry,
  latestTry,
  latestUptime,
  Uptimes,
  uptimesSince,
} from "./queries.js";

/** Rarely, so that an idle bot leaves the disk nearly alone. */
const NOTED_EVERY_MS = 10 * MINUTE_MS;

/** A restart or an upgrade kept nobody from playing. */
const LEAST_OUTAGE_MS = 30 * MINUTE_MS;

/** A day that a change of zone cut shorter than daylight saving could is forgiven, as an outage is. */
const SHORTEST_DAY_MS = 23 * HOUR_MS;

export function noteUptime({ store, nowMs }: AppContext, afterOutage: boolean): void {
  const latest = latestUptime(store);
  if (!latest || (afterOutage && nowMs - latest.toMs >= LEAST_OUTAGE_MS)) {
    forgetUptimes(store, nowMs - 2 * LOG_KEPT_MS);
    Uptimes.add(store, { fromMs: nowMs, toMs: nowMs });
  } else if (Math.abs(nowMs - latest.toMs) >= NOTED_EVERY_MS)
    Uptimes.change(store, latest, { toMs: nowMs });
}

function outagesSince({ store }: AppContext, sinceMs: number): Day[] {
  const stretches = uptimesSince(store, sinceMs - LOG_KEPT_MS);
  return stretches
    .slice(1)
    .map(({ fromMs }, index) => ({ startMs: stretches[index]?.toMs ?? fromMs, endMs: fromMs }));
}

/** Today's number, counted from the latest fight so that a change of zone skips or repeats no day. */
export function dayNumber(ctx: ServerContext): number {
  const { startMs } = dayOf(ctx);
  const latest = latestDaily(ctx.store, ctx.server.id);
  if (!latest) return Math.round(startMs / DAY_MS);
  if (startMs <= latest.startMs) return latest.day;
  return latest.day + 1 + Math.max(0, Math.round((startMs - latest.endMs) / DAY_MS));
}

/** The streak that a member has if they next play on the day with this number. */
export function streakOn(ctx: ServerContext, member: Member, next: number): Streak {
  const { store } = ctx;
  const [today, last] = [dayNumber(ctx), latestFoughtTry(store, member.id)];
  if (!last) return extendStreak(undefined, next, () => false);
  const { day, endMs } = Dailies.get(store, last.dailyId);
  const streak = { day, length: last.streak, forgivenDay: last.forgivenDay };
  const outages = outagesSince(ctx, endMs);
  return extendStreak(streak, next, (missed) => {
    const stored = dailyOn(store, ctx.server.id, missed);
    if (stored && stored.endMs - stored.startMs < SHORTEST_DAY_MS) return true;
    const middayMs = dayOf(ctx).startMs - (today - missed - 0.5) * DAY_MS;
    const span = dayOf(ctx, middayMs);
    return outages.some((outage) => outage.startMs < span.endMs && span.startMs < outage.endMs);
  });
}

/** The length of a streak that ends unless its member plays today, and can still be saved. Or else 0. */
export function streakAtRisk(ctx: ServerContext, member: Member): number {
  const [today, last] = [dayNumber(ctx), latestTry(ctx.store, member.id)];
  if (!last || (last.reads !== null && Dailies.get(ctx.store, last.dailyId).day === today))
    return 0;
  if (streakOn(ctx, member, today + 1).length > 1) return 0;
  return streakOn(ctx, member, today).length - 1;
}
