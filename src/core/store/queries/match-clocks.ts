/** The deadlines of live matches, and the last tick, from which an outage is measured. */
import { eq, isNotNull, sql } from "drizzle-orm";
import { HOUR_MS, MINUTE_MS } from "../../time.js";
import { type DueKeys, dueKeys } from "../rows.js";
import { lastTick, matches } from "../schema/index.js";
import { param, prepared, type Store } from "../store.js";
import type { Match } from "./matches.js";

export const dueMatches: DueKeys = dueKeys(matches, matches.deadlineAtMs);

type MatchClock = Pick<Match, "id" | "clock" | "turnMs" | "deadlineAtMs">;

/** The clocks of all live matches. No JSON is read, so one that is damaged cannot stop the others. */
export function liveClocks(store: Store): (MatchClock & Pick<Match, "format">)[] {
  const { id, format, clock, turnMs, deadlineAtMs } = matches;
  return store
    .select({ id, format, clock, turnMs, deadlineAtMs })
    .from(matches)
    .where(isNotNull(deadlineAtMs))
    .all();
}

const clockChange = prepared((store) =>
  store
    .update(matches)
    .set({ clock: sql`${param("clock")}`, deadlineAtMs: sql`${param("deadlineAtMs")}` })
    .where(eq(matches.id, param("id")))
    .prepare(),
);

export function setClock(store: Store, clock: MatchClock): void {
  clockChange(store).run(clock);
}

const savedTick = prepared((store) => store.select().from(lastTick).prepare());

export function lastTickAtMs(store: Store): number | undefined {
  return savedTick(store).get()?.atMs;
}

const tick = prepared((store) =>
  store
    .insert(lastTick)
    .values({ id: 1, atMs: param("nowMs") })
    .onConflictDoUpdate({ target: lastTick.id, set: { atMs: sql`excluded.at_ms` } })
    .prepare(),
);

/**
 * So that an idle bot leaves the disk alone, it writes nothing with no match live, and only once a
 * minute while every deadline is more than an hour off.
 */
export function saveLastTick(store: Store, nowMs: number): void {
  const hasDeadlineBy = (atMs: number): boolean => dueMatches(store, atMs, 1).length > 0;
  if (!hasDeadlineBy(Number.MAX_SAFE_INTEGER)) return;
  if (hasDeadlineBy(nowMs + HOUR_MS) || Math.abs(nowMs - (lastTickAtMs(store) ?? 0)) >= MINUTE_MS)
    tick(store).run({ nowMs });
}
