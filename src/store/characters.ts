import { and, eq, not } from "drizzle-orm";
import { characters, items } from "./schema.js";
import { given, prepared, type Rows, rowsOf } from "./statements.js";
import type { Store } from "./store.js";

export type Character = typeof characters.$inferSelect;
export type OwnedItem = typeof items.$inferSelect;
export const Characters: Rows<Character, typeof characters.$inferInsert> = rowsOf(characters);
export const Items: Rows<OwnedItem, typeof items.$inferInsert> = rowsOf(items);

const living = prepared((store) =>
  store
    .select()
    .from(characters)
    .where(and(eq(characters.memberId, given("memberId")), not(characters.retired)))
    .orderBy(characters.id)
    .prepare(),
);

/** A member's characters that are not retired, oldest first. */
export function rosterOf(store: Store, memberId: number): Character[] {
  return living(store).all({ memberId });
}

const owned = prepared((store) =>
  store
    .select()
    .from(items)
    .where(eq(items.characterId, given("characterId")))
    .orderBy(items.id)
    .prepare(),
);

export function itemsOf(store: Store, characterId: number): OwnedItem[] {
  return owned(store).all({ characterId });
}

const equipped = prepared((store) =>
  store
    .select()
    .from(items)
    .where(and(eq(items.characterId, given("characterId")), items.equipped.getSQL()))
    .prepare(),
);

export function equippedBy(store: Store, characterId: number): OwnedItem[] {
  return equipped(store).all({ characterId });
}

/** Retired ones too. */
export function everyCharacterOf(store: Store, memberId: number): Character[] {
  return store.select().from(characters).where(eq(characters.memberId, memberId)).all();
}
