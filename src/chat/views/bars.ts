const CELLS = 6;

/** Empty only at nothing, and full only at the whole. */
export function bar(value: number, whole: number, square = "🟦", cells = CELLS): string {
  const share = Math.round((cells * value) / whole);
  const filled = Math.min(value < whole ? cells - 1 : cells, Math.max(Math.sign(value), share));
  return square.repeat(filled) + "⬛".repeat(cells - filled);
}

function colourOf(share: number): string {
  if (share > 1 / 2) return "🟩";
  return share > 1 / 3 ? "🟨" : "🟥";
}

/** "12/18", after its bar unless someone whom the message is for has switched bars off. */
export function hitPoints(hp: number, maxHp: number, withBar: boolean, cells = CELLS): string {
  return withBar
    ? `${bar(hp, maxHp, colourOf(hp / maxHp), cells)} ${hp}/${maxHp}`
    : `${hp}/${maxHp}`;
}
