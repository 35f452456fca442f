import { and, eq } from "drizzle-orm";
import { members, pastLinks } from "./schema.js";
import { given, prepared, type Rows, rowsOf } from "./statements.js";
import type { Store } from "./store.js";

export type Member = typeof members.$inferSelect;
export type PastLink = typeof pastLinks.$inferSelect;
export const Members: Rows<Member, typeof members.$inferInsert> = rowsOf(members);

const byHash = prepared((store) =>
  store
    .select()
    .from(members)
    .where(and(eq(members.serverId, given("serverId")), eq(members.hash, given("hash"))))
    .prepare(),
);

export function memberByHash(store: Store, serverId: number, hash: string): Member | undefined {
  return byHash(store).get({ serverId, hash });
}

const byAccount = prepared((store) =>
  store
    .select()
    .from(members)
    .where(eq(members.accountId, given("accountId")))
    .prepare(),
);

/** The member, and all who are linked to them now. */
export function accountOf(store: Store, member: Member): Member[] {
  const { accountId } = member;
  return accountId === null ? [member] : byAccount(store).all({ accountId });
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
