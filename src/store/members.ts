import { and, eq } from "drizzle-orm";
import { type RecalledRows, recalling } from "./recall.js";
import { rowsOf } from "./rows.js";
import { members, pastLinks } from "./schema.js";
import { given, prepared } from "./statements.js";
import type { Store } from "./store.js";

export type Member = typeof members.$inferSelect;
export type PastLink = typeof pastLinks.$inferSelect;

function keyOf({ serverId, hash }: Pick<Member, "serverId" | "hash">): string {
  return hash + serverId;
}

export const Members: RecalledRows<Member, typeof members.$inferInsert> = recalling(
  rowsOf(members),
  { keyOf, filedBy: ["serverId", "hash"] },
);

const byHash = Members.where(
  and(eq(members.serverId, given("serverId")), eq(members.hash, given("hash"))),
);

export function memberByHash(store: Store, serverId: number, hash: string): Member | undefined {
  const which = { serverId, hash };
  return Members.recalled(store, keyOf(which), () => byHash(store, which))[0];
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
