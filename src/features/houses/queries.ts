import { and, desc, eq, gt, not, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../../core/store/rows.js";
import { members } from "../../core/store/schema/index.js";
import { LIMIT_PARAM, numbersFrom, param, type Store } from "../../core/store/store.js";
import { allegiances, houseKills, houseShares, houses } from "./schema.js";

export type House = Readonly<typeof houses.$inferSelect>;
export type Share = Readonly<typeof houseShares.$inferSelect>;
type Allegiance = Readonly<typeof allegiances.$inferSelect>;
type HouseKill = Readonly<typeof houseKills.$inferSelect>;

export const Houses: Rows<House, typeof houses.$inferInsert> = rowsOf(houses);
export const Allegiances: Rows<Allegiance, typeof allegiances.$inferInsert> = rowsOf(allegiances);
export const Shares: Rows<Share, typeof houseShares.$inferInsert> = rowsOf(houseShares);
export const HouseKills: Rows<HouseKill, typeof houseKills.$inferInsert> = rowsOf(houseKills);

export const unremovedHouses: (store: Store, serverId: number) => House[] = Houses.listBy(
  houses.serverId,
  { also: sql`removed = 0`, orderBy: houses.id },
);

const byRole = Houses.first(
  and(eq(houses.serverId, param("serverId")), eq(houses.roleId, param("roleId"))),
);

/** It may have been removed. */
export function houseWithRole(store: Store, serverId: number, roleId: string): House | undefined {
  return byRole(store, { serverId, roleId });
}

const inSeason = and(
  eq(houseShares.houseId, param("houseId")),
  eq(houseShares.season, param("season")),
);

const ofMember = Shares.first(and(inSeason, eq(houseShares.memberId, param("memberId"))));

export function findShare(
  store: Store,
  key: Pick<Share, "houseId" | "season" | "memberId">,
): Share | undefined {
  return ofMember(store, key);
}

const best = numbersFrom((store) =>
  store
    .select({ id: houseShares.id })
    .from(houseShares)
    .crossJoin(members)
    .where(
      and(
        eq(houseShares.serverId, param("serverId")),
        inSeason,
        gt(houseShares.honor, 0),
        eq(members.id, houseShares.memberId),
        not(members.barred),
      ),
    )
    .orderBy(desc(houseShares.honor))
    .limit(LIMIT_PARAM),
);

/** Best first. A barred member's does not count while the bar lasts. */
export function bestShares(store: Store, house: House, season: number, limit: number): Share[] {
  const ids = best(store, { serverId: house.serverId, houseId: house.id, season, limit });
  return ids.map((id) => Shares.get(store, id));
}

export function eraseFromHouses(store: Store, memberId: number): void {
  store.delete(allegiances).where(eq(allegiances.id, memberId)).run();
  store.delete(houseShares).where(eq(houseShares.memberId, memberId)).run();
}
