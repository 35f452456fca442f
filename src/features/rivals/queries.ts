import { and, eq, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { Matches } from "../../core/store/queries/matches.js";
import { seats } from "../../core/store/schema/index.js";
import { numbersFrom, param, type Store } from "../../core/store/store.js";

const foes = alias(seats, "foes");

/** With the name as a parameter, SQLite would not use the index of the Master's seats. */
const isMaster = sql`${foes.monster} = 'master'`;

const masterFights = numbersFrom((store) =>
  store
    .select({ id: seats.matchId })
    .from(seats)
    .innerJoin(foes, eq(foes.matchId, seats.matchId))
    .where(and(eq(seats.memberId, param("memberId")), isMaster)),
);

/** Deletes a member's fights with the Master, since each setup holds what it had learned of them. */
export function deleteMasterFights(store: Store, memberId: number): void {
  for (const id of masterFights(store, { memberId })) Matches.remove(store, Matches.get(store, id));
}
