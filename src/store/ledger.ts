import { and, desc, eq, gt, gte, lt, or, sql } from "drizzle-orm";
import { awards, kills } from "./schema.js";
import { given, prepared, type Rows, rowsOf } from "./statements.js";
import type { Store } from "./store.js";

export type Kill = typeof kills.$inferSelect;
export const Kills: Rows<Kill, typeof kills.$inferInsert> = rowsOf(kills);
export const Awards: Rows<typeof awards.$inferSelect, typeof awards.$inferInsert> = rowsOf(awards);

/** One member's kills between two times, from this season on. */
export type KillSpan = { killerId: number; afterMs: number; beforeMs: number; season: number };

const inSpan = and(
  eq(kills.killerId, given("killerId")),
  gt(kills.atMs, given("afterMs")),
  lt(kills.atMs, given("beforeMs")),
  gte(kills.season, given("season")),
);

const repeats = prepared((store) =>
  store
    .select({ atMs: kills.atMs })
    .from(kills)
    .where(
      and(
        inSpan,
        eq(kills.victimId, given("victimId")),
        or(
          eq(kills.victimCharacterId, given("characterId")),
          gte(kills.victimLevel, given("level")),
        ),
      ),
    )
    .orderBy(desc(kills.atMs))
    .limit(given("limit"))
    .prepare(),
);

/** When this character was killed, or another of the victim's at its level or above. Newest first. */
export function repeatTimes(
  store: Store,
  span: KillSpan,
  victim: { victimId: number; characterId: number; level: number },
  limit: number,
): number[] {
  return repeats(store)
    .all({ ...span, ...victim, limit })
    .map(({ atMs }) => atMs);
}

const bystanders = prepared((store) =>
  store
    .select({ victimId: kills.victimId })
    .from(kills)
    .where(and(inSpan, sql`paid_bystander = 1`))
    .prepare(),
);

export function paidBystanders(store: Store, span: KillSpan): number[] {
  return bystanders(store)
    .all(span)
    .map(({ victimId }) => victimId);
}
