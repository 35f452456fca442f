import { and, desc, eq, gte, inArray, isNotNull, lt, ne, not, type SQL, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../../core/store/rows.js";
import { members } from "../../core/store/schema/index.js";
import type { Store } from "../../core/store/store.js";
import { LIMIT_PARAM, numbersFrom, ONE_ROW, param, prepared } from "../../core/store/store.js";
import { dailies, dailyCounts, dailyTries, uptimes } from "./schema.js";

export type Daily = Readonly<typeof dailies.$inferSelect>;
export type DailyTry = Readonly<typeof dailyTries.$inferSelect>;
type Uptime = Readonly<typeof uptimes.$inferSelect>;

export const Dailies: Rows<Daily, typeof dailies.$inferInsert> = rowsOf(dailies);
export const DailyTries: Rows<DailyTry, typeof dailyTries.$inferInsert> = rowsOf(dailyTries);
export const Uptimes: Rows<Uptime, typeof uptimes.$inferInsert> = rowsOf(uptimes);

const ofServer = eq(dailies.serverId, param("serverId"));

const newest = numbersFrom((store) =>
  store
    .select({ id: dailies.id })
    .from(dailies)
    .where(ofServer)
    .orderBy(desc(dailies.day))
    .limit(ONE_ROW),
);

export function latestDaily(store: Store, serverId: number): Daily | undefined {
  const [id] = newest(store, { serverId });
  return id === undefined ? undefined : Dailies.get(store, id);
}

const byDay = Dailies.where(and(ofServer, eq(dailies.day, param("day"))));

export function dailyOn(store: Store, serverId: number, day: number): Daily | undefined {
  return byDay(store, { serverId, day })[0];
}

function newestTry(only?: SQL): (store: Store, memberId: number) => DailyTry | undefined {
  const query = numbersFrom((store) =>
    store
      .select({ id: dailyTries.id })
      .from(dailyTries)
      .where(and(eq(dailyTries.memberId, param("memberId")), only))
      .orderBy(desc(dailyTries.dailyId))
      .limit(ONE_ROW),
  );
  return (store, memberId) => {
    const [id] = query(store, { memberId });
    return id === undefined ? undefined : DailyTries.get(store, id);
  };
}

export const latestTry = newestTry();

/** The latest that was finished with at least one round fought. */
export const latestFoughtTry = newestTry(ne(dailyTries.reads, ""));

const byMatch = DailyTries.where(eq(dailyTries.matchId, param("matchId")));

export function tryFoughtAs(store: Store, matchId: number): DailyTry | undefined {
  return byMatch(store, { matchId }).at(-1);
}

const best = numbersFrom((store) =>
  store
    .select({ id: dailyTries.id })
    .from(dailyTries)
    .innerJoin(members, eq(members.id, dailyTries.memberId))
    .where(
      and(
        eq(dailyTries.dailyId, param("dailyId")),
        isNotNull(dailyTries.standing),
        not(members.barred),
        not(members.erased),
      ),
    )
    .orderBy(dailyTries.standing, dailyTries.id)
    .limit(LIMIT_PARAM),
);

/** The best finished tries. Equals share a place, and are listed as they began. */
export function bestTries(store: Store, dailyId: number, limit: number): DailyTry[] {
  return best(store, { dailyId, limit }).map((id) => DailyTries.get(store, id));
}

const longest = numbersFrom((store) =>
  store
    .select({ id: dailyTries.id })
    .from(dailyTries)
    .crossJoin(members)
    .where(
      and(
        eq(dailyTries.dailyId, param("dailyId")),
        ne(dailyTries.reads, ""),
        eq(members.id, dailyTries.memberId),
        not(members.barred),
        not(members.erased),
        not(members.hasLeft),
      ),
    )
    .orderBy(desc(dailyTries.streak))
    .limit(ONE_ROW),
);

/** Of a day's fought tries, the one that was part of the longest streak. */
export function longestStreakOn(store: Store, dailyId: number): DailyTry | undefined {
  const [id] = longest(store, { dailyId });
  return id === undefined ? undefined : DailyTries.get(store, id);
}

const counted = numbersFrom((store) =>
  store
    .select({ tries: sql`total(${dailyCounts.size})` })
    .from(dailyCounts)
    .where(
      and(eq(dailyCounts.dailyId, param("dailyId")), lt(dailyCounts.standing, param("aheadOf"))),
    ),
);

/** How many are in a day's table: all of them, or those ahead of a standing. */
export function countTries(
  store: Store,
  dailyId: number,
  aheadOf = Number.MAX_SAFE_INTEGER,
): number {
  return counted(store, { dailyId, aheadOf })[0] ?? 0;
}

const newestUptime = prepared((store) =>
  store.select().from(uptimes).orderBy(desc(uptimes.id)).limit(ONE_ROW).prepare(),
);

export function latestUptime(store: Store): Uptime | undefined {
  return newestUptime(store).get();
}

export function uptimesSince(store: Store, sinceMs: number): Uptime[] {
  return store.select().from(uptimes).where(gte(uptimes.toMs, sinceMs)).orderBy(uptimes.id).all();
}

export function forgetUptimes(store: Store, beforeMs: number): void {
  store.delete(uptimes).where(lt(uptimes.toMs, beforeMs)).run();
}

const oldest = numbersFrom((store) =>
  store
    .select({ id: dailies.id })
    .from(dailies)
    .where(lt(dailies.startMs, param("beforeMs")))
    .limit(ONE_ROW),
);

const TRIES_A_STEP = 200;

/** Deletes a few of a day's tries, and the day with the last of them. False means that there is no day. */
function removeStep(store: Store, id: number | undefined): boolean {
  if (id === undefined) return false;
  const some = store
    .select({ id: dailyTries.id })
    .from(dailyTries)
    .where(eq(dailyTries.dailyId, id))
    .limit(TRIES_A_STEP);
  const { changes } = store.delete(dailyTries).where(inArray(dailyTries.id, some)).run();
  if (changes < TRIES_A_STEP) Dailies.remove(store, Dailies.get(store, id));
  return true;
}

/** True means that there may be more. */
export function pruneDailies(store: Store, beforeMs: number): boolean {
  return removeStep(store, oldest(store, { beforeMs })[0]);
}

/** True means that there may be more. */
export function purgeDailies(store: Store, serverId: number): boolean {
  return removeStep(store, newest(store, { serverId })[0]);
}
