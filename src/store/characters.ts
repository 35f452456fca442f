import { and, eq, not } from "drizzle-orm";
import { type Rows, rowsOf } from "./rows.js";
import { characters, items } from "./schema.js";
import { given } from "./statements.js";
import type { Store } from "./store.js";

export type Character = typeof characters.$inferSelect;
export type OwnedItem = typeof items.$inferSelect;
export const Characters: Rows<Character, typeof characters.$inferInsert> = rowsOf(characters);
export const Items: Rows<OwnedItem, typeof items.$inferInsert> = rowsOf(items);

const living = Characters.where(
  and(eq(characters.memberId, given("memberId")), not(characters.retired)),
  characters.id,
);

/** A member's characters that are not retired, oldest first. */
export function rosterOf(store: Store, memberId: number): Character[] {
  return living(store, { memberId });
}

const ownedBy = eq(items.characterId, given("characterId"));
const owned = Items.where(ownedBy, items.id);

export function itemsOf(store: Store, characterId: number): OwnedItem[] {
  return owned(store, { characterId });
}

const equipped = Items.where(and(ownedBy, items.equipped.getSQL()));

export function equippedBy(store: Store, characterId: number): OwnedItem[] {
  return equipped(store, { characterId });
}

/** Retired ones too. */
export function everyCharacterOf(store: Store, memberId: number): Character[] {
  return store.select().from(characters).where(eq(characters.memberId, memberId)).all();
}
