import type { Hero } from "../../../game/people/hero.js";
import type { Situation } from "../../../game/scene.js";
import { traitsOf } from "../../../rules/duel/traits.js";
import { slotsLeft } from "../../../rules/magic/refusal.js";
import { spellSlots, spellsKnown } from "../../../rules/magic/spells.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { bar, bold, lines, listed, oldFigure, oldTrait, when } from "../../old/text.js";
import { damageText, defenceText, harnessLabel, weaponLabel } from "../gear/gear.js";

export function heroTitle({ character: { name, level, className } }: Hero): string {
  return `${bold(name)} · level ${level} ${className}`;
}

function healthLine({ nowMs }: Situation, { health, fighter }: Hero): string {
  const fallen = health.respawnInMs > 0 ? ` · respawns ${when(nowMs + health.respawnInMs)}` : "";
  return `${bar(health.hp, fighter.maxHp)} ${health.hp}/${fighter.maxHp} hp${fallen}`;
}

/** What a character fights with. */
export function figuresText(situation: Situation, hero: Hero): string {
  const { settings } = situation;
  const { str, dex, con } = hero.sheet.scores;
  const offence = oldFigure(RULESETS[settings.ruleset].offence(hero.fighter, settings));
  const known = spellsKnown(hero.fighter).map(({ name }) => name);
  const trait = oldTrait(hero.character.className);
  const idle = Object.keys(traitsOf(hero.character.className, hero.fighter)).length === 0;
  return lines(
    healthLine(situation, hero),
    `Str ${str} · Dex ${dex} · Con ${con}`,
    `⚔️ ${weaponLabel(hero.fighter)}: ${damageText(hero, settings)}, ${offence}`,
    `🛡️ ${harnessLabel(hero.fighter)}: ${defenceText(hero, settings)}`,
    known.length > 0 &&
      `📖 ${listed(known)} (${slotsLeft(hero)} of ${spellSlots(hero.fighter)} left)`,
    `💰 ${hero.character.gold} gp`,
    `-# In duels, **${trait.name}**${idle ? " (needs other gear)" : ""}: ${trait.summary(hero.character.level)}`,
  );
}
