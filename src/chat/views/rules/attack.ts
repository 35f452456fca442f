import { capitalized } from "../../../game/people/names.js";
import { HARNESSES } from "../../../rules/armor.js";
import { CLASS_NAMES, CLASSES, type ClassName, MAX_LEVEL } from "../../../rules/classes.js";
import type { Rules } from "../../../rules/options.js";
import { planSwing } from "../../../rules/plan.js";
import { attackRank } from "../../../rules/ranks.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { needOf } from "../../../rules/terms.js";
import { lines, oldFigure } from "../../old/text.js";
import { rowName } from "./armor.js";
import { bullets, type Reader, specimen, table } from "./page.js";

export const LEVELS: readonly number[] = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** A class for each training, since classes that share one attack alike. */
const TRAININGS = new Map(CLASS_NAMES.map((name) => [CLASSES[name].training, name]));

function offence(rules: Rules, className: ClassName, level: number): [name: string, value: string] {
  const text = oldFigure(
    RULESETS[rules.ruleset].offence(specimen({ className, level }, rules).fighter, rules),
  );
  const gap = text.lastIndexOf(" ");
  return [text.slice(0, gap), text.slice(gap + 1)];
}

function byLevel(rules: Rules): string {
  const bands: { from: number; to: number; values: string[] }[] = [];
  for (const level of LEVELS) {
    const values = [...TRAININGS.values()].map((name) => offence(rules, name, level)[1]);
    const last = bands.at(-1);
    if (last?.values.join() === values.join()) last.to = level;
    else bands.push({ from: level, to: level, values });
  }
  return table([
    ["level", ...TRAININGS.keys()],
    ...bands.map(({ from, to, values }) => [from === to ? from : `${from}-${to}`, ...values]),
  ]);
}

/** A column for each level at which a warrior gains a rank. Under `matrix` it is Attack Matrix 1. */
function byArmor(rules: Rules): string {
  const rank = (level: number): number => attackRank({ training: "warrior", level }, false);
  const levels = LEVELS.filter((level) => level === 1 || rank(level) > rank(level - 1));
  const wide = (cell: string | number): string => `${cell}`.padStart(3);
  return table([
    ["", ...levels.map((level) => wide(offence(rules, "fighter", level)[1]))],
    ...HARNESSES.map((harness) => [
      rowName(harness),
      ...levels.map((level) =>
        needOf(planSwing(specimen({ level }, rules), specimen(harness, rules), rules).terms),
      ),
    ]),
  ]);
}

export function attackPage({ settings, hero }: Reader): string {
  const ruleset = RULESETS[settings.ruleset];
  const [figure] = offence(settings, "fighter", 1);
  return lines(
    `### Attack · ${settings.ruleset}`,
    ruleset.summary,
    `**The d20 needed, by ${figure},** before scores and magic`,
    byArmor(settings),
    `**${capitalized(figure)} by level.** You have ${oldFigure(ruleset.offence(hero.fighter, settings))}.`,
    byLevel(settings),
    bullets(
      ruleset.naturals
        ? "A natural 20 always hits, and a natural 1 always misses."
        : "A natural 20 or 1 hits or misses like any other roll.",
      settings.critDamage && "A natural 20 that hits doubles the weapon's dice.",
      ruleset.soaks
        ? "A hit does at least 1 before soak, which can take it to 0."
        : "A hit does at least 1 damage.",
    ),
  );
}
