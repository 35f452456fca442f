/** What a roll for loot gives. */

import { goldAtLevel } from "../career.js";
import { CLASSES } from "../classes/index.js";
import { compare, switchedOff, wearing } from "../comparison.js";
import { MONSTERS } from "../duel/monsters.js";
import { fighterOf, type Sheet } from "../fighter.js";
import { GAP_LIMIT } from "../honor.js";
import {
  type ConsumableName,
  type Item,
  type ItemName,
  isConsumable,
  type Slot,
} from "../items.js";
import type { Rules } from "../options.js";
import {
  isMonster,
  type LootSource,
  PIECE_NAMES,
  PIECES,
  type Piece,
  type PieceName,
  RARITIES,
  type Rarity,
  rarityRank,
} from "./pieces.js";

export interface Drop {
  /** The highest d100 that gives it. */
  upTo: number;
  /** A rarity gives a named piece of that rarity, or else of a lesser one. */
  find: ConsumableName | Slot | Rarity | "nothing";
  plus: number;
}

export const DROP_TABLE: readonly Drop[] = [
  { upTo: 54, find: "nothing", plus: 0 },
  { upTo: 66, find: "healing potion", plus: 0 },
  { upTo: 68, find: "elixir", plus: 0 },
  { upTo: 73, find: "weapon", plus: 1 },
  { upTo: 76, find: "armor", plus: 1 },
  { upTo: 78, find: "shield", plus: 1 },
  { upTo: 80, find: "weapon", plus: 2 },
  { upTo: 81, find: "armor", plus: 2 },
  { upTo: 82, find: "shield", plus: 2 },
  { upTo: 91, find: "fine", plus: 0 },
  { upTo: 97, find: "rare", plus: 0 },
  { upTo: 100, find: "fabled", plus: 0 },
];

/** A foe below this level drops a +1 in place of a +2. */
export const PLUS_TWO_FROM_LEVEL = 5;

export function isRarity(find: Drop["find"]): find is Rarity {
  return Object.hasOwn(RARITIES, find);
}

/** A monster that is too easy to pay. Its pieces then come from every foe that does. */
export function isOutgrown(from: Piece["from"], level: number): boolean {
  return isMonster(from) && level - MONSTERS[from].level >= GAP_LIMIT;
}

export interface Finder {
  sheet: Sheet;
  /** What this character has. */
  owned: readonly Item[];
  /** What any of the member's characters has ever found. */
  found: ReadonlySet<PieceName>;
}

/** A magic weapon or suit is of the kind that the winner uses. */
function kindFor(slot: Slot, sheet: Sheet, rules: Rules): ItemName {
  if (slot === "shield") return slot;
  if (slot === "armor") return sheet.armor === "none" ? "leather" : sheet.armor;
  const inHand = fighterOf(sheet, rules).weapon.name as ItemName;
  return inHand === "fists" ? CLASSES[sheet.className].weapon : inHand;
}

/** Not so for armor that stops a mage's spells, or a shield with no hand free for it. */
function suits(slot: Slot, sheet: Sheet, rules: Rules): boolean {
  if (slot === "weapon") return true;
  const bare: Sheet = { ...sheet, weapon: "fists", armor: "none", shield: false };
  const item = { name: kindFor(slot, sheet, rules), plus: 0 };
  if (switchedOff(bare, wearing({ sheet: bare }, item).sheet, rules)) return false;
  return slot === "armor" || fighterOf({ ...sheet, shield: true }, rules).shield;
}

/** Nothing unless it suits the class, and is better than both what is equipped and any copy that is owned. */
function magicGear(
  slot: Slot,
  plus: number,
  { sheet, owned }: Finder,
  rules: Rules,
): Item | undefined {
  const item = { name: kindFor(slot, sheet, rules), plus };
  const isOwned = owned.some((each) => each.name === item.name && each.plus >= plus);
  if (isOwned || !suits(slot, sheet, rules)) return undefined;
  const { verdict } = compare({ sheet }, wearing({ sheet }, item), rules);
  return verdict === "better" ? item : undefined;
}

/** A piece, in a form that its finder can use. */
export function pieceFor(piece: PieceName, sheet: Sheet, rules: Rules): Item {
  const { slot, rarity } = PIECES[piece];
  const name = kindFor(suits(slot, sheet, rules) ? slot : "weapon", sheet, rules);
  return { name, plus: RARITIES[rarity].plus, piece };
}

/**
 * A piece within a roll's reach that this character lacks: the foe's own before an outgrown one, and
 * a new one before either. The Master drops a tier's prize again, so that none is lost for good.
 */
function pieceWithin(
  most: Rarity,
  foe: LootSource | undefined,
  { sheet, owned, found }: Finder,
): PieceName | undefined {
  const rank = (name: PieceName): number => rarityRank(PIECES[name].rarity);
  const lacking = PIECE_NAMES.filter(
    (name) => rank(name) <= rarityRank(most) && !owned.some(({ piece }) => piece === name),
  ).sort((a, b) => rank(b) - rank(a));
  const own = lacking.filter((name) => PIECES[name].from === foe);
  const outgrown = lacking.filter((name) => isOutgrown(PIECES[name].from, sheet.level));
  const prizes = lacking.filter(
    (name) => foe === "master" && typeof PIECES[name].from === "number" && found.has(name),
  );
  const pool = [...own, ...prizes, ...outgrown];
  return pool.find((name) => !found.has(name)) ?? pool[0];
}

/** An item, or a purse of gold in place of one that would be of no use, or neither. */
export interface Haul {
  loot?: Item;
  purse?: number;
}

/** `finderOf` is called only for a roll that gives gear, since it may have to read the store. */
export function lootFor(
  d100: number,
  foe: { level: number; from?: LootSource | undefined },
  finderOf: () => Finder,
  rules: Rules,
): Haul {
  const drop = DROP_TABLE.find(({ upTo }) => d100 <= upTo);
  if (!drop || drop.find === "nothing") return {};
  const { find } = drop;
  if (isConsumable(find)) return { loot: { name: find, plus: 0 } };
  const finder = finderOf();
  let loot: Item | undefined;
  if (isRarity(find)) {
    const piece = pieceWithin(find, foe.from, finder);
    loot = piece && pieceFor(piece, finder.sheet, rules);
  } else {
    const plus = Math.min(drop.plus, foe.level < PLUS_TWO_FROM_LEVEL ? 1 : 2);
    loot = magicGear(find, plus, finder, rules);
  }
  return loot ? { loot } : { purse: goldAtLevel(foe.level) };
}
