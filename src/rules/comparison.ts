/** Whether one set of gear is better than another, measured against a new character. */
import { CLASS_TRAITS, type Hindrance } from "./duel/traits.js";
import { fighterOf, freshCondition, type Sheet, type Wear } from "./fighter.js";
import { ITEMS, type Item } from "./items.js";
import { type SwingOdds, swingOdds } from "./odds/swing-odds.js";
import type { Rules } from "./options.js";
import { type Combatant, planSwing } from "./plan.js";
import { newSheet } from "./sheet.js";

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

/** `mixed` gains in attack and loses in defence, or the reverse. */
export type Verdict = "better" | "worse" | "same" | "mixed";

export interface Comparison {
  before: Measured;
  after: Measured;
  /** Each is 1 for a gain, -1 for a loss and 0 for no change. */
  attack: number;
  defence: number;
  /** Of the weapon, where initiative counts it. It decides only between gear that is otherwise equal. */
  speed: number;
  verdict: Verdict;
  /** Why the class's trait would stop working, if it works now. */
  switchesOff: Hindrance | undefined;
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

function verdictOf(attack: number, defence: number, speed: number): Verdict {
  if (attack * defence < 0) return "mixed";
  const overall = attack || defence || speed;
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
  const verdict = verdictOf(attack, defence, speed);
  const switchesOff = switchedOff(from.sheet, to.sheet, rules);
  return { before, after, attack, defence, speed, verdict, switchesOff };
}
