import { and, eq } from "drizzle-orm";
import { keptLive, type LiveRows } from "./live-rows.js";
import { rowsOf } from "./rows.js";
import { members, pastLinks } from "./schema.js";
import { given, prepared } from "./statements.js";
import type { Store } from "./store.js";

export type Member = typeof members.$inferSelect;
export type PastLink = typeof pastLinks.$inferSelect;

export const Members: LiveRows<Member, typeof members.$inferInsert> = keptLive(rowsOf(members), {
  postponed: ["seenAtMs", "attackedAtMs", "attackRounds", "lastEntry"],
  keyOf: ({ hash }) => hash,
});

const byHash = Members.where(
  and(eq(members.serverId, given("serverId")), eq(members.hash, given("hash"))),
);

/** Each server hashes with a key of its own, so no two servers share a hash. */
export function memberByHash(store: Store, serverId: number, hash: string): Member | undefined {
  return Members.filed(store, hash, () => byHash(store, { serverId, hash }))[0];
}

const byAccount = Members.where(eq(members.accountId, given("accountId")));

/** The member, and all who are linked to them now. */
export function accountOf(store: Store, member: Member): Member[] {
  const { accountId } = member;
  return accountId === null ? [member] : byAccount(store, { accountId });
}

const linksByMember = prepared((store) =>
  store
    .select()
    .from(pastLinks)
    .where(eq(pastLinks.memberId, given("memberId")))
    .prepare(),
);

export function pastLinksOf(store: Store, memberId: number): PastLink[] {
  return linksByMember(store).all({ memberId });
}

export function savePastLink(store: Store, link: PastLink): void {
  store
    .insert(pastLinks)
    .values(link)
    .onConflictDoUpdate({ target: [pastLinks.memberId, pastLinks.otherId], set: link })
    .run();
}
