import type { Miss } from "../../game/text/spelling.js";
import { bold, listed, quoted } from "./text.js";
export function missText({ typed, candidates, ambiguous }: Miss<string>, noun: string): string {
  const names = listed(
    candidates.map((name) => `**${name}**`),
    "or",
  );
  if (ambiguous) return `${quoted(typed)} could be ${names}. Which one?`;
  return `There is no ${noun} called ${quoted(typed)}.${names ? ` Did you mean ${names}?` : ""}`;
}

export function anyOf(names: readonly (string | null)[]): string {
  return listed(names.map(bold), "or");
}
