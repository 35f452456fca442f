/** The pages on signature moves, techniques, and what gear and builds add in a duel. */

import type { Translator } from "../../../core/chat/language.js";
import { className, itemName } from "../../../core/chat/views/names.js";
import { bullets, lines, small } from "../../../core/chat/views/text.js";
import { moveName, STANCE_EMOJI, signatureText } from "../../../core/matches/views/words.js";
import { ARMORS, type ArmorName } from "../../../rules/armor.js";
import {
  CLASS_NAMES,
  CLASSES,
  type ClassName,
  SIGNATURE_STANCES,
  signatureOf,
} from "../../../rules/classes/index.js";
import { signed } from "../../../rules/dice.js";
import { buildBonuses, NOVICE_LEVEL, paddingOf } from "../../../rules/duel/setup.js";
import { READ_RULES } from "../../../rules/duel/stances.js";
import {
  TECHNIQUE_CHOICES,
  TECHNIQUES,
  type TechniqueName,
} from "../../../rules/duel/techniques.js";
import type { Rules } from "../../../rules/options.js";
import { BUILDS, type Build } from "../../../rules/scores.js";
import { WEAPON_STYLES, type WeaponStyle } from "../../../rules/weapons.js";
import { BUILD_NAMES } from "../../characters/controls.js";
import { techniqueName } from "../../characters/views/techniques.js";
import { LEVELS } from "./attack.js";
import { type IdsWith, specimen, type Topic, type TopicMenu, table, titled } from "./topic.js";

/** "⚔️ Cleave", and what it does at this level. */
export function signatureLine(t: Translator, name: ClassName, level: number): string {
  const signature = signatureOf(name, level);
  const emoji = STANCE_EMOJI[SIGNATURE_STANCES[signature.name]];
  const title = t("rules.class.signature", { emoji, move: moveName(t, signature.name) });
  return `${title} ${signatureText(t, signature)}`;
}

/** A line for level 1, and for each level at which the move grows. */
function growthLines(t: Translator, name: ClassName): string[] {
  const at = (level: number): string => signatureText(t, signatureOf(name, level));
  return LEVELS.filter((level) => level === 1 || at(level) !== at(level - 1)).map(
    (level) => `${t("rules.signature.from", { level })} ${at(level)}`,
  );
}

function signatureTopic(name: ClassName): Topic {
  const move = signatureOf(name, 1).name;
  const whose = (t: Translator): string =>
    t("rules.signature.whose", { className: className(t, name) });
  return {
    id: move,
    title: (t) => moveName(t, move),
    about: whose,
    text: (t) =>
      lines(whose(t), bullets(...growthLines(t, name)), small(t("rules.signature.risk"))),
  };
}

export const SIGNATURE_MOVES: Topic = {
  ...titled("signature move"),
  aliases: ["signature", "signatures", "signature moves"],
  text: (t) => lines(t("rules.signatures"), t("rules.signature.risk")),
  menus: [{ placeholder: "signature", topics: CLASS_NAMES.map(signatureTopic) }],
};

function techniqueTopic(name: TechniqueName, other: TechniqueName, level: number): Topic {
  return {
    id: name,
    title: (t) => techniqueName(t, name),
    about: (t) => t("rules.monster.level", { level }),
    text: (t) =>
      lines(
        t(`names.techniqueDoes.${name}`),
        TECHNIQUES[name].addsPoise && t("rules.technique.poise", READ_RULES),
        small(t("rules.technique.learnt", { level, other: techniqueName(t, other) })),
      ),
  };
}

export const TECHNIQUE_MENU: TopicMenu = {
  placeholder: "technique",
  topics: TECHNIQUE_CHOICES.flatMap(({ level, options: [first, second] }) => [
    techniqueTopic(first, second, level),
    techniqueTopic(second, first, level),
  ]),
};

