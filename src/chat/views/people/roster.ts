import { seasonTally } from "../../../game/honor/standings.js";
import type { Hero } from "../../../game/people/hero.js";
import { ROSTER_LIMIT } from "../../../game/people/roster.js";
import type { Situation } from "../../../game/scene.js";
import type { Character } from "../../../store/queries/characters.js";
import { confirming } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { bold, lines } from "../../old/text.js";
import { figuresText, heroTitle } from "./old-sheet.js";

export function switchedText(situation: Situation, hero: Hero): string {
  return lines(`You now play ${heroTitle(hero)}`, figuresText(situation, hero));
}

export function createdText(situation: Situation, hero: Hero): string {
  return lines(
    switchedText(situation, hero),
    "-# `/equip` spends the gold. `/character switch` goes back to another character.",
  );
}

export function rosterText(situation: Situation, heroes: Hero[]): string {
  const rows = heroes.map((hero) => {
    const { member, character, health, fighter } = hero;
    const active = character.id === member.characterId ? " · **active**" : "";
    const { honor } = seasonTally(situation, character);
    return `- ${heroTitle(hero)} · ${health.hp}/${fighter.maxHp} hp · ${honor} ⚜${active}`;
  });
  return lines(
    `### Your characters (${heroes.length} of ${ROSTER_LIMIT})`,
    ...rows,
    "-# `/character create` makes another. `/character switch` changes who fights.",
  );
}

export function renamedText({ before, after }: { before: string | null; after: string }): string {
  return `${bold(before)} is now called ${bold(after)}.`;
}

export function retireQuestion({ id, name, level, className }: Character): Message {
  return {
    content: `Retire ${bold(name)}, your level ${level} ${className}? They leave the boards, and their gold and gear go with them. This can't be undone.`,
    rows: confirming(["character", "retire", id]),
  };
}

export function retiredText({ retired, heir }: { retired: Character; heir: Character }): string {
  return `${bold(retired.name)} has retired. You play ${bold(heir.name)}.`;
}
