/** What a fighter has on, and the numbers that come of it. */

import type { Hindrance } from "../../../rules/classes/class.js";
import { hindranceIn } from "../../../rules/comparison.js";
import { notation, signed, sum } from "../../../rules/dice.js";
import type { Fighter, Sheet, Weapon } from "../../../rules/fighter.js";
import { misfireRange } from "../../../rules/firearms.js";
import { CONSUMABLES, type ConsumableName } from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import { type Combatant, planSwing } from "../../../rules/plan.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { marksPerStep, soakDie } from "../../../rules/soak.js";
import { WEAPONS } from "../../../rules/weapons.js";
import type { Translator } from "../../chat/language.js";
import { itemName, itemText } from "../../chat/views/names.js";
import type { Hero } from "../../people/hero.js";

/** With the fighter's sheet, named gear goes by its name. */
export function weaponText(t: Translator, { weapon }: Fighter, sheet?: Sheet): string {
  const piece = sheet?.weapon === weapon.name ? sheet.pieces?.weapon : undefined;
  return itemText(t, { ...weapon, piece });
}

/** "plate +1 and shield", or "unarmored". */
export function armorText(t: Translator, fighter: Fighter, sheet?: Sheet): string {
  const { pieces = {} } = sheet ?? {};
  const { armor, armorPlus, shield, shieldPlus } = fighter;
  const worn = [
    ...(armor === "none"
      ? []
      : [itemText(t, { name: armor, plus: armorPlus, piece: pieces.armor })]),
    ...(shield ? [itemText(t, { name: "shield", plus: shieldPlus, piece: pieces.shield })] : []),
  ];
  return worn.length > 0 ? t.list(worn) : t("names.unarmored");
}

/** What a blow of the wielded weapon rolls here, with every bonus. A gun counts as loaded. */
export function damageText({ fighter, condition }: Combatant, rules: Rules): string {
  const ready = { fighter, condition: { ...condition, gun: { ...condition.gun, waitMs: 0 } } };
  const { dice, bonuses } = planSwing(ready, ready, rules);
  return notation({ ...dice, plus: dice.plus + sum(bonuses.map(({ value }) => value)) });
}

/** One figure of a defence. Two of a kind can share their words, as in "AC 10 → 3". */
export interface DefenceFigure {
  kind: string;
  value: string;
  worded(value: string): string;
}

/** What stops a blow, then what soaks it, then its magic. Each has its place, even if it is absent. */
export function defenceFigures(
  t: Translator,
  hero: Combatant,
  rules: Rules,
): (DefenceFigure | undefined)[] {
  const ruleset = RULESETS[rules.ruleset];
  const { name, value, ascending } = ruleset.defence(hero.fighter, rules);
  const soak = ruleset.soaks ? soakDie(hero.fighter, hero.condition.wear, rules) : undefined;
  const { ward, shieldWard = 0 } = planSwing(hero, hero, rules);
  const magic = (kind: "ward" | "shieldWard", plus: number): DefenceFigure | undefined =>
    plus > 0
      ? { kind, value: signed(plus), worded: (ward) => t(`gear.${kind}`, { ward }) }
      : undefined;
  return [
    {
      kind: name,
      value: ascending === undefined ? `${value}` : `${value} [${ascending}]`,
      worded: (value) => t(`names.figure.${name}`, { value }),
    },
    soak && {
      kind: soak.keep,
      value: notation({ count: soak.count, sides: soak.sides, plus: 0 }),
      worded: (dice) => t(`gear.soak.${soak.keep}`, { dice }),
    },
    magic("ward", ward),
    magic("shieldWard", shieldWard),
  ];
}

export function figuresText(figures: readonly (DefenceFigure | undefined)[]): string {
  return figures.flatMap((figure) => figure?.worded(figure.value) ?? []).join(", ");
}

export function defenceText(t: Translator, hero: Combatant, rules: Rules): string {
  return figuresText(defenceFigures(t, hero, rules));
}

function wearNote(t: Translator, { fighter, condition: { wear } }: Hero): string {
  const values = { item: itemName(t, fighter.armor), ...wear, most: marksPerStep(fighter, wear) };
  return values.most === 0 ? t("gear.note.ruined", values) : t("gear.note.battered", values);
}

const HINDRANCE_NOTES = {
  armor: "cannotCast",
  "no shield": "noShield",
  "no free hand": "noFreeHand",
  "no light weapon": "noLightWeapon",
  "no blunt weapon": "noBluntWeapon",
} as const;

/** The gear that a class's trait needs. */
export function hindranceNote(t: Translator, hindrance: Hindrance): string {
  return t(`gear.note.${HINDRANCE_NOTES[hindrance]}`);
}

/** What a player would not expect of the gear that they have on. */
export function gearNotes(t: Translator, hero: Hero, rules: Rules): string[] {
  const { gear, fighter, condition, sheet } = hero;
  const { wear, gun } = condition;
  const item = itemName(t, sheet.weapon);
  const hindrance = hindranceIn(sheet, rules);
  const upTo = misfireRange(gun, rules);
  const wears = RULESETS[rules.ruleset].soaks && rules.armorWear;
  return [
    gear.shield && !fighter.shield && t("gear.note.bothHands", { item }),
    WEAPONS[sheet.weapon].lock && !rules.firearms && t("gear.note.firearmsOff", { item }),
    // Every fighter begins without a shield, so that is no surprise.
    hindrance && hindrance !== "no shield" && hindranceNote(t, hindrance),
    wears && wear.marks + wear.stepsLost > 0 && wearNote(t, hero),
    fighter.weapon.kind === "gun" && upTo > 1 && t("gear.note.foul", { item, upTo }),
  ].flatMap((note) => note || []);
}

export function damageDice(weapon: Weapon, { ruleset }: Rules): string {
  return notation(weapon.kind === "gun" ? weapon.dice : RULESETS[ruleset].meleeDice(weapon));
}

export function effectText(t: Translator, name: ConsumableName): string {
  const { heals } = CONSUMABLES[name];
  return heals ? t("gear.heals", { dice: notation(heals) }) : t("gear.healsAll");
}
