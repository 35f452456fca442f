import type { Hero } from "../../game/hero.js";
import { hasOptedOut } from "../../game/locks.js";
import { isBystander } from "../../game/members.js";
import type { Scene } from "../../game/scene.js";
import { seasonTally } from "../../game/standings.js";
import { RULESETS } from "../../rules/rulesets/index.js";
import { tallyText } from "./board.js";
import { damageText, defenceText, gearNotes, gunText, harnessLabel, weaponLabel } from "./gear.js";
import { bar, bold, lines, when } from "./text.js";

export function heroTitle({ character: { name, level, className } }: Hero): string {
  return `${bold(name)} · level ${level} ${className}`;
}

function healthLine({ nowMs }: Scene, { health, fighter }: Hero): string {
  const fallen = health.respawnInMs > 0 ? ` · respawns ${when(nowMs + health.respawnInMs)}` : "";
  return `${bar(health.hp, fighter.maxHp)} ${health.hp}/${fighter.maxHp} hp${fallen}`;
}

/** What a character fights with. */
export function figuresText(scene: Scene, hero: Hero): string {
  const { settings } = scene;
  const { str, dex, con } = hero.sheet.scores;
  const offence = RULESETS[settings.ruleset].offence(hero.fighter, settings);
  const gun = gunText(hero);
  return lines(
    healthLine(scene, hero),
    `Str ${str} · Dex ${dex} · Con ${con}`,
    `⚔️ ${weaponLabel(hero)}: ${damageText(hero, settings)}, ${offence}${gun ? ` · ${gun}` : ""}`,
    `🛡️ ${harnessLabel(hero)}: ${defenceText(hero, settings)}`,
    `💰 ${hero.character.gold} gp`,
  );
}

export function sheetText(scene: Scene, hero: Hero, rank: number | undefined): string {
  const { member, character } = hero;
  return lines(
    heroTitle(hero),
    figuresText(scene, hero),
    `${tallyText(seasonTally(scene, character))}${rank === undefined ? "" : ` · rank #${rank}`}`,
    ...gearNotes(hero, scene.settings),
    isBystander(member) && "-# A bystander: has not used the bot yet, and fights as the starter.",
    hasOptedOut(scene, member) && "-# Opted out of open combat.",
    member.barred && "-# Barred by a moderator.",
  );
}
