/** A round's events in short plain sentences. */

import type { ClassName } from "../../../rules/classes/index.js";
import { sum } from "../../../rules/dice.js";
import type { FightEvent, Harm, ImagePopped, RelicActed } from "../../../rules/events.js";
import { type Fighter, foeOf, type Pair, type Seat } from "../../../rules/fighter.js";
import { RELOAD_MS, ROUND_MS } from "../../../rules/firearms.js";
import type { SpellName } from "../../../rules/magic/spells.js";
import type { Combatant } from "../../../rules/plan.js";
import type { FoeName } from "../../../rules/rivals/index.js";
import { RULESETS, type RulesetName } from "../../../rules/rulesets.js";
import type { Swing } from "../../../rules/swing.js";
import { trace } from "../../../rules/trace.js";
import type { Translator } from "../../chat/language.js";
import { bold, itemName, plainPair } from "../../chat/views/names.js";
import { type Line, lines, small, waitText } from "../../chat/views/text.js";
import { burstName, moveName } from "../../matches/views/words.js";
import type { FighterName } from "../../people/names.js";
import type { LoggedEvent } from "../../store/schema/json.js";
import { flavourText, momentOf } from "./flavour.js";
import { isRelicAct, relicDeedText, withActedFaces } from "./relic-deeds.js";

/** Who fought a round, and under which ruleset. */
export interface Cast {
  names: Pair<FighterName>;
  fighters: Pair<Fighter>;
  classes: Pair<ClassName | undefined>;
  monsters?: Pair<FoeName | null>;
  ruleset: RulesetName;
}

type Run = [FightEvent, ...FightEvent[]];

type Who = { actor: string; foe: string };

/** The lowest face that would really have hit. It is over 20 only where none would. */
export function lowestHit(
  { need, misfireUpTo }: Pick<Swing, "need" | "misfireUpTo">,
  ruleset: RulesetName,
): number {
  // The face just above a misfire hangs fire.
  const face = Math.max(need, misfireUpTo === undefined ? 1 : misfireUpTo + 2);
  return RULESETS[ruleset].naturals ? Math.min(Math.max(face, 2), 20) : face;
}

function swingText(t: Translator, swing: Swing, who: Who, gunner: boolean, cast: Cast): string {
  const { outcome, damage, d20 } = swing;
  const values = {
    d20,
    need: lowestHit(swing, cast.ruleset),
    weapon: itemName(t, swing.weapon),
    damage: damage?.total ?? 0,
    ...who,
  };
  if (outcome === "misfire" || outcome === "hang fire") return t(`brawls.deed.${outcome}`, values);
  if (!damage) return t(gunner ? "brawls.deed.missWith" : "brawls.deed.miss", values);
  if (damage.total === 0) return t("brawls.deed.soaked", values);
  if (damage.marked?.marks === 0) return t("brawls.deed.broke", values);
  return t(gunner ? "brawls.deed.hitWith" : "brawls.deed.hit", values);
}

function swingsText(t: Translator, swings: Swing[], { actor }: Who, gunner: boolean): string {
  return t(gunner ? "brawls.deed.swingsWith" : "brawls.deed.swings", {
    actor,
    weapon: itemName(t, swings[0]?.weapon ?? ""),
    swings: swings.length,
    hits: swings.filter(({ damage }) => damage).length,
    damage: sum(swings.map(damageOf)),
  });
}

function harmText(t: Translator, { kind, name, outcome, save, damage }: Harm, who: Who): string {
  if (kind === "breath")
    return t(save?.made ? "brawls.deed.breathSaved" : "brawls.deed.breath", { ...who, damage });
  const values = { ...who, damage, spell: moveName(t, name as SpellName) };
  if (outcome !== "hit") return t(`brawls.deed.spell.${outcome}`, values);
  return t(save?.made ? "brawls.deed.spell.saved" : "brawls.deed.spell.hit", values);
}

