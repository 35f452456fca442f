/** The rows of members, their characters and their items. */
import { and, eq, not, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../rows.js";
import { characters, finds, items, members, pastLinks } from "../schema/index.js";
import { param, prepared, type Store } from "../store.js";
import { textAt } from "./personal-texts.js";

/** `name` is as messages show it. Both it and the id are null for a guest, and after an erasure. */
export type Member = Readonly<
  typeof members.$inferSelect & {
    discordId: string | null;
    name: string | null;
  }
>;
type PastLink = Readonly<typeof pastLinks.$inferSelect>;

/** A member's name as messages show it. */
export const MEMBER_NAME = sql<string | null>`${textAt("members.name_text_id")}
  || iif(members.name_number > 1, ' (' || members.name_number || ')', '')`;

export const Members: Rows<Member, typeof members.$inferInsert> = rowsOf(members, {
  discordId: textAt("members.discord_text_id"),
  name: MEMBER_NAME,
});

const byHash = Members.first(
  and(eq(members.serverId, param("serverId")), eq(members.hash, param("hash"))),
);

export function memberByHash(store: Store, serverId: number, hash: string): Member | undefined {
  return byHash(store, { serverId, hash });
}

const byAccount = Members.listBy(members.accountId);

/** The member, and all who are linked to them now. */
export function accountOf(store: Store, member: Member): Member[] {
  return member.accountId === null ? [member] : byAccount(store, member.accountId);
}

const linksByMember = prepared((store) =>
  store
    .select()
    .from(pastLinks)
    .where(eq(pastLinks.memberId, param("memberId")))
    .prepare(),
);

export function pastLinksOf(store: Store, memberId: number): PastLink[] {
  return linksByMember(store).all({ memberId });
}

/** `name` is as messages show it, and is null after an erasure. */
export type Character = Readonly<typeof characters.$inferSelect & { name: string | null }>;
export type OwnedItem = Readonly<typeof items.$inferSelect>;

const ownerName = sql`(select ${MEMBER_NAME} from members where members.id = characters.member_id)`;
const chosenName = textAt("characters.name_text_id");

export const CHARACTER_NAME = sql<string | null>`case
  when characters.goes_by_owner then ${ownerName}
  when characters.name_shared then ${chosenName} || ' (' || ${ownerName} || ')'
  else ${chosenName} end`;

export const Characters: Rows<Character, typeof characters.$inferInsert> = rowsOf(characters, {
  name: CHARACTER_NAME,
});

export const Items: Rows<OwnedItem, typeof items.$inferInsert> = rowsOf(items);

/** A member's characters that are not retired, oldest first. */
export const rosterOf = Characters.listBy(characters.memberId, {
  also: not(characters.retired),
  orderBy: characters.id,
});

/** Retired ones too. */
export const everyCharacterOf = Characters.listBy(characters.memberId, { orderBy: characters.id });

export const itemsOf = Items.listBy(items.characterId, { orderBy: items.id });
export const equippedBy = Items.listBy(items.characterId, { also: items.equipped.getSQL() });

export type Find = Readonly<typeof finds.$inferSelect>;
export const Finds: Rows<Find, typeof finds.$inferInsert> = rowsOf(finds);
export const findsOf = Finds.listBy(finds.memberId, { orderBy: finds.id });
