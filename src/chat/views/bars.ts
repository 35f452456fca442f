const CELLS = 6;

/** Empty only at nothing, and full only at the whole. */
export function bar(value: number, whole: number, square = "🟦"): string {
  const share = Math.round((CELLS * value) / whole);
  const filled = Math.min(value < whole ? CELLS - 1 : CELLS, Math.max(Math.sign(value), share));
  return square.repeat(filled) + "⬛".repeat(CELLS - filled);
}

function colourOf(share: number): string {
  if (share > 1 / 2) return "🟩";
  return share > 1 / 3 ? "🟨" : "🟥";
}

/** "12/18", after its bar unless someone whom the message is for has switched bars off. */
export function hitPoints(hp: number, maxHp: number, withBar: boolean): string {
  return withBar ? `${bar(hp, maxHp, colourOf(hp / maxHp))} ${hp}/${maxHp}` : `${hp}/${maxHp}`;
}
