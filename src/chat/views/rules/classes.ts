import { capitalized } from "../../../game/people/names.js";
import { spanText } from "../../../game/time.js";
import { CLASS_NAMES, CLASSES, type ClassName, MAX_LEVEL } from "../../../rules/classes.js";
import { swingsInTwoRounds } from "../../../rules/duel/traits.js";
import type { Fighter } from "../../../rules/fighter.js";
import { WHOLE_AFTER_MS } from "../../../rules/health.js";
import {
  levelToLearn,
  SPELL_NAMES,
  SPELLS,
  type SpellName,
  saveAgainstSpells,
  spellSlots,
} from "../../../rules/magic/spells.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { BUILDS } from "../../../rules/scores.js";
import { counted, lines, listed, oldFigure, oldTrait } from "../../old/text.js";
import { LEVELS } from "./attack.js";
import { bullets, type Reader, specimen, table } from "./page.js";

function at({ settings }: Reader, className: ClassName, level: number): Fighter {
  return specimen({ className, level }, settings).fighter;
}

export function classesPage(reader: Reader): string {
  const rows = CLASS_NAMES.map((name) => [
    name,
    ...[1, MAX_LEVEL].map((level) => at(reader, name, level).maxHp),
    CLASSES[name].weapon,
  ]);
  const builds = Object.entries(BUILDS).map(([name, { str, dex, con }]) => [name, str, dex, con]);
  const traits = CLASS_NAMES.map((name) => `${name}: ${oldTrait(name).name}`);
  return lines(
    "### Classes",
    table([["", "hp", `at ${MAX_LEVEL}`, "weapon"], ...rows]),
    "**Builds.** Scores are chosen, never rolled.",
    table([["", "Str", "Dex", "Con"], ...builds]),
    "**Each has a trait in duels.** `/rules mage` has the whole of a class.",
    bullets(...traits),
  );
}

function slotsText(reader: Reader, className: ClassName): string {
  const slots = (level: number): number => spellSlots(at(reader, className, level));
  const later = LEVELS.filter((level) => level > 1 && slots(level) > slots(level - 1));
  const gains = later.map((level) => `${slots(level)} from level ${level}`);
  return `A ${className} has ${listed([counted(slots(1), "spell slot"), ...gains])}.`;
}

export function classPage(reader: Reader, className: ClassName): string {
  const { settings, hero } = reader;
  const { hitDie, weapon, build } = CLASSES[className];
  const trait = oldTrait(className);
  const { level } = hero.character;
  const rows = LEVELS.filter((each) => each === 1 || each % 5 === 0).map((each) => {
    const fighter = at(reader, className, each);
    const offence = oldFigure(RULESETS[settings.ruleset].offence(fighter, settings));
    return [each, fighter.maxHp, saveAgainstSpells(fighter), offence];
  });
  const swings = (each: number): number => swingsInTwoRounds(at(reader, className, each));
  const quicker = LEVELS.filter((each) => each > 1 && swings(each) > swings(each - 1)).map(
    (each) => `${swings(each)} from level ${each}`,
  );
  return lines(
    `### ${capitalized(className)}`,
    `Hit die d${hitDie}. Starts with a ${weapon}, and the ${build} build unless you choose another.`,
    table([["level", "hp", "save", "attack"], ...rows]),
    bullets(
      `**${trait.name},** in duels, at level ${level}: ${trait.summary(level)}`,
      quicker.length > 0 && `Swings in two rounds of a duel: ${listed(quicker)}.`,
      spellSlots(at(reader, className, MAX_LEVEL)) > 0 &&
        `${slotsText(reader, className)} See \`/rules spells\`.`,
    ),
  );
}

function spellText(name: SpellName): string {
  const { caster, castingTime, summary } = SPELLS[name];
  return `${caster} level ${levelToLearn(name)}, casting time ${castingTime}. ${summary}`;
}

export function spellPage(name: SpellName): string {
  return lines(`### ${capitalized(name)}`, capitalized(spellText(name)), "-# See `/rules spells`.");
}

export function spellsPage(reader: Reader): string {
  const casters = new Set(SPELL_NAMES.map((name) => SPELLS[name].caster));
  return lines(
    "### Spells",
    bullets(...SPELL_NAMES.map((name) => `**${name}:** ${spellText(name)}`)),
    "**Casting** takes the place of a swing: in a duel, or with the `spell` option of `/attack`.",
    bullets(
      ...[...casters].map((caster) => slotsText(reader, caster)),
      `A slot casts any spell you know. Slots return after ${spanText(WHOLE_AFTER_MS)} without a fight, and are full for each duel.`,
      "A mage cannot cast in armor. In a duel, a caster who is hurt first loses the spell.",
    ),
  );
}
