import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { type Rows, rowsOf } from "../../core/store/rows.js";
import { matches, seats } from "../../core/store/schema/index.js";
import type { Store } from "../../core/store/store.js";
import { ONE_ROW, param, prepared } from "../../core/store/store.js";
import type { FoeName } from "../../rules/rivals/index.js";
import { bestiary } from "./schema.js";

export type BestiaryRow = Readonly<typeof bestiary.$inferSelect>;

export const BestiaryRows: Rows<BestiaryRow, typeof bestiary.$inferInsert> = rowsOf(bestiary);

const byMember = BestiaryRows.where(eq(bestiary.memberId, param("memberId")));

export function bestiaryRowsOf(store: Store, memberId: number): BestiaryRow[] {
  return byMember(store, { memberId });
}

export function clearBestiary(store: Store, memberId: number): void {
  for (const row of bestiaryRowsOf(store, memberId)) BestiaryRows.remove(store, row);
}

const foes = alias(seats, "foes");

const newestSpar = prepared((store) =>
  store
    .select({ monster: foes.monster })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .innerJoin(foes, eq(foes.matchId, seats.matchId))
    .where(
      and(
        eq(seats.memberId, param("memberId")),
        inArray(matches.format, ["spar", "lesson"]),
        isNotNull(foes.monster),
      ),
    )
    .orderBy(desc(seats.matchId))
    .limit(ONE_ROW)
    .prepare(),
);

/** The monster of a member's newest spar, of those that are still kept. */
export function lastSparred(store: Store, memberId: number): FoeName | undefined {
  return newestSpar(store).get({ memberId })?.monster ?? undefined;
}