function otherText(
  t: Translator,
  event: Exclude<FightEvent, Swing | ImagePopped | RelicActed>,
  who: Who,
): string {
  switch (event.kind) {
    case "spell":
    case "breath":
      return harmText(t, event, who);
    case "cure":
    case "potion":
    case "grace":
      return t(`brawls.deed.${event.kind}`, { ...who, healed: event.hp[1] - event.hp[0] });
    case "bash":
    case "acid":
    case "judgement":
      return t(`brawls.deed.${event.kind}`, { ...who, damage: damageOf(event) });
    case "burst":
      return t("brawls.deed.burst", { name: burstName(t, event.name), damage: event.roll.total });
    case "images":
      return t("brawls.deed.images", { ...who, count: event.count });
    case "lost":
      return t(`brawls.deed.lost.${event.cause}`, { ...who, spell: moveName(t, event.name) });
    case "reload": {
      const values = { ...who, weapon: itemName(t, event.weapon) };
      return t(event.roundsLeft === 0 ? "brawls.deed.loads" : "brawls.deed.cleans", values);
    }
    case "shield":
    case "advance":
      return t(`brawls.deed.${event.kind}`, who);
  }
}

/** One fighter's swings in a row share a sentence, as do the mirror images that they hit, and relics with one effect. */
function runsOf(events: readonly FightEvent[], { fighters }: Cast): Run[] {
  const keyOf = (event: FightEvent | undefined): string | undefined => {
    if (event?.kind === "image") return `image ${event.by}`;
    if (event?.kind === "relic") return `relic ${event.by} ${event.does}`;
    if (event?.kind !== "swing") return undefined;
    return `${event.by} ${fighters[event.by].weapon.kind === "gun" ? event.weapon : ""}`;
  };
  const runs: Run[] = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last && keyOf(event) && keyOf(event) === keyOf(last[0])) last.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** A gunner may fire or swing a sidearm, so their sentences name the weapon. */
function runText(t: Translator, run: Run, cast: Cast): string {
  const [event] = run;
  const who = { actor: bold(t, cast.names[event.by]), foe: bold(t, cast.names[foeOf(event.by)]) };
  if (event.kind === "image") return t("brawls.deed.image", { ...who, count: run.length });
  if (event.kind === "relic")
    return relicDeedText(t, [event, ...run.slice(1).filter(isRelicAct)], cast.names);
  if (event.kind !== "swing") return otherText(t, event, who);
  const gunner = cast.fighters[event.by].weapon.kind === "gun";
  return run.length > 1
    ? swingsText(t, run as Swing[], who, gunner)
    : swingText(t, event, who, gunner, cast);
}

function isRise(event: FightEvent): boolean {
  return event.kind === "relic" && event.does === "rise";
}

/** The last moment that is worth a line of flavour has it under its own sentence. `turn` varies it. */
export function deedLines(
  t: Translator,
  events: readonly FightEvent[],
  cast: Cast,
  turn = 0,
): string[] {
  // A fall from which a relic raised the fighter was no kill.
  const moment = events.slice(events.findLastIndex(isRise) + 1).findLast(momentOf);
  const flavour = moment && flavourText(t, moment, cast, turn);
  return runsOf(events, cast).map((run) =>
    lines(runText(t, run, cast), moment && run.includes(moment) && small(flavour)),
  );
}

function isBlow({ kind }: FightEvent): boolean {
  return ["swing", "bash", "burst", "judgement"].includes(kind);
}

/** A seat's blows and relics in one line. With no blow, it tells what the relics did first, or dealt. */
function summedText(t: Translator, by: Seat, events: readonly FightEvent[], cast: Cast): string {
  const own = events.filter((event) => event.by === by);
  const [blows, acts] = [own.filter(isBlow), own.filter(isRelicAct)];
  const [lead] = [...acts.filter(({ does }) => does === "damage"), ...acts];
  if (blows.length === 0 && lead) {
    const alike = acts.filter((act) => act !== lead && act.does === lead.does);
    const others = acts.filter(({ does, relic }) => does !== lead.does && relic !== lead.relic);
    return withActedFaces(relicDeedText(t, [lead, ...alike], cast.names), others);
  }
  const [name, damage] = [bold(t, cast.names[by]), damageBy(by, [...blows, ...acts])];
  const missed =
    damage === 0 && blows.every((blow) => blow.kind === "swing" && blow.outcome === "miss");
  const text = missed ? t("brawls.dealsNone", { name }) : t("brawls.deals", { name, damage });
  return withActedFaces(text, acts);
}

