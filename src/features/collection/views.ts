import {
  type Button,
  button,
  card,
  DIVIDER,
  type Message,
  row,
  rows,
} from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { inventoryCollection, sparRival } from "../../core/chat/shared-controls.js";
import { itemText, pieceName, plainName } from "../../core/chat/views/names.js";
import { go, pager } from "../../core/chat/views/navigation.js";
import { dotted, heading, lines, small, strong } from "../../core/chat/views/text.js";
import { pieceEffect, rarityText, whereRelicsCount } from "../../core/gear/views/pieces.js";
import type { Settings } from "../../core/settings/table.js";
import type { OwnedItem } from "../../core/store/queries/people.js";
import { MONSTERS } from "../../rules/duel/monsters.js";
import { isOutgrown } from "../../rules/loot/drops.js";
import { isMonster, PIECE_NAMES, PIECES, type PieceName } from "../../rules/loot/pieces.js";
import { REPLY } from "../shop/controls.js";
import { equipButton, listPage } from "../shop/views/labels.js";
import { sparFair, sparStart } from "../spars/controls.js";

export interface Collection {
  level: number;
  /** There is no other player here to win against. */
  alone: boolean;
  /** The latest first. */
  found: PieceName[];
  /** The nearest first. */
  missing: PieceName[];
  /** What the active character has. */
  owned: OwnedItem[];
}

const PIECES_A_PAGE = 3;

function placeText(t: Translator, piece: PieceName, level: number): string {
  const { from } = PIECES[piece];
  if (typeof from === "number") return t("loot.from.tier", { tier: from });
  if (from === "player") return t("loot.from.player");
  if (isOutgrown(from, level)) return t("loot.from.any");
  const foe = plainName(t, { monster: from, foe: null });
  return isMonster(from)
    ? t("loot.from.monster", { foe, level: MONSTERS[from].level })
    : t("loot.from.rival", { foe });
}

/** Leads to the fight that can drop a piece. */
function seekButton(t: Translator, piece: PieceName, { level, alone }: Collection): Button[] {
  const { from } = PIECES[piece];
  if (typeof from === "number") return [go(t, "gauntlet", "Primary")];
  if (from === "player") return alone ? [] : [go(t, "duel", "Primary")];
  if (isOutgrown(from, level)) return [button(t("matches.fairFight"), sparFair(), "Primary")];
  const address = isMonster(from) ? sparStart({ monster: from }) : sparRival({ rival: from });
  const foe = plainName(t, { monster: from, foe: null });
  return [button(t("loot.fight", { foe }), address, "Primary")];
}

function entryOf(
  t: Translator,
  piece: PieceName,
  collection: Collection,
): { text: string; buttons: Button[] } {
  const { level, owned, found } = collection;
  const item = owned.find((each) => each.piece === piece);
  const place = placeText(t, piece, level);
  const notHeld = found.includes(piece) ? t("loot.gone") : undefined;
  const text = lines(
    dotted(strong(item ? itemText(t, item) : pieceName(t, piece)), rarityText(t, piece)),
    small(
      pieceEffect(t, { piece }),
      item ? t(item.equipped ? "loot.inUse" : "loot.inPack") : dotted(notHeld, `📍 ${place}`),
    ),
  );
  if (item) return { text, buttons: item.equipped ? [] : [equipButton(t, item, REPLY)] };
  return { text, buttons: seekButton(t, piece, collection) };
}

/** One page of what has been found, or of what is still to find. */
export function collectionMessage(
  t: Translator,
  collection: Collection,
  settings: Settings,
  wantsFound: boolean,
  wanted: number,
): Message {
  const { found, missing } = collection;
  const isFound = missing.length === 0 || (wantsFound && found.length > 0);
  const [list, other] = isFound ? [found, missing] : [missing, found];
  const { shown, page, pages } = listPage(list, wanted, PIECES_A_PAGE);
  const entries = shown.map((piece) => entryOf(t, piece, collection));
  // Two pieces can lead to one fight, and no two buttons may share an id.
  const buttons = new Map(
    entries.flatMap((entry) => entry.buttons).map((each) => [each.custom_id, each]),
  );
  const [title, otherTitle] = isFound
    ? (["found", "missing"] as const)
    : (["missing", "found"] as const);
  return card(
    "screen",
    lines(
      heading(t("loot.title", { found: found.length, all: PIECE_NAMES.length })),
      dotted(t(`loot.list.${title}`), pages > 1 && `${page}/${pages}`),
    ),
    DIVIDER,
    lines(...entries.map(({ text }) => text)),
    ...rows([...buttons.values()]),
    DIVIDER,
    page === 1 && small(isFound ? whereRelicsCount(t, settings) : t("loot.about")),
    row(
      ...pager(t, page, page < pages, (page) => inventoryCollection({ found: isFound, page })),
      other.length > 0 &&
        button(t(`loot.list.${otherTitle}`), inventoryCollection({ found: !isFound, page: 1 })),
    ),
    row(go(t, "gear"), go(t, "home")),
  );
}

/** Home's line on the nearest piece. */
export function goalText(t: Translator, piece: PieceName, level: number): string {
  return t("loot.goal", { item: pieceName(t, piece), place: placeText(t, piece, level) });
}
