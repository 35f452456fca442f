/** The SQL of voiding, of the audit's pairs and of unlinking. */

import { count, desc, eq, gte, sql } from "drizzle-orm";
import type { Pairing } from "../../core/store/queries/ledger.js";
import { textAt } from "../../core/store/queries/personal-texts.js";
import { type Rows, rowsOf } from "../../core/store/rows.js";
import { type awards, kills, members, pastLinks, servers } from "../../core/store/schema/index.js";
import {
  compile,
  LIMIT_PARAM,
  numbersFrom,
  param,
  prepared,
  type Store,
} from "../../core/store/store.js";
import { type Cursor, voids } from "./schema.js";

export type VoidJob = Readonly<typeof voids.$inferSelect>;
export const Voids: Rows<VoidJob, typeof voids.$inferInsert> = rowsOf(voids);

const oldest = numbersFrom((store) =>
  store
    .select({ id: voids.id })
    .from(voids)
    .crossJoin(servers)
    .where(sql`${servers.id} = ${voids.serverId} and ${servers.removedAtMs} is not 0`)
    .orderBy(voids.id)
    .limit(1),
);

/** The oldest, of the servers that are not being deleted. */
export function nextVoid(store: Store): VoidJob | undefined {
  const [id] = oldest(store, {});
  return id === undefined ? undefined : Voids.get(store, id);
}

const ofKiller = numbersFrom((store) =>
  store
    .select({ id: voids.id })
    .from(voids)
    .where(eq(voids.killerId, param("killerId"))),
);

export function isBeingVoided(store: Store, killerId: number): boolean {
  return ofKiller(store, { killerId }).length > 0;
}

const PAGE_ROWS = 50;

/** The start of a reading of a member's kills, and of their ranked wins, as they are now. */
export function firstCursors(
  store: Store,
  killerId: number,
  victimId: number | undefined,
): { kills: Cursor; wins: Cursor } {
  const last = store.get<{ kill: number | null; win: number | null }>(sql`select
    (select max(id) from kills indexed by kills_pair where killer_id = ${killerId}) as kill,
    (select max(id) from seats indexed by seats_rival
      where member_id = ${killerId} and rival_id is not null and won) as win`);
  const lastVictimId = victimId ?? Number.MAX_SAFE_INTEGER;
  const start = { victimId: victimId ?? 0, atMs: 0, id: 0, lastVictimId };
  return { kills: { ...start, lastId: last.kill ?? 0 }, wins: { ...start, lastId: last.win ?? 0 } };
}

type Place = Pick<Cursor, "victimId" | "atMs" | "id">;

/** `next` is null after the last page. */
type Pager<Row> = (
  store: Store,
  killerId: number,
  from: Cursor,
) => { rows: Row[]; next: Cursor | null };

function pager<Row extends Place>(select: string): Pager<Row> {
  const query = prepared(({ $client: sqlite }) =>
    sqlite.prepare<Cursor & { killerId: number }, Row>(`${select} limit ${PAGE_ROWS}`),
  );
  return (store, killerId, from) => {
    const rows = query(store).all({ killerId, ...from });
    const last = rows[PAGE_ROWS - 1];
    if (!last) return { rows, next: null };
    return { rows, next: { ...from, victimId: last.victimId, atMs: last.atMs, id: last.id } };
  };
}

export interface PagedKill extends Place {
  characterId: number;
  season: number;
  voided: 0 | 1;
}

export const killsPage: Pager<PagedKill> = pager(`
  select id, victim_id as victimId, at_ms as atMs, killer_character_id as characterId, season, voided
  from kills indexed by kills_pair
  where killer_id = @killerId and (victim_id, at_ms, id) > (@victimId, @atMs, @id)
  and victim_id <= @lastVictimId and +id <= @lastId order by victim_id, at_ms, id`);

export type Payment = Omit<typeof awards.$inferSelect, "id" | "serverId" | "atMs">;

const payments = prepared(({ $client: sqlite }) =>
  sqlite.prepare<[string], Payment>(`
    select kill_id as killId, character_id as characterId, season,
      sum(honor) as honor, sum(xp) as xp, sum(gold) as gold
    from awards where kill_id in (select value from json_each(?))
    group by kill_id, character_id having sum(honor + xp + gold) > 0`),
);

/** What each of these kills has paid to each character, and is not yet voided. */
export function unvoidedPayments(store: Store, kills: PagedKill[]): Payment[] {
  return payments(store).all(JSON.stringify(kills.map(({ id }) => id)));
}

export const winsPage: Pager<Place & { matchId: number; movedRatings: 0 | 1 }> = pager(`
  select id, rival_id as victimId, ended_at_ms as atMs, match_id as matchId,
    (select json_type(settlement, '$.ratings') is 'array' from matches
      where matches.id = match_id) as movedRatings
  from seats indexed by seats_rival
  where member_id = @killerId and rival_id is not null and won
  and (rival_id, ended_at_ms, id) > (@victimId, @atMs, @id)
  and rival_id <= @lastVictimId and +id <= @lastId order by rival_id, ended_at_ms, id`);

/** Marks one character's kills as voided, and removes their loot. */
export function markVoided(store: Store, characterId: number, killIds: number[]): void {
  const ids = sql`(select value from json_each(${JSON.stringify(killIds)}))`;
  store.run(sql`update kills set voided = 1 where id in ${ids}`);
  store.run(sql`delete from items where character_id = ${characterId} and kill_id in ${ids}`);
}

const recent = prepared((store) => {
  const latest = store
    .select({ killerId: kills.killerId, victimId: kills.victimId, atMs: kills.atMs })
    .from(kills)
    .where(eq(kills.serverId, param("serverId")))
    .orderBy(desc(kills.id))
    .limit(LIMIT_PARAM)
    .as("latest");
  const pairs = store
    .select({ killerId: latest.killerId, victimId: latest.victimId, kills: count() })
    .from(latest)
    .where(gte(latest.atMs, param("sinceMs")))
    .groupBy(latest.killerId, latest.victimId)
    .orderBy(desc(count()), latest.killerId, latest.victimId);
  return compile(store, pairs, "raw");
});

/** Who killed whom how often, among a server's latest kills since a time. The most kills come first. */
export function recentPairings(
  store: Store,
  serverId: number,
  sinceMs: number,
  limit: number,
): Pairing[] {
  const rows = recent(store).all({ serverId, sinceMs, limit }) as [number, number, number][];
  return rows.map(([killerId, victimId, kills]) => ({ killerId, victimId, kills }));
}

const discordId = prepared((store) =>
  store
    .select({ id: textAt("members.discord_text_id") })
    .from(members)
    .where(eq(members.id, param("memberId")))
    .prepare(),
);

export function discordIdOf(store: Store, memberId: number): string | null {
  return discordId(store).get({ memberId })?.id ?? null;
}

export function savePastLink(store: Store, link: typeof pastLinks.$inferSelect): void {
  store
    .insert(pastLinks)
    .values(link)
    .onConflictDoUpdate({ target: [pastLinks.memberId, pastLinks.otherId], set: link })
    .run();
}