/** The same in fewer lines: each fighter's blows and relics are one sum, and there is no flavour. */
export function briefDeedLines(t: Translator, events: readonly FightEvent[], cast: Cast): string[] {
  const summed = events.filter((event) => isBlow(event) || (isRelicAct(event) && !isRise(event)));
  return runsOf(events, cast).flatMap((run) => {
    const [event] = run;
    if (!summed.includes(event)) return runText(t, run, cast);
    const own = summed.filter(({ by }) => by === event.by);
    return (own.find(isBlow) ?? own[0]) === event ? summedText(t, event.by, summed, cast) : [];
  });
}

/** How a fight ended. Damage that only adds to a blow makes no sense alone, so the sum is told. */
export function lastDeedLine(
  t: Translator,
  events: readonly FightEvent[],
  cast: Cast,
  turn: number,
): string | undefined {
  const last = events.at(-1);
  const adds =
    last?.kind === "relic"
      ? "of" in last && last.of === "dealt"
      : last?.kind === "bash" || last?.kind === "burst";
  return last && adds
    ? summedText(t, last.by, events, cast)
    : deedLines(t, events, cast, turn).at(-1);
}

function damageOf(event: FightEvent): number {
  if (event.kind === "swing") return event.damage?.total ?? 0;
  if (event.kind === "acid" || event.kind === "bash" || event.kind === "burst")
    return event.roll.total;
  if (event.kind === "relic") return event.does === "damage" ? event.amount : 0;
  return "damage" in event ? event.damage : 0;
}

/** The damage that a seat's foe took. Healing is not taken off. */
export function damageBy(seat: Seat, events: readonly FightEvent[]): number {
  const dealer = ({ kind, by }: FightEvent): Seat => (kind === "acid" ? foeOf(by) : by);
  return sum(events.filter((event) => dealer(event) === seat).map(damageOf));
}

/** An entry as one line: an event's trace line, or what an award paid. */
export function entryLine(t: Translator, event: LoggedEvent, names: Pair<FighterName>): string {
  const shown = plainPair(t, names);
  if (event.kind !== "award") return trace(event, shown);
  const { by, honor, facts } = event;
  const line = t("brawls.defeats", { killer: shown[by], victim: shown[foeOf(by)], honor });
  const why = facts.duelLimit === undefined ? facts.unpaid : "duelLimit";
  return why ? `${line} (${t(`brawls.unpaid.${why}`)})` : line;
}

/** In open combat a gun is made ready by the clock. In a duel it takes its owner's turns. */
function gunText(t: Translator, waitMs: number, inDuel: boolean): string {
  const state = waitMs > RELOAD_MS ? "fouled" : "empty";
  return inDuel
    ? t(`brawls.gun.${state}InDuel`, { turns: Math.ceil(waitMs / ROUND_MS) })
    : t(`brawls.gun.${state}`, { wait: waitText(t, waitMs) });
}

/** What lies on a fighter besides wounds. */
export function conditionNotes(
  t: Translator,
  { fighter, condition }: Combatant,
  inDuel = false,
): Line[] {
  const { gun, magic } = condition;
  return [
    fighter.weapon.kind === "gun" && gun.waitMs > 0 && gunText(t, gun.waitMs, inDuel),
    magic?.shield && t("brawls.shielded"),
    magic?.images && t("brawls.images", { count: magic.images.count }),
    magic?.acid && t("brawls.burning"),
  ];
}
