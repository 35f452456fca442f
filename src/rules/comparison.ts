/** Whether one set of gear is better than another. */

import type { Hindrance } from "./classes/class.js";
import { CLASSES } from "./classes/index.js";
import type { Loadout } from "./duel/setup.js";
import {
  type Fighter,
  fighterOf,
  freshCondition,
  newSheet,
  type Sheet,
  type Wear,
} from "./fighter.js";
import { ITEMS, type Item } from "./items.js";
import { relicsOn } from "./loot/collection.js";
import { spellSlots } from "./magic/spells.js";
import { type SwingOdds, swingOdds } from "./odds/swing-odds.js";
import type { Rules } from "./options.js";
import { type Combatant, planSwing } from "./plan.js";
import { gainOf } from "./relics/clauses.js";
import type { HeldRelic, RelicName } from "./relics/index.js";
import { WEAPON_STYLES, type WeaponName, type WeaponStyle } from "./weapons.js";

/** A loadout, and how it does against a new character. A gun counts as clean and loaded. */
export interface Measured extends Combatant {
  dealt: SwingOdds;
  taken: SwingOdds;
}

/** `mixed` gains in one way and loses in another. */
export type Verdict = "better" | "worse" | "same" | "mixed";

export interface Comparison {
  before: Measured;
  after: Measured;
  /** Each is 1 for a gain, -1 for a loss and 0 for no change. */
  attack: number;
  defence: number;
  /** Of the weapon, where initiative counts it. It decides only between gear that is otherwise equal. */
  speed: number;
  /** From attack, defence and speed, which is all that counts in open combat. */
  verdict: Verdict;
  /** With the weapon's style, the class's trait and any relics, which count in duels. */
  overall: Verdict;
  /** Why the class's trait would stop working, if it works now. */
  switchesOff: Hindrance | undefined;
  /** Whether the trait would start to work. */
  switchesOn: boolean;
  relics: { gained: RelicName[]; lost: RelicName[] };
}

/** Smaller differences come from rounding. */
const TOLERANCE = 1e-9;

export function wearing(loadout: Loadout, item: Item & Partial<Wear>): Loadout {
  const { name, plus, piece, marks = 0, stepsLost = 0 } = item;
  const { slot } = ITEMS[name];
  const sheet = { ...loadout.sheet };
  if (slot === "weapon") Object.assign(sheet, { weapon: name, weaponPlus: plus });
  if (slot === "armor") Object.assign(sheet, { armor: name, armorPlus: plus });
  if (slot === "shield") Object.assign(sheet, { shield: true, shieldPlus: plus });
  if (slot && (piece || sheet.pieces))
    sheet.pieces = { ...sheet.pieces, [slot]: piece ?? undefined };
  return { sheet, wear: slot === "armor" ? { marks, stepsLost } : loadout.wear };
}

export function combatantIn({ sheet, wear }: Loadout, rules: Rules): Combatant {
  const fighter = fighterOf(sheet, rules);
  const fresh = freshCondition(fighter);
  return { fighter, condition: { ...fresh, wear: wear ?? fresh.wear } };
}

export function measure(loadout: Loadout, rules: Rules): Measured {
  const [self, starter] = [combatantIn(loadout, rules), combatantIn({ sheet: newSheet() }, rules)];
  return {
    ...self,
    dealt: swingOdds(planSwing(self, starter, rules), rules),
    taken: swingOdds(planSwing(starter, self, rules), rules),
  };
}

function gain(difference: number): number {
  return Math.abs(difference) < TOLERANCE ? 0 : Math.sign(difference);
}

/** The style of the weapon in hand. Its focus counts as 0 for a fighter with no spells. */
export function styleOf(fighter: Fighter): WeaponStyle {
  const style = WEAPON_STYLES[fighter.weapon.name as WeaponName] ?? {};
  return spellSlots(fighter) > 0 ? style : { ...style, focus: 0 };
}

/** More is better in each. A favoured stance is worth as much whichever it is. */
function styleFigures(fighter: Fighter): number[] {
  const { poise = 0, favours, crushing = false, focus = 0 } = styleOf(fighter);
  return [poise, favours?.damage ?? 0, Number(crushing), focus];
}

function verdictOf(gains: readonly number[], speed: number): Verdict {
  if (gains.includes(1) && gains.includes(-1)) return "mixed";
  const overall = gains.find((each) => each !== 0) ?? speed;
  if (overall === 0) return "same";
  return overall > 0 ? "better" : "worse";
}

export function hindranceIn(sheet: Sheet, rules: Rules): Hindrance | undefined {
  return CLASSES[sheet.className].hindrance?.(fighterOf(sheet, rules));
}

/** What stops the class's trait in `to`, if nothing does in `from`. */
export function switchedOff(from: Sheet, to: Sheet, rules: Rules): Hindrance | undefined {
  return hindranceIn(from, rules) ? undefined : hindranceIn(to, rules);
}

/** The relics of which `others` has none as strong. */
function unmatched(relics: readonly HeldRelic[], others: readonly HeldRelic[]): RelicName[] {
  const isMatched = ({ name, clauses }: HeldRelic): boolean =>
    others.some((other) => other.name === name && gainOf(other.clauses) >= gainOf(clauses));
  return relics.filter((relic) => !isMatched(relic)).map(({ name }) => name);
}

export function compare(from: Loadout, to: Loadout, rules: Rules): Comparison {
  const [before, after] = [measure(from, rules), measure(to, rules)];
  const attack = gain(after.dealt.damagePerSwing - before.dealt.damagePerSwing);
  const defence = gain(before.taken.damagePerSwing - after.taken.damagePerSwing);
  const quickerBy = before.fighter.weapon.speed - after.fighter.weapon.speed;
  const speed = rules.initiative === "count-up" ? gain(quickerBy) : 0;
  const verdict = verdictOf([attack, defence], speed);
  const switchesOff = switchedOff(from.sheet, to.sheet, rules);
  const switchesOn = switchedOff(to.sheet, from.sheet, rules) !== undefined;
  const had = styleFigures(before.fighter);
  const style = styleFigures(after.fighter).map((figure, index) =>
    gain(figure - (had[index] ?? 0)),
  );
  const trait = switchesOff ? -1 : Number(switchesOn);
  const [held, holds] = [relicsOn(from.sheet, rules), relicsOn(to.sheet, rules)];
  const relics = {
    gained: unmatched(holds, held),
    lost: unmatched(held, holds),
  };
  const effects = [gain(relics.gained.length), gain(-relics.lost.length)];
  const overall = verdictOf([attack, defence, trait, ...style, ...effects], speed);
  return {
    before,
    after,
    attack,
    defence,
    speed,
    verdict,
    overall,
    switchesOff,
    switchesOn,
    relics,
  };
}
