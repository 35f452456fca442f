/** A member's characters: the list, and what is done to them from it. */

import {
  button,
  card,
  type MenuOption,
  type Message,
  type Modal,
  menu,
  row,
} from "../../../core/chat/blocks.js";
import { form } from "../../../core/chat/forms.js";
import type { Translator } from "../../../core/chat/language.js";
import { characterSwitch } from "../../../core/chat/shared-controls.js";
import { bold, CLASS_EMOJI, levelAndClass, plainName } from "../../../core/chat/views/names.js";
import { confirming, go } from "../../../core/chat/views/navigation.js";
import { dotted, heading, hitPoints, lines, small } from "../../../core/chat/views/text.js";
import type { ServerFacts } from "../../../core/context.js";
import { seasonTally } from "../../../core/honor/standings.js";
import type { Hero } from "../../../core/people/hero.js";
import { NAME_LIMIT } from "../../../core/people/names.js";
import type { Character } from "../../../core/store/queries/people.js";
import type { Rules } from "../../../rules/options.js";
import { inUseText } from "../../shop/views/pack.js";
import {
  characterAskName,
  characterAskRetire,
  characterNew,
  characterRename,
  characterRetire,
} from "../controls.js";
import { ROSTER_LIMIT } from "../roster.js";

function healthText(t: Translator, { health, fighter }: Hero, withBar: boolean): string {
  return t("people.health", { hitPoints: hitPoints(health.hp, fighter.maxHp, withBar) });
}

export function switchedText(t: Translator, hero: Hero, rules: Rules): string {
  const { character, member, sheet } = hero;
  return lines(
    t("people.playing", {
      name: bold(t, character.name),
      levelAndClass: levelAndClass(t, character),
    }),
    healthText(t, hero, !member.hidesBars),
    t("people.scores", { ...sheet.scores }),
    inUseText(t, hero, rules),
  );
}

export function switchedMessage(t: Translator, hero: Hero, rules: Rules): Message {
  return card(
    "screen",
    lines(switchedText(t, hero, rules), `💰 ${t("common.gold", { gold: hero.character.gold })}`),
    row(go(t, "home", "Primary"), go(t, "gear"), go(t, "characters")),
  );
}

function entryText(t: Translator, serverFacts: ServerFacts, hero: Hero): string {
  const { member, character } = hero;
  const { honor } = seasonTally(serverFacts, character);
  const active = character.id === member.characterId && t("people.active");
  return lines(
    dotted(`${CLASS_EMOJI[character.className]} ${bold(t, character.name)}`, active),
    small(dotted(levelAndClass(t, character), healthText(t, hero, false), `${honor} ⚜`)),
  );
}

function optionsOf(
  t: Translator,
  heroes: Hero[],
  key: "people.switchTo" | "people.retire",
): MenuOption<number>[] {
  return heroes.map(({ character }) => ({
    label: t(key, { name: plainName(t, character.name) }),
    value: character.id,
    description: levelAndClass(t, character),
  }));
}

export function rosterMessage(
  t: Translator,
  serverFacts: ServerFacts,
  heroes: Hero[],
  mayChooseClass: boolean,
): Message {
  const others = heroes.filter(({ character, member }) => character.id !== member.characterId);
  return card(
    "screen",
    heading(t("people.rosterTitle", { count: heroes.length, limit: ROSTER_LIMIT })),
    lines(...heroes.map((hero) => entryText(t, serverFacts, hero))),
    menu(
      t("people.switchMenu"),
      characterSwitch.picking(),
      optionsOf(t, others, "people.switchTo"),
    ),
    others.length > 0 &&
      menu(
        t("people.retireMenu"),
        characterAskRetire.picking(),
        optionsOf(t, heroes, "people.retire"),
      ),
    row(
      mayChooseClass && go(t, "class", "Primary"),
      heroes.length < ROSTER_LIMIT && button(t("people.create"), characterNew()),
      go(t, "retrain"),
      button(t("people.rename"), characterAskName()),
      go(t, "home"),
    ),
  );
}

/** It names the character, who may no longer be the active one when the form comes back. */
export function renameForm(t: Translator, { id, name }: Character): Modal {
  return form(characterRename.picking({ id }), {
    title: t("people.renameTitle"),
    label: t("people.nameLabel"),
    longest: NAME_LIMIT,
    value: name ?? undefined,
  });
}

export function retireQuestion(t: Translator, character: Character): Message {
  const values = { name: bold(t, character.name), levelAndClass: levelAndClass(t, character) };
  return card(
    "screen",
    t("people.retireQuestion", values),
    confirming(t, characterRetire({ id: character.id })),
  );
}

/** A reply that says one thing about the roster. */
export function rosterNote(t: Translator, text: string): Message {
  return card("screen", text, row(go(t, "characters"), go(t, "home")));
}
