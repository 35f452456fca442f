/** Whether gear is better than what it would replace, and by what figure. */

import { type Comparison, compare, styleOf, wearing } from "../../../rules/comparison.js";
import type { Loadout } from "../../../rules/duel/setup.js";
import type { Pair, Wear } from "../../../rules/fighter.js";
import { ITEMS, type Item } from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import { RULESETS } from "../../../rules/rulesets.js";
import type { WeaponStyle } from "../../../rules/weapons.js";
import type { Translator } from "../../chat/language.js";
import { capitalized, dotted } from "../../chat/views/text.js";
import type { Hero } from "../../people/hero.js";
import {
  type DefenceFigure,
  damageText,
  defenceFigures,
  defenceText,
  figuresText,
} from "./figures.js";
import { relicList } from "./pieces.js";

export function outfitOf({ sheet, condition }: Hero): Loadout {
  return { sheet, wear: condition.wear };
}

function figureChange(t: Translator, from: DefenceFigure, to: DefenceFigure): string {
  if (from.kind !== to.kind)
    return t("gear.arrow", { from: figuresText([from]), to: figuresText([to]) });
  return from.value === to.value
    ? ""
    : to.worded(t("gear.arrow", { from: from.value, to: to.value }));
}

/** "AC 10 → 3", and whichever other figures change, come or go. Nothing if none does. */
function defenceChange(t: Translator, { before, after }: Comparison, rules: Rules): string {
  const [from, to] = [defenceFigures(t, before, rules), defenceFigures(t, after, rules)];
  const gained = figuresText(to.filter((_, place) => !from[place]));
  // Armor whose plus catches up with the shield's does on every swing what that did on some.
  const caughtUp = after.fighter.armorPlus >= before.fighter.shieldPlus;
  const gone = from.filter((_, place) => !to[place]);
  const lost = figuresText(gone.filter((figure) => !(caughtUp && figure?.kind === "shieldWard")));
  return [
    ...from.map((figure, place) => figure && to[place] && figureChange(t, figure, to[place])),
    gained && t("gear.gaining", { figures: gained }),
    lost && t("gear.losing", { figures: lost }),
  ]
    .filter((change) => change)
    .join(", ");
}

function damageChange(t: Translator, { before, after }: Comparison, rules: Rules): string {
  const [from, to] = [damageText(before, rules), damageText(after, rules)];
  return from === to ? "" : t("gear.damageChange", { from, to });
}

/** Each way in which one weapon's style is better than another's, and by how much. */
function styleLeads(t: Translator, ours: WeaponStyle, theirs: WeaponStyle): string[] {
  const { favours } = ours;
  const matched = theirs.favours?.stance === favours?.stance ? (theirs.favours?.damage ?? 0) : 0;
  const amount = (favours?.damage ?? 0) - matched;
  const others = (["crushing", "poise", "focus"] as const).flatMap((part) => {
    const lead = Number(ours[part] ?? 0) - Number(theirs[part] ?? 0);
    return lead > 0 ? t(`gear.style.${part}`, { amount: lead }) : [];
  });
  if (!favours || amount <= 0) return others;
  const stance = t(`names.stance.${favours.stance}`);
  return [t("gear.style.favours", { amount, stance }), ...others];
}

/** What a change of weapon gains and loses in duels. Nothing if their styles are alike. */
function styleChange(t: Translator, { before, after }: Comparison): string {
  const [from, to] = [styleOf(before.fighter), styleOf(after.fighter)];
  const [gains, losses] = [t.list(styleLeads(t, to, from)), t.list(styleLeads(t, from, to))];
  if (gains && losses) return t("gear.style.swapped", { gains, losses });
  if (gains) return t("gear.style.gained", { gains });
  return losses && t("gear.style.lost", { losses });
}

