export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function figure(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString("en-US", digits);
}

export function table(rows: string[][]): void {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const [label = "", ...cells] of rows) {
    const padded = cells.map((cell, index) => cell.padStart(width(index + 1)));
    console.log(`  ${[label.padEnd(width(0)), ...padded].join("   ")}`);
  }
}

export function verdict(measure: string, target: string, met: boolean): void {
  console.log(`  ${met ? "met   " : "MISSED"}  ${measure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
