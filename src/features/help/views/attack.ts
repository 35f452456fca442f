/** The pages on the roll to hit. */

import type { Translator } from "../../../core/chat/language.js";
import { className, figureText } from "../../../core/chat/views/names.js";
import { bullets, lines, small } from "../../../core/chat/views/text.js";
import { HARNESSES } from "../../../rules/armor.js";
import { type ClassName, MAX_LEVEL } from "../../../rules/classes/index.js";
import { needOf } from "../../../rules/dice.js";
import type { Rules } from "../../../rules/options.js";
import { planSwing } from "../../../rules/plan.js";
import { attackRank, type Figure, RULESET_NAMES, RULESETS } from "../../../rules/rulesets.js";
import { rowName } from "./armor.js";
import { described, type Reader, specimen, type Topic, table } from "./topic.js";

export const LEVELS: readonly number[] = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** The classes that have a training of their own. The rest attack as a fighter does. */
const NOT_WARRIORS = ["cleric", "rogue", "mage"] as const;

export function offenceOf(rules: Rules, className: ClassName, level: number): Figure {
  return RULESETS[rules.ruleset].offence(specimen({ className, level }, rules).fighter, rules);
}

function yours(t: Translator, { settings, hero }: Reader): string {
  const figure = RULESETS[settings.ruleset].offence(hero.fighter, settings);
  return t("rules.attack.yours", { figure: figureText(t, figure) });
}

function byLevel(t: Translator, reader: Reader): string {
  const bands: { from: number; to: number; values: number[] }[] = [];
  for (const level of LEVELS) {
    const values = (["fighter", ...NOT_WARRIORS] as const).map(
      (name) => offenceOf(reader.settings, name, level).value,
    );
    const last = bands.at(-1);
    if (last?.values.join() === values.join()) last.to = level;
    else bands.push({ from: level, to: level, values });
  }
  const classes = NOT_WARRIORS.map((name) => className(t, name));
  return lines(
    yours(t, reader),
    table([
      [t("rules.column.level"), t("rules.column.warrior"), ...classes],
      ...bands.map(({ from, to, values }) => [from === to ? from : `${from}-${to}`, ...values]),
    ]),
  );
}

/** A column for each level at which a warrior gains a rank. Under `matrix` it is Attack Matrix 1. */
function byArmor(t: Translator, reader: Reader): string {
  const { settings: rules } = reader;
  const rank = (level: number): number => attackRank({ training: "warrior", level }, false);
  const levels = LEVELS.filter((level) => level === 1 || rank(level) > rank(level - 1));
  const first = offenceOf(rules, "fighter", 1);
  return lines(
    t("rules.attackTable.how"),
    table([
      [
        t(`rules.column.figure.${first.name}`),
        ...levels.map((level) => offenceOf(rules, "fighter", level).value),
      ],
      ...HARNESSES.map((harness) => [
        rowName(t, harness),
        ...levels.map((level) =>
          needOf(planSwing(specimen({ level }, rules), specimen(harness, rules), rules).terms),
        ),
      ]),
    ]),
    small(t("rules.attackTable.columns", { figure: figureText(t, first) })),
    yours(t, reader),
  );
}

function attackText(t: Translator, reader: Reader): string {
  const { ruleset, critDamage } = reader.settings;
  const { naturals, soaks } = RULESETS[ruleset];
  return lines(
    t("rules.attack.roll"),
    bullets(
      t(naturals ? "rules.attack.naturals" : "rules.attack.noNaturals"),
      t(soaks ? "rules.attack.leastWithSoak" : "rules.attack.least"),
      critDamage && t("rules.attack.crit"),
    ),
    t(`names.ruleset.${ruleset}`),
    yours(t, reader),
    small(t("rules.attack.warriors")),
  );
}

export const ATTACK: Topic = {
  ...described("attack"),
  aliases: [
    ...[
      "to hit",
      "swing",
      "damage",
      "need",
      "needed",
      "crit",
      "critical hit",
      "warrior",
      "ruleset",
    ],
    // These two are words of the glossary as well.
    ...RULESET_NAMES.filter((name) => name !== "thac0" && name !== "evasion"),
  ],
  text: attackText,
  menus: [
    {
      placeholder: "more",
      topics: [
        { ...described("attack table"), aliases: ["attack matrix"], text: byArmor },
        { ...described("attack by level"), aliases: ["ranks"], text: byLevel },
      ],
    },
  ],
};
