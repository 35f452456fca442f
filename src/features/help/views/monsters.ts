/** The bestiary: a page for each monster, which spells its habit out once the reader has beaten it. */

import { button } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { MONSTER_EMOJI, withFace } from "../../../core/chat/views/faces.js";
import { figureText, itemName } from "../../../core/chat/views/names.js";
import {
  bullets,
  capitalized,
  dotted,
  lines,
  small,
  strong,
  when,
} from "../../../core/chat/views/text.js";
import { damageDice } from "../../../core/gear/views/figures.js";
import { openingStanceText, stubbornText } from "../../../core/matches/views/words.js";
import { combatantIn } from "../../../rules/comparison.js";
import { notation } from "../../../rules/dice.js";
import {
  MONSTERS as KINDS,
  MONSTER_NAMES,
  type MonsterName,
  monsterFighter,
} from "../../../rules/duel/monsters.js";
import { freshCondition } from "../../../rules/fighter.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { sparStart } from "../../spars/controls.js";
import type { BestiaryRow } from "../../spars/queries.js";
import { described, hitPercent, type Reader, soakDice, type Topic } from "./topic.js";

function habitText(t: Translator, name: MonsterName, won: BestiaryRow | undefined): string {
  const { habit } = KINDS[name];
  const whim = t("rules.monster.whim", { rounds: habit.whimDie });
  if (!won) return lines(t(`names.habit.${name}`), small(whim, t("bestiary.unbeaten")));
  return lines(
    t(`bestiary.rule.${name}`),
    t("bestiary.howToWin"),
    t(`bestiary.counter.${name}`),
    small(t("bestiary.offBalance"), openingStanceText(t, name), whim),
    t("bestiary.beaten", { wins: won.wins, when: when(won.firstWonAtMs) }),
  );
}

function monsterText(
  t: Translator,
  { settings, hero, bestiary }: Reader,
  name: MonsterName,
): string {
  const { level, hp, breath, techniques } = KINDS[name];
  const fighter = monsterFighter(name);
  const monster = { fighter, condition: freshCondition(fighter) };
  const player = combatantIn({ sheet: hero.sheet }, settings);
  const soak = soakDice(t, monster, settings);
  return lines(
    dotted(
      withFace(name, t("rules.monster.level", { level })),
      t("rules.monster.hp", { hp }),
      figureText(t, RULESETS[settings.ruleset].defence(fighter, settings)),
    ),
    bullets(
      t("rules.monster.weapon", {
        weapon: itemName(t, fighter.weapon.name),
        dice: damageDice(fighter.weapon, settings),
      }),
      breath && t("rules.monster.breath", { dice: notation(breath.dice) }),
      stubbornText(t, techniques),
      soak && t("rules.monster.soak", { dice: soak }),
      t("rules.monster.chances", {
        yours: hitPercent(player, monster, settings),
        its: hitPercent(monster, player, settings),
      }),
    ),
    t("rules.monster.habit"),
    habitText(t, name, bestiary.get(name)),
  );
}

function monsterTopic(name: MonsterName): Topic {
  return {
    id: name,
    aliases: KINDS[name].breath && ["breath"],
    title: (t) => capitalized(t(`names.monster.${name}`)),
    about: (t) => t("rules.monster.level", { level: KINDS[name].level }),
    emoji: ({ bestiary }) => (bestiary.has(name) ? "✅" : MONSTER_EMOJI[name]),
    text: (t, reader) => monsterText(t, reader, name),
    buttons: (t) => [button(t("common.go.spar"), sparStart({ monster: name }), "Primary")],
  };
}

function monstersText(t: Translator, { bestiary }: Reader): string {
  const names = MONSTER_NAMES.map((name) => {
    const title = capitalized(t(`names.monster.${name}`));
    return bestiary.has(name) ? `${withFace(name, strong(title))}\u00a0✅` : withFace(name, title);
  });
  return lines(
    t("rules.monsters"),
    t("bestiary.progress", { beaten: bestiary.size, all: names.length }),
    names.join(" "),
  );
}

export const MONSTERS: Topic = {
  ...described("monsters"),
  aliases: ["monster", "bestiary"],
  text: monstersText,
  menus: [{ placeholder: "monster", topics: MONSTER_NAMES.map(monsterTopic) }],
};
