/** The ledger: every kill, and the honor, experience and gold that it paid. */

import { and, between, desc, eq, gt, gte, lt, or, type SQL, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../rows.js";
import { awards, kills } from "../schema/index.js";
import { LIMIT_PARAM, numbersFrom, param, prepared, type Store } from "../store.js";

export type Kill = Readonly<typeof kills.$inferSelect>;
export const Kills: Rows<Kill, typeof kills.$inferInsert> = rowsOf(kills);
export const Awards: Rows<typeof awards.$inferSelect, typeof awards.$inferInsert> = rowsOf(awards);

/** One member's kills between two times, from this season on. */
export type KillSpan = { killerId: number; afterMs: number; beforeMs: number; season: number };

const inSpan = and(
  eq(kills.killerId, param("killerId")),
  gt(kills.atMs, param("afterMs")),
  lt(kills.atMs, param("beforeMs")),
  gte(kills.season, param("season")),
);

/** Whose kills of which character, and of which kind, are repeats of one another. */
export type Repeated = { victimId: number; characterId: number; level: number; ranked: boolean };

/** When this character was killed, or another of the victim's at its level or above. Newest first. */
export type RepeatTimes = (store: Store, span: KillSpan, of: Repeated, limit: number) => number[];

function repeatTimes(only?: SQL): RepeatTimes {
  const query = numbersFrom((store) =>
    store
      .select({ atMs: kills.atMs })
      .from(kills)
      .where(
        and(
          inSpan,
          only,
          eq(kills.victimId, param("victimId")),
          // Without the sum, the partial index on `ranked` has SQLite compile this on every run.
          eq(kills.ranked, sql`${sql.param(param("ranked"), kills.ranked)} + 0`),
          or(
            eq(kills.victimCharacterId, param("characterId")),
            gte(kills.victimLevel, param("level")),
          ),
        ),
      )
      .orderBy(desc(kills.atMs))
      .limit(LIMIT_PARAM),
  );
  return (store, span, of, limit) => query(store, Object.assign({ limit }, span, of));
}

export const everyRepeat: RepeatTimes = repeatTimes();
export const countedRepeats: RepeatTimes = repeatTimes(sql`counted = 1`);

export const paidAbsentVictims: (store: Store, span: KillSpan) => number[] = numbersFrom((store) =>
  store
    .select({ victimId: kills.victimId })
    .from(kills)
    .where(and(inSpan, sql`paid_bystander = 1`)),
);

const AMONG = sql`(select value from json_each(${param("memberIds")}))`;

// The flags are spelt as the partial index spells them. The plus stops a lookup for every pair.
const winsAmong = prepared((store) =>
  store
    .select({ killerId: kills.killerId, victimId: kills.victimId })
    .from(kills)
    .where(
      and(
        sql`ranked = 1 and voided = 0 and killer_id in ${AMONG} and +victim_id in ${AMONG}`,
        between(kills.season, param("from"), param("to")),
      ),
    )
    .prepare(),
);

function seasonSpan(season: number | undefined): { from: number; to: number } {
  return { from: season ?? 1, to: season ?? Number.MAX_SAFE_INTEGER };
}

/** The unvoided ranked wins of these members over one another, in one season or else in all. */
export function rankedWinsAmong(
  store: Store,
  memberIds: number[],
  season: number | undefined,
): Pick<Kill, "killerId" | "victimId">[] {
  return winsAmong(store).all({ memberIds: JSON.stringify(memberIds), ...seasonSpan(season) });
}

const latestAward = numbersFrom((store) =>
  store
    .select({ id: sql<number>`coalesce(max(${awards.id}), 0)` })
    .from(kills)
    .crossJoin(awards)
    .where(
      and(
        eq(kills.killerId, param("memberId")),
        eq(kills.killerCharacterId, param("id")),
        between(kills.season, param("from"), param("to")),
        eq(awards.killId, kills.id),
        sql`voided = 0 and honor > 0`,
      ),
    ),
);

/** The key of a character's latest award of honor that stands, in one season or else in all. */
export function latestHonorAward(
  store: Store,
  { id, memberId }: { id: number; memberId: number },
  season?: number,
): number {
  return latestAward(store, { id, memberId, ...seasonSpan(season) })[0] ?? 0;
}

/** The top of a season by its ledger, of the characters who are on the boards now. It reads every kill. */
export function seasonFromLedger(
  store: Store,
  serverId: number,
  season: number,
  limit: number,
): { id: number; memberId: number; honor: number }[] {
  return store.all(sql`select killer_character_id as id, killer_id as memberId, sum(honor) as honor
    from kills join awards on kill_id = kills.id
    where kills.server_id = ${serverId} and kills.season = ${season} and voided = 0 and honor > 0
    and (select listed from characters where characters.id = killer_character_id)
    group by killer_character_id order by 3 desc, max(awards.id) limit ${limit}`);
}

/** The honor that voiding took from one character in one season. It is negative. */
export type Reversal = Pick<typeof awards.$inferSelect, "characterId" | "season" | "honor">;

export interface Traded {
  otherId: number;
  wins: number;
  losses: number;
}

// Both counts are read from an index alone.
const everyTrade = prepared(({ $client: sqlite }) =>
  sqlite.prepare<{ memberId: number }, Traded>(`
    select otherId, sum(wins) as wins, sum(losses) as losses from (
      select victim_id as otherId, count(*) as wins, 0 as losses from kills
      where killer_id = @memberId group by victim_id
      union all
      select killer_id, 0, count(*) from kills where victim_id = @memberId group by killer_id)
    where otherId != @memberId group by otherId order by sum(wins + losses) desc, otherId`),
);

const ERASED = `select id from characters
  where member_id in (@killerId, @victimId) and not goes_by_owner and name_key is null`;

const erasedKills = prepared(({ $client: sqlite }) =>
  sqlite
    .prepare<{ killerId: number; victimId: number }, number>(`
      select iif(exists (${ERASED}), (select count(*) from kills
        where killer_id = @killerId and victim_id = @victimId
        and (killer_character_id in (${ERASED}) or victim_character_id in (${ERASED}))), 0)`)
    .pluck(),
);

/**
 * The one with whom a member has traded the most kills, either way. An erased character's fights
 * are left out, or the member's return would put a name to them.
 */
export function mostTradedWith(store: Store, memberId: number): Traded | undefined {
  const erased = (killerId: number, victimId: number): number =>
    erasedKills(store).get({ killerId, victimId }) ?? 0;
  let [best, most]: [Traded | undefined, number] = [undefined, 0];
  for (const all of everyTrade(store).iterate({ memberId })) {
    if (all.wins + all.losses < most) break;
    const { otherId } = all;
    const wins = all.wins - erased(memberId, otherId);
    const losses = all.losses - erased(otherId, memberId);
    const total = wins + losses;
    if (total > most || (total === most && best && otherId < best.otherId))
      [best, most] = [{ otherId, wins, losses }, total];
  }
  return best;
}
