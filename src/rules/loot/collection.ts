/** Which named gear is in use, and which is nearest to being found. */

import { MONSTERS } from "../duel/monsters.js";
import { fighterOf, type Sheet } from "../fighter.js";
import { SLOTS } from "../items.js";
import type { Rules } from "../options.js";
import type { HeldRelic } from "../relics/index.js";
import { isMonster, PIECE_NAMES, PIECES, type PieceName, prizeOf, rarityRank } from "./pieces.js";
import { relicOfPiece } from "./tempering.js";

/** A shield that is put away has no effect, and nor has a gun while firearms are off. */
function piecesInUse(sheet: Sheet, rules: Rules): PieceName[] {
  const { pieces } = sheet;
  if (!pieces) return [];
  const { weapon, armor, shield } = fighterOf(sheet, rules);
  const inUse = { weapon: weapon.name === sheet.weapon, armor: armor !== "none", shield };
  return SLOTS.flatMap((slot) => (inUse[slot] && pieces[slot]) || []);
}

/** Two pieces with one relic give it once, as the rarer has it. */
export function relicsOn(sheet: Sheet, rules: Rules): HeldRelic[] {
  const rank = (piece: PieceName): number => rarityRank(PIECES[piece].rarity);
  const rarestLast = piecesInUse(sheet, rules).sort((a, b) => rank(a) - rank(b));
  return [...new Map(rarestLast.map(relicOfPiece).map((held) => [held.name, held])).values()];
}

/** A foe who is one level up counts as further off than any rarity. */
const STEPS_A_LEVEL = 3;

function stepsTo(piece: PieceName, level: number, found: ReadonlySet<PieceName>): number {
  const { from, rarity } = PIECES[piece];
  if (typeof from === "number") {
    const before = Array.from({ length: from - 1 }, (_, index) => prizeOf(index + 1));
    return from + 2 * STEPS_A_LEVEL * before.filter((prize) => !found.has(prize)).length;
  }
  const levelsUp = isMonster(from) ? Math.max(0, MONSTERS[from].level - level) : 0;
  return STEPS_A_LEVEL * levelsUp + rarityRank(rarity);
}

/** What a member has yet to find, the nearest first. */
export function stillToFind(level: number, found: ReadonlySet<PieceName>): PieceName[] {
  return PIECE_NAMES.filter((piece) => !found.has(piece))
    .map((piece) => ({ piece, steps: stepsTo(piece, level, found) }))
    .sort((a, b) => a.steps - b.steps)
    .map(({ piece }) => piece);
}
