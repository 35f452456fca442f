import { and, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { Matches } from "../../core/store/queries/matches.js";
import { seats } from "../../core/store/schema/index.js";
import { numbersFrom, param, type Store } from "../../core/store/store.js";

const foes = alias(seats, "foes");

const masterFights = numbersFrom((store) =>
  store
    .select({ id: seats.matchId })
    .from(seats)
    .innerJoin(foes, eq(foes.matchId, seats.matchId))
    .where(and(eq(seats.memberId, param("memberId")), eq(foes.monster, "master"))),
);

/** Deletes a member's fights with the Master, since each setup holds what it had learned of them. */
export function deleteMasterFights(store: Store, memberId: number): void {
  for (const id of masterFights(store, { memberId })) Matches.remove(store, Matches.get(store, id));
}
