import { notation, signed, sum } from "../../../rules/dice.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import type { Factor } from "../../../rules/plan.js";
import { RULESETS, type RulesetName } from "../../../rules/rulesets/index.js";
import type { SoakRoll } from "../../../rules/soak.js";
import type { Damage, Swing } from "../../../rules/swing.js";
import { bold, lines, listed } from "../../old/text.js";

/** The terms that the engine adds to any ruleset's own. */
const TERMS: Readonly<Record<string, string>> = {
  ward: "the target's magic armor or shield",
  magic: "the attacker's magic weapon",
  gap: "the edge found a gap, which cancels armor and shield",
  feint: "the attacker's Feint had the edge",
  parry: "the target's Parry had the edge",
  cover: "the target's Parry counts as cover at range",
  shield: "the target's shield spell",
  blur: "the target is a mage with the edge, and blurs",
};

const FACTORS: Readonly<Record<string, string>> = {
  str: "Strength",
  magic: "the magic weapon",
  burn: "the burn at point blank",
  crit: "a natural 20",
  strike: "a Strike with the edge",
  backstab: "a rogue's backstab",
  rage: "a barbarian's rage",
  dodge: "the target's dodge, as a rogue with the edge",
  spellcraft: "a mage's spellcraft",
  grace: "a cleric's grace",
};

export function bonusText({ name, value }: Factor): string {
  return `- ${signed(value)} for ${FACTORS[name] ?? name}`;
}

type Attack = Omit<Swing, "kind" | "by" | "weapon" | "damage" | "hp">;

function needText({ terms, need, misfireUpTo }: Attack, ruleset: RulesetName): string {
  const { glossary } = RULESETS[ruleset];
  const rows = terms.map(({ name, sign, value }, index) => {
    const step = index === 0 ? "start at" : sign < 0 ? "take off" : "add";
    return `- ${step} ${value}: ${glossary[name] ?? TERMS[name] ?? name}`;
  });
  const gun = misfireUpTo === undefined ? "" : " A gun ignores armor and shield.";
  return lines(`**It needed ${need} or more on a d20.**${gun}`, ...rows);
}

function rollText({ d20, need, outcome, misfireUpTo }: Attack): string {
  const shown = `**The d20 showed ${d20}:**`;
  if (outcome === "misfire") {
    return `${shown} a misfire, as any roll up to ${misfireUpTo} was. The gun takes ten rounds to clean.`;
  }
  if (outcome === "hang fire") {
    return `${shown} the gun hung fire. There was no shot, and it fails more often until it is cleaned.`;
  }
  if (outcome === "hit") {
    return `${shown} ${d20 < need ? "a natural 20 always hits" : "enough for a hit"}.`;
  }
  return `${shown} ${d20 >= need ? "a natural 1 always misses" : `${need - d20} short, so a miss`}.`;
}

function soakText({ die, faces, value }: SoakRoll): string {
  const kept = die.keep === "all" ? "" : `, keeping the ${die.keep},`;
  const dice = notation({ ...die, plus: 0 });
  return `- against this blow, the armor's ${dice} showed ${listed(faces.map(String))}${kept} and soaked ${value}`;
}

function damageText(
  { dice, faces, multipliers, bonuses, soak, marked, total }: Damage,
  weapon: string,
): string {
  const scaled = multipliers.reduce((blow, { value }) => blow * value, sum(faces) + dice.plus);
  const blow = scaled + sum(bonuses.map(({ value }) => value));
  const exploded = faces.length > dice.count ? " (an 8, 10 or 12 rolls again)" : "";
  const fixed = dice.plus === 0 ? "" : `, ${signed(dice.plus)}`;
  return lines(
    `**It did ${total} damage.**`,
    `- ${notation(dice)} for the ${weapon} showed ${listed(faces.map(String))}${exploded}${fixed}`,
    ...multipliers.map(({ name, value }) => `- ×${value} for ${FACTORS[name] ?? name}`),
    ...bonuses.map(bonusText),
    blow < 1 && "- a hit always does at least 1",
    soak && soakText(soak),
    marked && `- the blow ${marked.marks > 0 ? "marked the armor" : "wore the armor down a step"}`,
  );
}

/** A roll to hit, of a weapon or a spell. */
export function explainAttack(attack: Attack, ruleset: RulesetName): string {
  const { shieldD3 } = attack;
  return lines(
    shieldD3 !== undefined &&
      `The magic shield counts on a 1 on a d3. It showed ${shieldD3}, so it ${shieldD3 === 1 ? "did" : "did not"}.`,
    needText(attack, ruleset),
    rollText(attack),
  );
}

export function changeText(name: string | null, hp: Pair<number>): string {
  return `${bold(name)} went from ${hp[0]} to ${hp[1]} hit points.`;
}

/** A swing in plain words, die by die. */
export function explainSwing(
  swing: Swing,
  names: Pair<string | null>,
  ruleset: RulesetName,
): string {
  const { by, damage, weapon, hp } = swing;
  return lines(
    explainAttack(swing, ruleset),
    damage && damageText(damage, weapon),
    damage && changeText(names[foeOf(by)], hp),
  );
}
