/** Whether one set of gear is better than another, measured against a new character. */

import type { Style } from "./duel/styles.js";
import { STYLES } from "./duel/styles.js";
import { CLASS_TRAITS, type Hindrance } from "./duel/traits.js";
import type { Fighter } from "./fighter.js";
import { fighterOf, freshCondition, type Sheet, type Wear } from "./fighter.js";
import { ITEMS, type Item } from "./items.js";
import { spellSlots } from "./magic/spells.js";
import { type SwingOdds, swingOdds } from "./odds/swing-odds.js";
import type { Rules } from "./options.js";
import { type Combatant, planSwing } from "./plan.js";
import { newSheet } from "./sheet.js";
import type { WeaponName } from "./weapons.js";

/** A character in its gear. Without `wear`, the armor is as new. */
export interface Outfit {
  sheet: Sheet;
  wear?: Wear;
}

/** An outfit, and how it does against a starter. A gun counts as clean and loaded. */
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
  /** By those three alone, as in open combat. */
  verdict: Verdict;
  /** With the weapon's style and the class's trait, which count in duels. */
  overall: Verdict;
  /** Why the class's trait would stop working, if it works now. */
  switchesOff: Hindrance | undefined;
  /** Whether the trait would start to work. */
  switchesOn: boolean;
}

/** Smaller differences come from rounding. */
const TOLERANCE = 1e-9;

export function wearing(outfit: Outfit, item: Item & Partial<Wear>): Outfit {
  const { name, plus, marks = 0, stepsLost = 0 } = item;
  const { slot } = ITEMS[name];
  const sheet = { ...outfit.sheet };
  if (slot === "weapon") Object.assign(sheet, { weapon: name, weaponPlus: plus });
  if (slot === "armor") Object.assign(sheet, { armor: name, armorPlus: plus });
  if (slot === "shield") Object.assign(sheet, { shield: true, shieldPlus: plus });
  return { sheet, wear: slot === "armor" ? { marks, stepsLost } : outfit.wear };
}

export function combatantIn({ sheet, wear }: Outfit, rules: Rules): Combatant {
  const fighter = fighterOf(sheet, rules);
  const fresh = freshCondition(fighter);
  return { fighter, condition: { ...fresh, wear: wear ?? fresh.wear } };
}

function measure(outfit: Outfit, rules: Rules): Measured {
  const [self, starter] = [combatantIn(outfit, rules), combatantIn({ sheet: newSheet() }, rules)];
  return {
    ...self,
    dealt: swingOdds(planSwing(self, starter, rules), rules),
    taken: swingOdds(planSwing(starter, self, rules), rules),
  };
}

function gain(difference: number): number {
  return Math.abs(difference) < TOLERANCE ? 0 : Math.sign(difference);
}

/** The style of the weapon in hand, less a focus for one who has no spells to put through it. */
export function styleOf(fighter: Fighter): Style {
  const style = STYLES[fighter.weapon.name as WeaponName] ?? {};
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
  return CLASS_TRAITS[sheet.className].hindrance?.(fighterOf(sheet, rules));
}

/** What stops the class's trait in `to`, if nothing does in `from`. */
export function switchedOff(from: Sheet, to: Sheet, rules: Rules): Hindrance | undefined {
  return hindranceIn(from, rules) ? undefined : hindranceIn(to, rules);
}

export function compare(from: Outfit, to: Outfit, rules: Rules): Comparison {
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
  const overall = verdictOf([attack, defence, trait, ...style], speed);
  return { before, after, attack, defence, speed, verdict, overall, switchesOff, switchesOn };
}
