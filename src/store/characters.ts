import { and, eq, not } from "drizzle-orm";
import { type RecalledRows, recalling } from "./recall.js";
import { rowsOf } from "./rows.js";
import { characters, items } from "./schema.js";
import { given } from "./statements.js";
import type { Store } from "./store.js";

export type Character = typeof characters.$inferSelect;
export type OwnedItem = typeof items.$inferSelect;
export const Characters: RecalledRows<Character, typeof characters.$inferInsert> = recalling(
  rowsOf(characters),
  { keyOf: ({ id }) => id, filedBy: [] },
);
export const Items: RecalledRows<OwnedItem, typeof items.$inferInsert> = recalling(rowsOf(items), {
  keyOf: ({ characterId }) => characterId,
  filedBy: ["characterId", "equipped"],
});

/** As `Characters.get`, for one who is in play, and so likely to be asked for again. */
export function characterInPlay(store: Store, id: number): Character {
  return Characters.recalled(store, id, () => [Characters.get(store, id)])[0] as Character;
}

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
  return Items.recalled(store, characterId, () => equipped(store, { characterId }));
}

/** Retired ones too. */
export function everyCharacterOf(store: Store, memberId: number): Character[] {
  return store.select().from(characters).where(eq(characters.memberId, memberId)).all();
}
