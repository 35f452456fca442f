import { hasOptedOut } from "../../../game/brawls/locks.js";
import type { Rivalry } from "../../../game/honor/rivals.js";
import { seasonTally } from "../../../game/honor/standings.js";
import type { Hero } from "../../../game/people/hero.js";
import { isBystander } from "../../../game/people/members.js";
import type { Situation } from "../../../game/scene.js";
import { XP_AT_LEVEL } from "../../../rules/career.js";
import { traitsOf } from "../../../rules/duel/traits.js";
import { slotsLeft } from "../../../rules/magic/refusal.js";
import { spellSlots, spellsKnown } from "../../../rules/magic/spells.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { titleFor } from "../../../rules/titles.js";
import type { Character } from "../../../store/queries/characters.js";
import { bar, bold, lines, listed, oldFigure, oldTrait, when } from "../../old/text.js";
import { conditionText } from "../brawls/condition.js";
import { damageText, defenceText, gearNotes, harnessLabel, weaponLabel } from "../gear/gear.js";
import { tallyText } from "../honor/board.js";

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
    healthLine(situation, hero) + conditionText(hero),
    `Str ${str} · Dex ${dex} · Con ${con}`,
    `⚔️ ${weaponLabel(hero.fighter)}: ${damageText(hero, settings)}, ${offence}`,
    `🛡️ ${harnessLabel(hero.fighter)}: ${defenceText(hero, settings)}`,
    known.length > 0 &&
      `📖 ${listed(known)} (${slotsLeft(hero)} of ${spellSlots(hero.fighter)} left)`,
    `💰 ${hero.character.gold} gp`,
    `-# In duels, **${trait.name}**${idle ? " (needs other gear)" : ""}: ${trait.summary(hero.character.level)}`,
  );
}

function progressLine({ level, xp }: Character): string {
  const [from = 0, to] = XP_AT_LEVEL.slice(level - 1);
  if (to === undefined) return `${bar(1, 1)} ${xp} xp, the highest level`;
  return `${bar(Math.max(0, xp - from), to - from)} ${xp}/${to} xp to level ${level + 1}`;
}

export function sheetText(
  situation: Situation,
  hero: Hero,
  rank: number | undefined,
  rival: Rivalry | undefined,
): string {
  const { member, character } = hero;
  const { badge, name: title } = titleFor(character.honor);
  const season = situation.server.season > 1;
  return lines(
    `${heroTitle(hero)} · ${badge} ${title}`,
    figuresText(situation, hero),
    progressLine(character),
    `${season ? "Season: " : ""}${tallyText(seasonTally(situation, character))}${rank === undefined ? "" : ` · rank #${rank}`}`,
    season && `All time: ${tallyText(character)}`,
    `🔥 Streak: ${character.streak}${rival ? ` · chief rival: ${bold(rival.name)}, ${rival.wins}–${rival.losses}` : ""}`,
    ...gearNotes(hero, situation.settings),
    isBystander(member) && "-# A bystander: has not used the bot yet, and fights as the starter.",
    hasOptedOut(situation, member) && "-# Opted out of open combat.",
    member.barred && "-# Barred by a moderator.",
  );
}
