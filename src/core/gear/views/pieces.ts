/** Named gear in words: what a piece is, what it does, and where that counts. */

import type { Sheet } from "../../../rules/fighter.js";
import type { Item } from "../../../rules/items.js";
import { relicsOn } from "../../../rules/loot/collection.js";
import { PIECES, type PieceName } from "../../../rules/loot/pieces.js";
import { relicOfPiece } from "../../../rules/loot/tempering.js";
import type { RelicName } from "../../../rules/relics/index.js";
import type { Translator } from "../../chat/language.js";
import { itemName } from "../../chat/views/names.js";
import { dotted, type Line } from "../../chat/views/text.js";
import type { Settings } from "../../settings/table.js";
import { relicLine, relicTitle } from "./relics.js";

export function rarityText(t: Translator, piece: PieceName): string {
  return t(`loot.rarity.${PIECES[piece].rarity}`);
}

/** "long sword · rare", which a piece's name does not say. Nothing for other items. */
export function kindText(t: Translator, { name, piece }: Item): Line {
  return piece ? dotted(itemName(t, name), rarityText(t, piece)) : undefined;
}

export function pieceEffect(t: Translator, { piece }: Pick<Item, "piece">): Line {
  if (!piece) return undefined;
  const { name, clauses } = relicOfPiece(piece);
  return relicLine(t, name, clauses);
}

export function relicList(t: Translator, relics: readonly RelicName[]): string {
  return t.list(relics.map((relic) => relicTitle(t, relic)));
}

export function whereRelicsCount(t: Translator, { rankedGear }: Settings): string {
  return t(`loot.counts.${rankedGear}`);
}

/** The relics that a character's gear gives, in one line. Nothing if it gives none. */
export function wornRelicsText(t: Translator, sheet: Sheet, settings: Settings): Line {
  const relics = relicsOn(sheet, settings).map(({ name }) => name);
  return (
    relics.length > 0 && t(`loot.worn.${settings.rankedGear}`, { relics: relicList(t, relics) })
  );
}
