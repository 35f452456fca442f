import { and, eq, not } from "drizzle-orm";
import { keptLive, type LiveRows } from "./live-rows.js";
import { rowsOf } from "./rows.js";
import { characters, items } from "./schema.js";
import { given } from "./statements.js";
import type { Store } from "./store.js";

export type Character = typeof characters.$inferSelect;
export type OwnedItem = typeof items.$inferSelect;
export const Characters: LiveRows<Character, typeof characters.$inferInsert> = keptLive(
  rowsOf(characters),
  {
    postponed: [
      "wounds",
      "foughtAtMs",
      "fellAtMs",
      "respawnAtMs",
      "level",
      "xp",
      "gold",
      "kills",
      "deaths",
      "streak",
      "seasonKills",
      "seasonDeaths",
    ],
  },
);
export const Items: LiveRows<OwnedItem, typeof items.$inferInsert> = keptLive(rowsOf(items), {
  postponed: [],
  keyOf: ({ characterId, equipped }) => (equipped ? characterId : undefined),
});

const byMember = eq(characters.memberId, given("memberId"));
const living = Characters.where(and(byMember, not(characters.retired)), characters.id);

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

export function equippedBy(store: Store, characterId: number): readonly OwnedItem[] {
  return Items.filed(store, characterId, () => equipped(store, { characterId }));
}

const everMade = Characters.where(byMember, characters.id);

/** Retired ones too. */
export function everyCharacterOf(store: Store, memberId: number): Character[] {
  return everMade(store, { memberId });
}
