import { and, eq, inArray, max, or } from "drizzle-orm";
import {
  charactersOwned,
  listed,
  rowsIn,
  type Section,
  shownAs,
} from "../../core/store/export-sections.js";
import { Audit, entriesFrom } from "../../core/store/queries/log.js";
import {
  everyCharacterOf,
  type Member,
  Members,
  pastLinksOf,
} from "../../core/store/queries/people.js";
import { readText } from "../../core/store/queries/personal-texts.js";
import { DROPPED } from "../../core/store/queries/restrictions.js";
import { dueKeys } from "../../core/store/rows.js";
import {
  audit,
  awards,
  finds,
  items,
  kills,
  members,
  ratings,
  restrictions,
  servers,
} from "../../core/store/schema/index.js";
import type { Store } from "../../core/store/store.js";

/** For an export, and so without the server's key. */
function restrictionsOf(store: Store, member: Member): { id: number }[] {
  const { id, kind, inForce, atMs, untilMs, hashKey, memberHash } = restrictions;
  return store
    .select({ id, kind, inForce, atMs, untilMs })
    .from(servers)
    .innerJoin(restrictions, eq(hashKey, servers.hashKey))
    .where(and(eq(servers.id, member.serverId), eq(memberHash, member.hash)))
    .orderBy(id)
    .all();
}

/** The sections of a member's export that belong to no feature. Other people appear only as keys. */
export function coreSections(store: Store, member: Member): Record<string, Section> {
  const { id, serverId } = member;
  const owned = charactersOwned(store, id);
  const fought = or(eq(kills.killerId, id), eq(kills.victimId, id));
  const awardIds = store
    .select({ id: awards.id })
    .from(kills)
    .crossJoin(awards)
    .where(and(fought, eq(awards.killId, kills.id)));
  const named = or(eq(audit.actorId, id), eq(audit.subjectId, id), eq(audit.otherId, id));
  return {
    member: listed(() => [{ ...member, barReason: readText(store, member.barReasonTextId) }]),
    characters: listed(() => everyCharacterOf(store, id)),
    items: rowsIn(store, items, inArray(items.characterId, owned)),
    finds: rowsIn(store, finds, eq(finds.memberId, id)),
    rating: rowsIn(store, ratings, eq(ratings.id, id)),
    pastLinks: (from) =>
      pastLinksOf(store, id).flatMap((link) =>
        link.otherId >= from ? [[link.otherId, link]] : [],
      ),
    restrictions: listed(() => restrictionsOf(store, member)),
    adminActions: shownAs(rowsIn(store, audit, and(eq(audit.serverId, serverId), named)), (key) => {
      const entry = Audit.find(store, key);
      return { ...entry, reason: readText(store, entry?.reasonTextId ?? null) };
    }),
    kills: rowsIn(store, kills, fought),
    awards: rowsIn(store, awards, inArray(awards.characterId, owned), awardIds),
    *combatLog(from) {
      for (const entry of entriesFrom(store, serverId, from || member.lastEntry, id))
        yield [entry.number, entry];
    },
  };
}

const toForget = dueKeys(members, members.forgetAtMs);

export function membersToForget(store: Store, nowMs: number, limit: number): Member[] {
  return toForget(store, nowMs, limit).map((id) => Members.get(store, id));
}

/** When a member was last killed in a season, if they were. */
export function lastKilledAtMs(store: Store, memberId: number, season: number): number | undefined {
  const query = store
    .select({ atMs: max(kills.atMs) })
    .from(kills)
    .where(and(eq(kills.victimId, memberId), eq(kills.season, season)));
  return query.get()?.atMs ?? undefined;
}

/** In the audit, the key of someone who has erased their data. It is no member's. */
const FORGOTTEN = 0;

export function forgetInAudit(store: Store, serverId: number, memberId: number): void {
  for (const part of ["actorId", "subjectId", "otherId"] as const) {
    store
      .update(audit)
      .set({ [part]: FORGOTTEN })
      .where(and(eq(audit.serverId, serverId), eq(audit[part], memberId)))
      .run();
  }
}

/** For a member who is being forgotten, and whose restrictions have all been lifted. */
export function dropRestrictions(store: Store, hashKey: string, hash: string): void {
  store
    .update(restrictions)
    .set({ atMs: DROPPED, copied: false })
    .where(and(eq(restrictions.hashKey, hashKey), eq(restrictions.memberHash, hash)))
    .run();
}
