import { itemsOf, type OwnedItem } from "../../store/queries/characters.js";
import type { Scene } from "../scene.js";

/** Those in a character's pack that can be drunk in a match. */
export function potionsOf({ store }: Scene, characterId: number): OwnedItem[] {
  return itemsOf(store, characterId).filter(({ name }) => name === "healing potion");
}