function relicChange(t: Translator, { relics }: Comparison): string {
  const [gains, losses] = [relicList(t, relics.gained), relicList(t, relics.lost)];
  if (gains && losses) return t("loot.swapped", { gains, losses });
  return gains ? t("loot.gained", { gains }) : losses && t("loot.lost", { losses });
}

/** Whether the change has been made, or is only offered. */
type Tense = "now" | "would";

/** Damage a swing, to one decimal place, or to two if that is what tells them apart. */
function averages(
  { before, after }: Comparison,
  side: "dealt" | "taken",
): { was: number; now: number } {
  const [was, now] = [before[side].damagePerSwing, after[side].damagePerSwing];
  const places = was.toFixed(1) === now.toFixed(1) ? 2 : 1;
  return { was: Number(was.toFixed(places)), now: Number(now.toFixed(places)) };
}

function defenceLine(t: Translator, comparison: Comparison, rules: Rules, tense: Tense): string {
  const { before, after, defence } = comparison;
  const change = defenceChange(t, comparison, rules);
  if (defence === 0) return change && t("gear.change.sameDefence", { change });
  return RULESETS[rules.ruleset].soaks
    ? t(`gear.${tense}.taken`, { change, ...averages(comparison, "taken") })
    : t(`gear.${tense}.hit`, { change, was: before.taken.hit, now: after.taken.hit });
}

function attackLine(t: Translator, comparison: Comparison, rules: Rules, tense: Tense): string {
  const { after, attack, speed } = comparison;
  const change =
    damageChange(t, comparison, rules) || t("gear.damage", { dice: damageText(after, rules) });
  if (attack !== 0) return t(`gear.${tense}.dealt`, { change, ...averages(comparison, "dealt") });
  if (speed === 0) return "";
  return t(speed > 0 ? "gear.change.quicker" : "gear.change.slower", { change });
}

/** What a change of gear does: a sentence for defence and one for attack, where they differ. */
export function changeLines(
  t: Translator,
  [from, to]: Pair<Loadout>,
  rules: Rules,
  tense: Tense,
  { withStyle } = { withStyle: true },
): string[] {
  const comparison = compare(from, to, rules);
  const { after } = comparison;
  const changes = [defenceLine, attackLine].flatMap(
    (line) => line(t, comparison, rules, tense) || [],
  );
  const style = withStyle && styleChange(t, comparison);
  if (style) changes.push(`🤺 ${capitalized(style)}`);
  const relics = relicChange(t, comparison);
  if (relics) changes.push(capitalized(relics));
  if (changes.length > 0) return changes;
  return [
    t("gear.change.none", {
      defence: defenceText(t, after, rules),
      dice: damageText(after, rules),
    }),
  ];
}

/** "Better: AC 10 → 3", for an item in a list. */
export function verdictText(
  t: Translator,
  outfit: Loadout,
  item: Item & Partial<Wear>,
  rules: Rules,
): string {
  if (ITEMS[item.name].gun && !rules.firearms) return t("gear.verdict.firearmsOff");
  const comparison = compare(outfit, wearing(outfit, item), rules);
  const { overall, attack, defence, speed, switchesOff, switchesOn, after } = comparison;
  if (item.name === "shield" && !after.fighter.shield) return t("gear.verdict.noHand");
  const changes = dotted(
    damageChange(t, comparison, rules) ||
      (attack !== 0 && t(attack > 0 ? "gear.harder" : "gear.softer")),
    defenceChange(t, comparison, rules),
    attack === 0 && defence === 0 && speed !== 0 && t(speed > 0 ? "gear.quicker" : "gear.slower"),
    switchesOn && t("gear.switchesOn", { trait: t(`names.trait.${outfit.sheet.className}`) }),
    !switchesOff && styleChange(t, comparison),
    relicChange(t, comparison),
  );
  if (switchesOff) return dotted(t(`gear.flag.${switchesOff}`), changes);
  return changes ? t(`gear.verdict.${overall}`, { changes }) : t("gear.verdict.identical");
}
