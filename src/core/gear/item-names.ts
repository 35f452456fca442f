import { ITEM_NAMES, type Item, type ItemName } from "../../rules/items.js";
import { PIECE_NAMES, type PieceName } from "../../rules/loot/pieces.js";
import { type Vocabulary, vocabulary } from "../typed/words.js";

const ALIASES: Partial<Record<ItemName, string[]>> = {
  leather: ["leather armor", "leathers", "light armor"],
  chain: ["chain mail", "chain armor", "chain mail armor", "medium armor"],
  plate: ["plate mail", "plate armor", "plate mail armor", "full plate", "heavy armor"],
  fists: ["fist", "unarmed", "bare hands"],
  dagger: ["knife"],
  quarterstaff: ["staff"],
  "military pick": ["pick"],
  "two-handed sword": ["2h sword", "2 handed sword", "great sword"],
  "battle axe": ["battle ax"],
  "great axe": ["great ax"],
  "healing potion": ["potion", "potion of healing", "health potion"],
};

export const ITEM_WORDS: Vocabulary<ItemName> = vocabulary(ITEM_NAMES, ALIASES);

/** Whatever a pack can hold: the kinds of item, and the named pieces. */
export type PackName = ItemName | PieceName;
export const PACK_NAMES: readonly PackName[] = [...ITEM_NAMES, ...PIECE_NAMES];
export const PACK_WORDS: Vocabulary<PackName> = vocabulary<PackName>(PACK_NAMES, ALIASES);

/** An item as typed. Without a `plus`, any will do, and named gear comes last. */
export interface Wanted {
  name: ItemName;
  plus: number | undefined;
  piece?: PieceName | null | undefined;
}

export function isWanted(item: Item, { name, plus, piece }: Wanted): boolean {
  if (piece) return item.piece === piece;
  return item.name === name && (plus === undefined || (item.plus === plus && !item.piece));
}

/** A short spelling that `readItem` reads back, for a button's address. */
export function spellingOf({ name, plus, piece }: Wanted): string {
  if (piece) return piece;
  return plus === undefined ? name : `${name} +${plus}`;
}
