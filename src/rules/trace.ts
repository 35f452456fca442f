import type { FightEvent } from "./events.js";
import { foeOf, type Pair } from "./fighter.js";
import type { Damage } from "./swing.js";
import type { Term } from "./terms.js";

function sumText(terms: readonly Term[]): string {
  return terms
    .map(({ name, sign, value }, index) => {
      const mark = sign < 0 ? "-" : "+";
      return `${index === 0 ? "" : mark}${name} ${value}`;
    })
    .join(" ");
}

function details({ dice, faces, multipliers, soak }: Damage): string {
  const parts = multipliers.map(({ name, value }) => `${name} x${value}`);
  if (faces.length > dice.count) parts.unshift(`exploded ${faces.join("+")}`);
  if (soak) parts.push(`soak ${soak.die.label}=${soak.value}`);
  return parts.map((part) => ` (${part})`).join("");
}

/** The trace line. Programs read it, so its format never changes. Names are used as given. */
export function trace(event: FightEvent, names: Pair<string>): string {
  const { by, d20, need, terms, outcome, damage, hp } = event;
  const roll = `${names[by]}->${names[foeOf(by)]} d20=${d20} need=${need} (${sumText(terms)})`;
  if (!damage) return `${roll} ${outcome.toUpperCase()}`;
  return `${roll} HIT ${damage.total} ${hp[0]}->${hp[1]}${details(damage)}`;
}
