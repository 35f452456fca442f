/** The SQL of voiding, of the audit's pairs and of unlinking. */

import { eq, sql } from "drizzle-orm";
import { type DueKeys, dueKeys, type Rows, rowsOf } from "../../core/store/rows.js";
import { type awards, members, pastLinks, servers } from "../../core/store/schema/index.js";
import { numbersFrom, param, prepared, type Store } from "../../core/store/store.js";
import { sum } from "../../rules/dice.js";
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
  /** A kill within one account was never added to its character's count. */
  onSheet: 0 | 1;
}

export const killsPage: Pager<PagedKill> = pager(`
  select id, victim_id as victimId, at_ms as atMs, killer_character_id as characterId, season, voided,
    facts ->> 'unpaid' is not 'same-account' as onSheet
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

/** Marks one character's kills as voided, and removes their loot. A piece that is still owned stays found. */
export function markVoided(store: Store, characterId: number, killIds: number[]): void {
  const ids = sql`(select value from json_each(${JSON.stringify(killIds)}))`;
  store.run(sql`update kills set voided = 1 where id in ${ids}`);
  store.run(sql`delete from items where character_id = ${characterId} and kill_id in ${ids}`);
  store.run(sql`delete from finds
    where member_id = (select member_id from characters where id = ${characterId})
    and kill_id in ${ids} and not exists (select 1 from characters cross join items
      where characters.member_id = finds.member_id and items.character_id = characters.id
      and items.piece = finds.piece)`);
}

/** A pair's kills that bear either mark, and how many of them bear each. */
export interface MarkedPair {
  killerId: number;
  victimId: number;
  thrown: number;
  /** Kills of a new account, counted only while that account has never killed. */
  throwaway: number;
}

type Recent = { sinceMs: number; limit: number };

const marked = prepared(({ $client: sqlite }) =>
  sqlite.prepare<Recent & { serverId: number }, MarkedPair>(`
    select killer_id as killerId, victim_id as victimId, sum(thrown) as thrown,
      iif(max(new_victim) and not exists (select 1 from kills where killer_id = latest.victim_id),
        sum(new_victim), 0) as throwaway
    from (select killer_id, victim_id, thrown, new_victim from kills indexed by kills_suspect
      where server_id = @serverId and at_ms >= @sinceMs
      and (thrown = 1 or new_victim = 1) and voided = 0 order by at_ms desc limit @limit) as latest
    group by killer_id, victim_id order by count(*) desc, killer_id, victim_id`),
);

/** The pairs in a server's latest marked kills that still stand. Those with the most come first. */
export function markedPairs(store: Store, serverId: number, recent: Recent): MarkedPair[] {
  return marked(store).all({ serverId, ...recent });
}

const duelsWon = prepared(({ $client: sqlite }) =>
  sqlite
    .prepare<Recent & { killerId: number; victimId: number }, 0 | 1>(`
      select thrown from kills indexed by kills_pair
      where killer_id = @killerId and victim_id = @victimId and at_ms >= @sinceMs
      and ranked = 1 and voided = 0 order by at_ms desc limit @limit`)
    .pluck(),
);

/** One member's latest ranked wins over another that still stand, and how many look thrown. */
export function latestWins(
  store: Store,
  { killerId, victimId }: MarkedPair,
  recent: Recent,
): { wins: number; thrown: number } {
  const marks = duelsWon(store).all({ killerId, victimId, ...recent });
  return { wins: marks.length, thrown: sum(marks) };
}

export function savePastLink(store: Store, link: typeof pastLinks.$inferSelect): void {
  store
    .insert(pastLinks)
    .values(link)
    .onConflictDoUpdate({ target: [pastLinks.memberId, pastLinks.otherId], set: link })
    .run();
}

/** The keys of members, in any server, whose bar's time is up. */
export const barsEndedBy: DueKeys = dueKeys(members, members.barredUntilMs);
