/** The trace: a line of plain text for each event, read and turn order. Its format never changes. */
import { notation, signed, sum, type Term } from "./dice.js";
import type { Contest, Read } from "./duel/read.js";
import type { RoundRecord } from "./duel/step.js";
import type { AttackRoll, FightEvent, Harm, RelicAct, Roll } from "./events.js";
import { foeOf, type Pair } from "./fighter.js";
import type { InitiativeRoll, TurnOrder } from "./initiative.js";
import { at } from "./melee/setup.js";
import type { MeleeRound } from "./melee/step.js";
import type { MeleeInitiative, MeleeTurn } from "./melee/turns.js";
import type { Damage, Swing } from "./swing.js";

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

function relicText(act: RelicAct): string {
  if ("stance" in act) return `${act.does.toUpperCase()} (no ${act.stance})`;
  if (!("hp" in act)) return act.does.toUpperCase();
  const verb = act.does === "damage" ? "HIT" : act.does.toUpperCase();
  return `${act.percent}% of ${act.base} ${verb} ${act.amount} ${change(act.hp)}`;
}

const RELIC_ON_FOE: readonly RelicAct["does"][] = ["damage", "stop", "unbalance", "pin"];

/** One event's line. Programs read it, so its format never changes. Names are used as given. */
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
    case "relic":
      return `${RELIC_ON_FOE.includes(event.does) ? both : self} relic ${event.relic} ${relicText(event)}`;
  }
}

function contestText({ d20, dex, armor, poise, total }: Contest): string {
  const terms = `${dex ? ` ${signed(dex)} dex` : ""}${armor ? ` ${armor} armor` : ""}`;
  return `${total} (d20=${d20}${terms}${poise ? ` ${signed(poise)} poise` : ""})`;
}

export function readTrace({ stances, edge, contest }: Read, names: Pair<string>): string {
  const sides = ([0, 1] as const).map((seat) => {
    const roll = contest ? ` ${contestText(contest[seat])}` : "";
    return `${names[seat]} ${stances[seat] ?? "missed"}${roll}`;
  });
  return `read: ${sides.join(", ")} ${edge === null ? "NO EDGE" : `EDGE ${names[edge]}`}`;
}

function initiativeText({ dice, faces, terms, total, ties }: InitiativeRoll): string {
  const parts = terms.map(({ name, sign, value }) =>
    dice ? `${signed(sign * value)} ${name}` : name,
  );
  if (dice) parts.unshift(`${notation(dice)}=${sum(faces)}`);
  return `${total} (${parts.join(" ")}${ties.map((face) => `, tie d6=${face}`).join("")})`;
}

/** Shows each side's roll if the system has them, since in a duel they decide the order. */
export function orderTrace({ order, fighters, sides }: TurnOrder, names: Pair<string>): string {
  const turns = order.map((seat) => {
    const roll = (sides ?? fighters)?.[seat];
    return `${names[seat]}${roll ? ` ${initiativeText(roll)}` : ""}`;
  });
  return `order: ${turns.join(", then ")}`;
}

/** The read, the order, and a line for each event. */
export function roundTrace(record: RoundRecord, names: Pair<string>): string[] {
  const { read, initiative, events } = record;
  if (!read || !initiative) return [];
  const lines = events.map((event) => trace(event, names));
  return [readTrace(read, names), orderTrace(initiative, names), ...lines];
}

/** The order of turns, after the teams' rolls if the system has them. `names` go by place. */
export function meleeOrderTrace(
  { order, fighters, sides }: MeleeInitiative,
  names: readonly string[],
): string[] {
  const turns = order.map((place) => {
    const roll = fighters?.[place];
    return `${at(names, place)}${roll ? ` ${initiativeText(roll)}` : ""}`;
  });
  const teams = sides?.map((roll, team) => `team ${team + 1} ${initiativeText(roll)}`);
  return [...(teams ? [`sides: ${teams.join(", ")}`] : []), `order: ${turns.join(", then ")}`];
}

/** The actor's read, and a line for each event. */
export function turnTrace(turn: MeleeTurn, names: readonly string[]): string[] {
  const { actor, target, insteadOf, read, events } = turn;
  const pair = [at(names, actor), at(names, target)] as const;
  const lines = events.map((event) => trace(event, pair));
  if (read) lines.unshift(readTrace(read, pair));
  if (insteadOf !== undefined) {
    lines.unshift(`${pair[0]}->${pair[1]} RETARGET (${at(names, insteadOf)} fell)`);
  }
  return lines;
}

/** The order, each turn, and who dropped out. */
export function meleeTrace(record: MeleeRound, names: readonly string[]): string[] {
  const { initiative, turns, handovers } = record;
  return [
    ...(initiative ? meleeOrderTrace(initiative, names) : []),
    ...turns.flatMap((turn) => turnTrace(turn, names)),
    ...handovers.map(
      ({ from, to, cause }) =>
        `${at(names, from)} OUT (${cause}${to === null ? "" : `, passes to ${at(names, to)}`})`,
    ),
  ];
}
