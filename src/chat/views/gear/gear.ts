import type { Outfitting } from "../../../game/gear/equip.js";
import type { Hero } from "../../../game/people/hero.js";
import { harnessName } from "../../../rules/armor.js";
import { notation, sum } from "../../../rules/dice.js";
import type { Fighter, Wear } from "../../../rules/fighter.js";
import { CLEANING_MS, misfireRange, RELOAD_MS } from "../../../rules/firearms.js";
import { ITEMS, type ItemName, itemLabel } from "../../../rules/items.js";
import { armorStopsCasting } from "../../../rules/magic/refusal.js";
import type { Rules } from "../../../rules/options.js";
import { planSwing } from "../../../rules/plan.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { marksPerStep, soakDie } from "../../../rules/soak.js";
import { WEAPONS } from "../../../rules/weapons.js";
import { bold, counted, lines, listed, oldFigure, waitText } from "../../old/text.js";

/** What a blow of the wielded weapon rolls here, with every bonus. A gun counts as loaded. */
export function damageText(hero: Hero, rules: Rules): string {
  const { fighter, condition } = hero;
  const ready = { fighter, condition: { ...condition, gun: { ...condition.gun, waitMs: 0 } } };
  const { dice, bonuses } = planSwing(ready, ready, rules);
  return notation({ ...dice, plus: dice.plus + sum(bonuses.map(({ value }) => value)) });
}

export function defenceText({ fighter, condition }: Hero, rules: Rules): string {
  const ruleset = RULESETS[rules.ruleset];
  const soak = ruleset.soaks ? soakDie(fighter, condition.wear, rules) : undefined;
  const ward = fighter.armorPlus > 0 ? `, ward ${fighter.armorPlus}` : "";
  return `${oldFigure(ruleset.defence(fighter, rules))}${soak ? `, soak ${soak.label}` : ""}${ward}`;
}

export function weaponLabel({ weapon }: Fighter): string {
  return itemLabel(weapon);
}

export function harnessLabel(fighter: Fighter): string {
  const { armor, armorPlus, shield, shieldPlus } = fighter;
  const worn = [
    ...(armor === "none" ? [] : [itemLabel({ name: armor, plus: armorPlus })]),
    ...(shield ? [itemLabel({ name: "shield", plus: shieldPlus })] : []),
  ];
  return worn.length > 0 ? listed(worn) : harnessName(fighter);
}

function wearText({ marks, stepsLost }: Wear, perStep: number): string {
  if (perStep === 0) return "it soaks nothing now";
  const lost = stepsLost > 0 ? `its soak is down ${counted(stepsLost, "step")}, and ` : "";
  return `${lost}it has ${marks} of the ${perStep} marks that cost a step`;
}

/** What a player would not expect of the gear that they have on. */
export function gearNotes(hero: Hero, rules: Rules): string[] {
  const { gear, fighter, condition, sheet } = hero;
  const { wear, gun } = condition;
  const notes: (string | false | undefined)[] = [
    gear.shield &&
      !fighter.shield &&
      `The shield is put away: the ${fighter.weapon.name} needs both hands.`,
    WEAPONS[sheet.weapon].lock &&
      !rules.firearms &&
      `The ${sheet.weapon} is put away while firearms are off.`,
    armorStopsCasting(fighter) && "A mage cannot cast in armor.",
    RULESETS[rules.ruleset].soaks &&
      rules.armorWear &&
      wear.marks + wear.stepsLost > 0 &&
      `The ${sheet.armor} is battered: ${wearText(wear, marksPerStep(fighter, wear))}. \`/repair\` mends it.`,
    fighter.weapon.kind === "gun" &&
      misfireRange(gun, rules) > 1 &&
      `The ${sheet.weapon} is foul and misfires on 1–${misfireRange(gun, rules)}. \`/repair\` cleans it.`,
  ];
  return notes.flatMap((note) => (note ? `-# ${note}` : []));
}

/** An item's figures under the rules in force, for a list. */
export function itemFigures(name: ItemName, hero: Hero, rules: Rules): string {
  const { slot } = ITEMS[name];
  const ruleset = RULESETS[rules.ruleset];
  if (name in WEAPONS) {
    const { dice, speed, lock, twoHanded } = WEAPONS[name as keyof typeof WEAPONS];
    const rolled = lock ? dice : ruleset.meleeDice({ name, kind: "melee", dice, speed, plus: 0 });
    return `${notation(rolled)}${twoHanded ? ", two hands" : ""}`;
  }
  const worn = slot === "armor" ? { armor: name as Hero["fighter"]["armor"] } : { shield: true };
  const condition = { ...hero.condition, wear: { marks: 0, stepsLost: 0 } };
  const fighter = { ...hero.fighter, ...worn, armorPlus: 0 };
  return defenceText({ ...hero, fighter, condition }, rules);
}

function deeds({ donned, doffed, bought, repaired, cleaned }: Outfitting): string {
  const named = (items: Outfitting["donned"]): string =>
    listed(items.map((item) => `**${itemLabel(item)}**`));
  const parts = [
    donned.length > 0 && `${bought.length > 0 ? "buys and equips" : "equips"} ${named(donned)}`,
    doffed.length > 0 && `puts away ${named(doffed)}`,
    repaired && `has the ${named([repaired])} repaired`,
    cleaned && `starts cleaning the ${named([cleaned])}, which takes ${waitText(CLEANING_MS)}`,
  ];
  return listed(parts.flatMap((part) => part || []));
}

export function outfittingText(outfitting: Outfitting, rules: Rules): string {
  const { before, after, cost } = outfitting;
  const change = (figure: (hero: Hero, rules: Rules) => string, label: string): string | false =>
    figure(before, rules) !== figure(after, rules) &&
    `${label}${figure(before, rules)} → **${figure(after, rules)}**`;
  const changes = lines(change(defenceText, "🛡️ "), change(damageText, "⚔️ damage "));
  return lines(
    `${bold(after.character.name)} ${deeds(outfitting)}.`,
    changes || `Still ${defenceText(after, rules)}, damage ${damageText(after, rules)}.`,
    `💰 ${cost > 0 ? `Cost ${cost} gp` : "No cost"} · ${after.character.gold} gp left`,
    outfitting.donned.some(({ name }) => ITEMS[name].gun) &&
      `-# A gun ignores armor, its dice explode, and it takes ${waitText(RELOAD_MS)} to reload.`,
    after.member.matchId !== null && "-# Your duel goes on with the gear that you began it in.",
    ...gearNotes(after, rules),
  );
}
