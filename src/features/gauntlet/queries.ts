import { and, count, desc, eq, inArray, isNotNull, lt, not } from "drizzle-orm";
import { type Rows, rowsOf } from "../../core/store/rows.js";
import { members } from "../../core/store/schema/index.js";
import {
  LIMIT_PARAM,
  numbersFrom,
  ONE_ROW,
  param,
  prepared,
  type Store,
} from "../../core/store/store.js";
import { gauntletBests, gauntletRuns } from "./schema.js";

export type Run = Readonly<typeof gauntletRuns.$inferSelect>;
export type Best = Readonly<typeof gauntletBests.$inferSelect>;

export const Runs: Rows<Run, typeof gauntletRuns.$inferInsert> = rowsOf(gauntletRuns);
export const Bests: Rows<Best, typeof gauntletBests.$inferInsert> = rowsOf(gauntletBests);

const ofMember = eq(gauntletRuns.memberId, param("memberId"));

const newest = numbersFrom((store) =>
  store
    .select({ id: gauntletRuns.id })
    .from(gauntletRuns)
    .where(ofMember)
    .orderBy(desc(gauntletRuns.number))
    .limit(ONE_ROW),
);

/** Only a member's latest run can be unfinished. */
export function latestRun(store: Store, memberId: number): Run | undefined {
  const [id] = newest(store, { memberId });
  return id === undefined ? undefined : Runs.get(store, id);
}

const byNumber = Runs.first(and(ofMember, eq(gauntletRuns.number, param("number"))));

export function runNumbered(store: Store, memberId: number, number: number): Run | undefined {
  return byNumber(store, { memberId, number });
}

/** A member's, from the lowest tier up. */
export const bestsOf = Bests.listBy(gauntletBests.memberId, { orderBy: gauntletBests.tier });

/** The bests that a tier's table lists. The cross join keeps SQLite on the table's index. */
const inTable = and(
  eq(gauntletBests.serverId, param("serverId")),
  eq(gauntletBests.tier, param("tier")),
  isNotNull(gauntletBests.standing),
  eq(members.id, gauntletBests.memberId),
  not(members.barred),
  not(members.hasLeft),
);

type Table = Pick<Best, "serverId" | "tier">;

const page = numbersFrom((store) =>
  store
    .select({ id: gauntletBests.id })
    .from(gauntletBests)
    .crossJoin(members)
    .where(inTable)
    .orderBy(gauntletBests.standing, gauntletBests.id)
    .limit(LIMIT_PARAM)
    .offset(param("offset")),
);

export function tableRows(
  store: Store,
  { serverId, tier }: Table,
  offset: number,
  limit: number,
): Best[] {
  return page(store, { serverId, tier, offset, limit }).map((id) => Bests.get(store, id));
}

/** A table ends here, so that finding a place costs no more in the largest server. */
export const TABLE_PLACES = 1000;

const ahead = numbersFrom((store) =>
  store.select({ size: count() }).from(
    store
      .select({ id: gauntletBests.id })
      .from(gauntletBests)
      .crossJoin(members)
      .where(and(inTable, lt(gauntletBests.standing, param("standing"))))
      .limit(TABLE_PLACES)
      .as("ahead"),
  ),
);

/** Equals share a place. Nothing for a best that is not in its table. */
export function placeOf(store: Store, { serverId, tier, standing }: Best): number | undefined {
  if (standing === null) return undefined;
  const [size = 0] = ahead(store, { serverId, tier, standing });
  return size < TABLE_PLACES ? size + 1 : undefined;
}

export function eraseRuns(store: Store, memberId: number): void {
  store.delete(gauntletRuns).where(eq(gauntletRuns.memberId, memberId)).run();
  store.delete(gauntletBests).where(eq(gauntletBests.memberId, memberId)).run();
}

const RUNS_A_STEP = 200;

const old = prepared((store) => {
  const some = store
    .select({ id: gauntletRuns.id })
    .from(gauntletRuns)
    .where(lt(gauntletRuns.endedAtMs, param("beforeMs")))
    .limit(LIMIT_PARAM);
  return store.delete(gauntletRuns).where(inArray(gauntletRuns.id, some)).prepare();
});

/** An unfinished run is never pruned. True means that there may be more. */
export function pruneRuns(store: Store, beforeMs: number): boolean {
  return old(store).run({ beforeMs, limit: RUNS_A_STEP }).changes === RUNS_A_STEP;
}
