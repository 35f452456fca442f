import { notation, sum } from "./dice.js";
import type { AttackRoll, FightEvent, Harm, Roll } from "./events.js";
import { foeOf, type Pair } from "./fighter.js";
import type { Damage, Swing } from "./swing.js";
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

function attackText({ d20, need, terms }: AttackRoll): string {
  return `d20=${d20} need=${need} (${sumText(terms)})`;
}

function rollText({ dice, faces, bonuses }: Roll): string {
  const added = bonuses.map(
    ({ name, value }) => ` ${value < 0 ? "-" : "+"}${name} ${Math.abs(value)}`,
  );
  return `${notation(dice)}=${sum(faces) + dice.plus}${added.join("")}`;
}

function change(hp: Pair<number>): string {
  return `${hp[0]}->${hp[1]}`;
}

function rounds(count: number): string {
  return count === 1 ? "1 round" : `${count} rounds`;
}

function swingText(swing: Swing): string {
  const { outcome, damage, hp } = swing;
  if (!damage) return `${attackText(swing)} ${outcome.toUpperCase()}`;
  return `${attackText(swing)} HIT ${damage.total} ${change(hp)}${details(damage)}`;
}

function harmText({ name, attack, outcome, roll, save, damage, hp, burnsFor }: Harm): string {
  const parts = [name];
  if (attack) parts.push(attackText(attack));
  if (roll) parts.push(rollText(roll));
  if (save) parts.push(`(save d20=${save.d20} need=${save.need} ${save.made ? "half" : "failed"})`);
  parts.push(outcome === "hit" ? `HIT ${damage} ${change(hp)}` : outcome.toUpperCase());
  if (burnsFor) parts.push(`(burns ${rounds(burnsFor)})`);
  return parts.join(" ");
}

/** The trace line. Programs read it, so its format never changes. Names are used as given. */
export function trace(event: FightEvent, names: Pair<string>): string {
  const self = names[event.by];
  const both = `${self}->${names[foeOf(event.by)]}`;
  switch (event.kind) {
    case "swing":
      return `${both} ${swingText(event)}`;
    case "spell":
    case "breath":
      return `${both} ${harmText(event)}`;
    case "image":
      return `${both} ${event.attack ? attackText(event.attack) : event.name} IMAGE (${event.imagesLeft} left)`;
    case "cure":
    case "potion":
      return `${self} ${event.name} ${rollText(event.roll)} HEAL ${event.hp[1] - event.hp[0]} ${change(event.hp)}`;
    case "bash":
      return `${both} shield bash ${rollText(event.roll)} HIT ${event.roll.total} ${change(event.hp)}`;
    case "burst":
      return `${both} ${event.name} ${rollText(event.roll)} HIT ${event.roll.total} ${change(event.hp)}`;
    case "grace":
      return `${self} grace HEAL ${event.hp[1] - event.hp[0]} ${change(event.hp)}`;
    case "judgement":
      return `${both} grace HIT ${event.damage} ${change(event.hp)}`;
    case "acid":
      return `${self} acid ${rollText(event.roll)} BURN ${event.roll.total} ${change(event.hp)}`;
    case "shield":
      return `${self} shield AC ${event.ac} (${rounds(event.rounds)})`;
    case "images":
      return `${self} mirror image ${rollText(event.roll)} IMAGES ${event.count} (${rounds(event.rounds)})`;
    case "lost":
      return `${self} ${event.name} LOST (${event.cause})`;
    case "reload":
      return `${self} ${event.weapon} ${event.roundsLeft === 0 ? "LOADED" : `CLEANING (${rounds(event.roundsLeft)} left)`}`;
    case "advance":
      return `${both} movement=${event.movement} need=${event.need} ADVANCE`;
  }
}