/** The page of a bonus that weapons give, with a row for each weapon for which `cells` gives any. */
function weaponBonus(
  id: IdsWith<"title">,
  about: (t: Translator) => string,
  cells: (style: WeaponStyle, t: Translator) => string[] | undefined,
): Topic {
  const text = (t: Translator): string => {
    const rows = Object.entries(WEAPON_STYLES).flatMap(([name, style]) => {
      const found = cells(style, t);
      return found ? [[itemName(t, name), ...found]] : [];
    });
    return lines(about(t), rows.length > 0 && table(rows));
  };
  return { ...titled(id), text };
}

/** Each armor, at each level where it gains. */
function paddingText(t: Translator): string {
  const suits = (Object.keys(ARMORS) as ArmorName[]).filter((armor) => armor !== "none");
  const at = (level: number): number[] =>
    suits.map((armor) => paddingOf({ armor, shield: false, level }));
  const rows = LEVELS.filter((level) => level === 1 || `${at(level)}` !== `${at(level - 1)}`);
  const fromShield = (level: number): number =>
    paddingOf({ armor: "plate", shield: true, level }) -
    paddingOf({ armor: "plate", shield: false, level });
  const level = LEVELS.find(fromShield);
  const novices = CLASS_NAMES.flatMap((name) => {
    const { novicePadding } = CLASSES[name];
    return novicePadding ? `${className(t, name)} ${novicePadding}` : [];
  });
  return lines(
    t("rules.padding"),
    table([
      [t("rules.column.level"), ...suits.map((armor) => itemName(t, armor))],
      ...rows.map((each) => [each, ...at(each)]),
    ]),
    level !== undefined && t("rules.paddingShield", { level, padding: fromShield(level) }),
    t("rules.paddingNovice", { level: NOVICE_LEVEL, classes: t.list(novices, "and") }),
  );
}

/** The builds that have the bonus, at each level where one of them gains. */
function buildTable(t: Translator, rules: Rules, bonus: "might" | "nimbleness"): string {
  const at = (build: Build, level: number): number =>
    buildBonuses(specimen({ level, scores: BUILDS[build] }, rules).fighter, rules)[bonus];
  const builds = BUILD_NAMES.filter((build) => LEVELS.some((level) => at(build, level) > 0));
  if (builds.length === 0) return t("rules.builds.original");
  const rows = LEVELS.filter((level) =>
    builds.some((build) => at(build, level) !== (level > 1 ? at(build, level - 1) : 0)),
  ).map((level) => [level, ...builds.map((build) => at(build, level))]);
  const headings = [t("rules.column.level"), ...builds.map((build) => t(`names.build.${build}`))];
  return table([headings, ...rows]);
}

const BONUSES: readonly Topic[] = [
  {
    ...weaponBonus(
      "poise",
      (t) => t("rules.poise", READ_RULES),
      ({ poise }) => (poise ? [signed(poise)] : undefined),
    ),
    aliases: ["tie-break", "tie-breaks"],
  },
  weaponBonus(
    "favoured stance",
    (t) => t("rules.favoured"),
    ({ favours }, t) => favours && [moveName(t, favours.stance), signed(favours.damage)],
  ),
  { ...titled("padding"), text: paddingText },
  weaponBonus(
    "crushing",
    (t) => t("rules.crushing"),
    ({ crushing }) => (crushing ? [] : undefined),
  ),
  {
    ...weaponBonus(
      "focus",
      (t) => t("rules.focus"),
      ({ focus }) => (focus ? [signed(focus)] : undefined),
    ),
    aliases: ["spell power"],
  },
  {
    ...titled("might"),
    text: (t, { settings }) => lines(t("rules.might"), buildTable(t, settings, "might")),
  },
  {
    ...titled("nimbleness"),
    aliases: ["nimble"],
    text: (t, { settings }) => lines(t("rules.nimbleness"), buildTable(t, settings, "nimbleness")),
  },
];

export const DUEL_BONUSES: Topic = {
  ...titled("duel bonuses"),
  aliases: ["weapon style", "weapon styles"],
  text: (t) => t("rules.duelBonuses"),
  menus: [{ placeholder: "bonus", topics: BONUSES }],
};
