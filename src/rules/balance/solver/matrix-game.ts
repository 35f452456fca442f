/** Solves a small zero-sum game by the simplex method. It is called millions of times, so it reuses its arrays. */

/** The most moves that either side can have. */
export const WIDTH = 8;
const STRIDE = WIDTH + 1;
const TINY = 1e-12;

const table = new Float64Array(STRIDE * STRIDE);
/** Which move each row and column of the table now stands for. The column player's are negative. */
const rowLabels = new Int8Array(WIDTH);
const columnLabels = new Int8Array(WIDTH);

function at(row: number, column: number): number {
  return table[row * STRIDE + column] as number;
}

function pivot(row: number, column: number, rows: number, columns: number): void {
  const scale = 1 / at(row, column);
  for (let c = 0; c <= columns; c++) table[row * STRIDE + c] = at(row, c) * scale;
  table[row * STRIDE + column] = scale;
  for (let r = 0; r <= rows; r++) {
    if (r === row) continue;
    const factor = at(r, column);
    table[r * STRIDE + column] = 0;
    for (let c = 0; c <= columns; c++) table[r * STRIDE + c] = at(r, c) - factor * at(row, c);
  }
  const label = rowLabels[row] as number;
  rowLabels[row] = columnLabels[column] as number;
  columnLabels[column] = label;
}

/** Each side's chance of making each of its moves. */
export type Mixes = readonly [rows: number[], columns: number[]];

/**
 * The value to the row player, whose payoffs from 0 to 1 are at `row * WIDTH + column`. It fills
 * `mixes`, if given, with an equilibrium.
 */
export function solveGame(
  payoffs: Float64Array,
  rows: number,
  columns: number,
  mixes?: Mixes,
): number {
  // Adding 1 makes the value positive, which the method needs.
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++)
      table[r * STRIDE + c] = 1 + (payoffs[r * WIDTH + c] as number);
    table[r * STRIDE + columns] = 1;
    rowLabels[r] = r;
  }
  for (let c = 0; c < columns; c++) {
    table[rows * STRIDE + c] = -1;
    columnLabels[c] = -1 - c;
  }
  table[rows * STRIDE + columns] = 0;

  for (let steps = 0; steps < STRIDE * STRIDE; steps++) {
    let column = 0;
    for (let c = 1; c < columns; c++) if (at(rows, c) < at(rows, column)) column = c;
    if (at(rows, column) > -TINY) break;
    let [row, least] = [-1, Number.POSITIVE_INFINITY];
    for (let r = 0; r < rows; r++) {
      const ratio = at(r, column) > TINY ? at(r, columns) / at(r, column) : least;
      if (ratio < least) {
        row = r;
        least = ratio;
      }
    }
    if (row < 0) break;
    pivot(row, column, rows, columns);
  }

  const value = 1 / at(rows, columns);
  if (mixes) {
    mixes[0].push(...new Array<number>(rows).fill(0));
    mixes[1].push(...new Array<number>(columns).fill(0));
    for (const [c, label] of columnLabels.subarray(0, columns).entries())
      if (label >= 0) mixes[0][label] = at(rows, c) * value;
    for (const [r, label] of rowLabels.subarray(0, rows).entries())
      if (label < 0) mixes[1][-1 - label] = at(r, columns) * value;
  }
  return value - 1;
}
