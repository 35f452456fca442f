/** The SQL of voiding, of the audit's pairs and of unlinking. */

import { and, count, desc, eq, exists, gt, gte, max, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Pairing, Reversal } from "../../core/store/queries/ledger.js";
import { textAt } from "../../core/store/queries/personal-texts.js";
import { awards, items, kills, members, pastLinks } from "../../core/store/schema/index.js";
import { compile, LIMIT_PARAM, param, prepared, type Store } from "../../core/store/store.js";

const total = (column: SQLiteColumn): SQL<number> => sql`sum(${column})`;

/** What each of a member's kills, of anyone or of one victim, has paid and is not yet voided. */
function unvoidedPayments(killerId: number, victimId: number | undefined): SQL {
  return sql`select kill_id, character_id, awards.season, sum(honor) as honor, sum(xp) as xp, sum(gold) as gold
    from kills join awards on kill_id = kills.id
    where killer_id = ${killerId} ${victimId === undefined ? sql`` : sql`and victim_id = ${victimId}`}
    group by kill_id, character_id having sum(honor + xp + gold) > 0`;
}

export interface PaidKills {
  kills: number;
  honor: number;
}

export function unvoidedTotal(store: Store, killerId: number, victimId?: number): PaidKills {
  return store.get(sql`select count(distinct kill_id) as kills, total(honor) as honor
    from (${unvoidedPayments(killerId, victimId)})`);
}

/** Marks the kills as voided, adds an opposite for each standing award, and removes their loot. */
export function reversePayments(
  store: Store,
  { serverId, atMs }: { serverId: number; atMs: number },
  killerId: number,
  victimId?: number,
): { kills: number; reversals: Reversal[] } {
  const lastId =
    store
      .select({ id: max(awards.id) })
      .from(awards)
      .get()?.id ?? 0;
  store.run(sql`insert into awards (server_id, at_ms, kill_id, character_id, season, honor, xp, gold)
    select ${serverId}, ${atMs}, kill_id, character_id, season, -honor, -xp, -gold
    from (${unvoidedPayments(killerId, victimId)})`);
  const ofVictim = victimId === undefined ? undefined : eq(kills.victimId, victimId);
  store
    .update(kills)
    .set({ voided: true })
    .where(and(eq(kills.killerId, killerId), ofVictim))
    .run();
  const added = gt(awards.id, lastId);
  const { characterId, season, killId } = awards;
  const reversals = store
    .select({
      characterId,
      season,
      honor: total(awards.honor),
      xp: total(awards.xp),
      gold: total(awards.gold),
    })
    .from(awards)
    .where(added)
    .groupBy(characterId, season)
    .all();
  for (const id of new Set(reversals.map((each) => each.characterId))) {
    const reversed = store
      .select({ killId })
      .from(awards)
      .where(and(added, eq(killId, items.killId)));
    store
      .delete(items)
      .where(and(eq(items.characterId, id), exists(reversed)))
      .run();
  }
  const counted = store
    .select({ kills: sql<number>`count(distinct +${killId})` })
    .from(awards)
    .where(added)
    .get();
  return { kills: counted?.kills ?? 0, reversals };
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
