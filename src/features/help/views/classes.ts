/** The pages on classes, builds and spells. */

import type { Translator } from "../../../core/chat/language.js";
import { className, itemName, traitText } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import { bullets, capitalized, lines, small, spanText } from "../../../core/chat/views/text.js";
import { WHOLE_AFTER_MS } from "../../../rules/brawl.js";
import {
  CLASS_NAMES,
  type ClassName,
  CLASSES as KINDS,
  swingsInTwoRounds,
} from "../../../rules/classes/index.js";
import { type Fighter, fighterOf, newSheet } from "../../../rules/fighter.js";
import { ITEMS } from "../../../rules/items.js";
import {
  casterOf,
  levelToLearn,
  SPELLS as SPELL_KINDS,
  SPELL_NAMES,
  type SpellName,
  saveAgainstSpells,
  spellSlots,
} from "../../../rules/magic/spells.js";
import type { Rules } from "../../../rules/options.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { BUILDS } from "../../../rules/scores.js";
import { BUILD_NAMES } from "../../characters/controls.js";
import { LEVELS, offenceOf } from "./attack.js";
import { signatureLine } from "./duels.js";
import { described, type Reader, type Topic, table } from "./topic.js";

/** With the class's own build, so that the hit points are those that a player will see. */
function at(rules: Rules, className: ClassName, level: number): Fighter {
  return fighterOf(newSheet({ className, level }), rules);
}

function classText(t: Translator, { settings, hero }: Reader, name: ClassName): string {
  const { weapon, build } = KINDS[name];
  const { level } = hero.character;
  const fighters = LEVELS.map((each) => at(settings, name, each));
  const rows = fighters
    .filter(({ level }) => level === 1 || level % 5 === 0)
    .map((each) => [
      each.level,
      each.maxHp,
      saveAgainstSpells(each),
      offenceOf(settings, name, each.level).value,
    ]);
  const rises = (figure: (fighter: Fighter) => number, from: number): Fighter[] =>
    fighters.filter((each, index) => {
      const before = fighters[index - 1];
      return figure(each) > (before ? figure(before) : from);
    });
  const needed = KINDS[name].traitWeapons;
  const figure = t(`rules.column.figure.${offenceOf(settings, name, 1).name}`);
  return lines(
    t("rules.class.trait", { trait: t(`names.trait.${name}`), level }),
    traitText(t, name, level),
    signatureLine(t, name, level),
    table([
      [t("rules.column.level"), t("rules.column.hp"), t("rules.column.save"), figure],
      ...rows,
    ]),
    small(
      needed &&
        t("rules.class.needs", {
          weapons: t.list(
            needed.map((each) => itemName(t, each)),
            "or",
          ),
        }),
      t("rules.class.start", { weapon: itemName(t, weapon), build: t(`names.build.${build}`) }),
      ...rises(swingsInTwoRounds, 2).map((each) =>
        t("rules.class.swings", { level: each.level, swings: swingsInTwoRounds(each) }),
      ),
      ...rises(spellSlots, 0).map((each) =>
        t("rules.class.slots", { level: each.level, slots: spellSlots(each) }),
      ),
    ),
  );
}

const TRAIT_WORDS: Readonly<Record<ClassName, readonly string[]>> = {
  fighter: ["shield bash", "bash"],
  ranger: ["twin blades", "second blade"],
  barbarian: ["rage"],
  cleric: ["grace", "judgement", "blunt weapon"],
  rogue: ["backstab", "dodge", "light weapon"],
  mage: ["spellcraft", "blur", "counterspell", "spark"],
};

function classTopic(name: ClassName): Topic {
  return {
    id: name,
    aliases: TRAIT_WORDS[name],
    title: (t) => capitalized(className(t, name)),
    about: (t) => t(`names.trait.${name}`),
    text: (t, reader) => classText(t, reader, name),
  };
}

function buildsText(t: Translator, { settings }: Reader): string {
  const rows = BUILD_NAMES.map((name) => {
    const { str, dex, con } = BUILDS[name];
    return [t(`names.build.${name}`), str, dex, con];
  });
  const scoresCount = RULESETS[settings.ruleset].strDamage(BUILDS.strong.str) > 0;
  return lines(
    t("rules.builds"),
    table([["", t("rules.column.str"), t("rules.column.dex"), t("rules.column.con")], ...rows]),
    bullets(t("rules.builds.str"), t("rules.builds.dex"), t("rules.builds.con")),
    small(t(scoresCount ? "rules.builds.duel" : "rules.builds.original")),
  );
}

const BUILDS_TOPIC: Topic = {
  ...described("builds"),
  aliases: [
    ...["build", "scores", "strength", "dexterity", "constitution", "str", "dex", "con"],
    ...Object.keys(BUILDS),
  ],
  text: buildsText,
};

function classesText(t: Translator, { settings }: Reader): string {
  const rows = CLASS_NAMES.map((name) => [
    className(t, name),
    at(settings, name, 1).maxHp,
    itemName(t, KINDS[name].weapon),
  ]);
  const headings = ["", t("rules.column.hp"), t("names.slot.weapon")];
  return lines(t("rules.classes"), table([headings, ...rows]));
}

export const CLASSES: Topic = {
  ...described("classes"),
  aliases: ["class", "character"],
  text: classesText,
  buttons: (t) => [go(t, "class")],
  menus: [{ placeholder: "class", topics: [...CLASS_NAMES.map(classTopic), BUILDS_TOPIC] }],
};

function spellTopic(name: SpellName): Topic {
  const { castingTime } = SPELL_KINDS[name];
  const learnt = (t: Translator): string =>
    t("rules.spell.learnt", { caster: className(t, casterOf(name)), level: levelToLearn(name) });
  return {
    id: name in ITEMS ? `${name} spell` : name,
    title(t) {
      const title = capitalized(t(`names.spell.${name}`));
      return name in ITEMS ? t("rules.spell.alsoAnItem", { name: title }) : title;
    },
    about: learnt,
    text: (t) =>
      lines(
        t(`names.spellDoes.${name}`),
        bullets(learnt(t), t("rules.spell.time", { time: castingTime })),
      ),
  };
}

export const SPELLS: Topic = {
  ...described("spells"),
  aliases: ["spell", "magic", "casting"],
  text: (t) =>
    lines(
      t("rules.spells"),
      bullets(
        t("rules.spells.slots", { time: spanText(t, WHOLE_AFTER_MS) }),
        t("rules.spells.armor"),
        t("rules.spells.duel"),
      ),
    ),
  menus: [{ placeholder: "spell", topics: SPELL_NAMES.map(spellTopic) }],
};
