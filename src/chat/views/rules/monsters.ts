import { combatantIn } from "../../../rules/comparison.js";
import { notation } from "../../../rules/dice.js";
import {
  MONSTERS as KINDS,
  MONSTER_NAMES,
  type MonsterName,
  monsterFighter,
} from "../../../rules/duel/monsters.js";
import { freshCondition } from "../../../rules/fighter.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { button } from "../../controls.js";
import type { Translator } from "../../language.js";
import { figureText, itemName } from "../names.js";
import { bullets, capitalized, dotted, lines, small } from "../text.js";
import { damageDice, hitPercent, soakDice } from "./figures.js";
import { table } from "./table.js";
import { described, type Reader, type Topic } from "./topic.js";

function monsterText(t: Translator, { settings, hero }: Reader, name: MonsterName): string {
  const { level, hp, breath, habit } = KINDS[name];
  const fighter = monsterFighter(name);
  const monster = { fighter, condition: freshCondition(fighter) };
  const player = combatantIn({ sheet: hero.sheet }, settings);
  const soak = soakDice(t, monster, settings);
  return lines(
    dotted(
      t("rules.monster.level", { level }),
      t("rules.monster.hp", { hp }),
      figureText(t, RULESETS[settings.ruleset].defence(fighter, settings)),
    ),
    bullets(
      t("rules.monster.weapon", {
        weapon: itemName(t, fighter.weapon.name),
        dice: damageDice(fighter.weapon, settings),
      }),
      breath && t("rules.monster.breath", { dice: notation(breath.dice) }),
      soak && t("rules.monster.soak", { dice: soak }),
      t("rules.monster.chances", {
        yours: hitPercent(player, monster, settings),
        its: hitPercent(monster, player, settings),
      }),
    ),
    t("rules.monster.habit"),
    t(`names.habit.${name}`),
    small(t("rules.monster.whim", { rounds: habit.whimDie })),
  );
}

function monsterTopic(name: MonsterName): Topic {
  return {
    id: name,
    aliases: KINDS[name].breath && ["breath"],
    title: (t) => capitalized(t(`names.monster.${name}`)),
    about: (t) => t("rules.monster.level", { level: KINDS[name].level }),
    text: (t, reader) => monsterText(t, reader, name),
    buttons: (t) => [button(t("common.go.spar"), ["spar", "start", name], "Primary")],
  };
}

function monstersText(t: Translator): string {
  const rows = MONSTER_NAMES.map((name) => {
    const { level, hp } = KINDS[name];
    return [t(`names.monster.${name}`), level, hp];
  });
  const headings = ["", t("rules.column.level"), t("rules.column.hp")];
  return lines(t("rules.monsters"), table([headings, ...rows]));
}

export const MONSTERS: Topic = {
  ...described("monsters"),
  aliases: ["monster"],
  text: monstersText,
  menus: [{ placeholder: "monster", topics: MONSTER_NAMES.map(monsterTopic) }],
};
