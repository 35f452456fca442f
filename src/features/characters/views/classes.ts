/** Choosing a class, for the starter or for a new character. A pick is always answered in private. */

import {
  type Button,
  button,
  card,
  type Message,
  type Modal,
  note,
  row,
  rows,
} from "../../../core/chat/blocks.js";
import { form } from "../../../core/chat/forms.js";
import type { Translator } from "../../../core/chat/language.js";
import { characterClass } from "../../../core/chat/shared-controls.js";
import { bold, CLASS_EMOJI, className, levelAndClass } from "../../../core/chat/views/names.js";
import { confirming, go, rulesButton } from "../../../core/chat/views/navigation.js";
import { bullets, capitalized, heading, lines, small } from "../../../core/chat/views/text.js";
import type { Hero } from "../../../core/people/hero.js";
import { NAME_LIMIT } from "../../../core/people/names.js";
import { CLASS_NAMES, CLASSES, type ClassName } from "../../../rules/classes/index.js";
import type { Build } from "../../../rules/scores.js";
import { itemList } from "../../shop/views/changes.js";
import { BUILD_NAMES, characterBuild, characterCreate, characterNew } from "../controls.js";
import type { ClassChoice } from "../retraining.js";

/** `new` always makes another character. `class` changes the starter of one who has never chosen. */
export function classButtons(t: Translator, verb: "class" | "new" = "class"): Button[] {
  return CLASS_NAMES.map((name) =>
    button(
      capitalized(className(t, name)),
      (verb === "new" ? characterNew : characterClass)({ className: name }),
      "Secondary",
      CLASS_EMOJI[name],
    ),
  );
}

export function classPitches(t: Translator): string[] {
  return CLASS_NAMES.map((name) =>
    t("people.classLine", {
      emoji: CLASS_EMOJI[name],
      className: capitalized(className(t, name)),
      pitch: t(`people.pitch.${name}`),
    }),
  );
}

export function classesMessage(t: Translator, isFirstChoice: boolean): Message {
  return card(
    "screen",
    heading(t(isFirstChoice ? "people.chooseTitle" : "people.createTitle")),
    lines(...classPitches(t)),
    ...rows(classButtons(t, isFirstChoice ? "class" : "new"), 2),
    small(t(isFirstChoice ? "people.chooseTerms" : "people.createTerms")),
    row(rulesButton(t("common.go.rules"), "classes"), go(t, "home")),
  );
}

/** For one who has gained levels as the starter, and so has something to lose. */
export function classQuestion(t: Translator, { character }: Hero, name: ClassName): Message {
  const who = { name: bold(t, character.name), levelAndClass: levelAndClass(t, character) };
  return note(
    t("people.classQuestion", { ...who, className: className(t, name) }),
    t(`people.does.${name}`),
    confirming(t, characterClass({ className: name, sure: "sure" })),
  );
}

export function choiceText(t: Translator, { hero, putAway, cancelled }: ClassChoice): string {
  const { character, fighter } = hero;
  return lines(
    t("people.chose", {
      emoji: CLASS_EMOJI[character.className],
      name: bold(t, character.name),
      levelAndClass: levelAndClass(t, character),
      hp: fighter.maxHp,
    }),
    t(`people.does.${character.className}`),
    small(
      putAway.length > 0 && t("people.putAway", { items: itemList(t, putAway) }),
      cancelled > 0 && t("people.cancelled", { count: cancelled }),
    ),
  );
}

export function buildsMessage(t: Translator, name: ClassName): Message {
  const label = (build: Build): string => capitalized(t(`names.build.${build}`));
  const usual = CLASSES[name].build;
  return card(
    "screen",
    heading(t("people.buildTitle", { className: className(t, name) })),
    t(`people.does.${name}`),
    t("people.buildPrompt", { build: label(usual) }),
    bullets(
      ...BUILD_NAMES.map((build) =>
        t("people.buildLine", { build: label(build), does: t(`people.build.${build}`) }),
      ),
    ),
    row(
      ...BUILD_NAMES.map((build) =>
        button(
          label(build),
          characterBuild({ className: name, build }),
          build === usual ? "Primary" : "Secondary",
        ),
      ),
    ),
    small(t("people.createTerms")),
    row(button(t("common.back"), characterNew()), go(t, "home")),
  );
}

export function nameForm(t: Translator, name: ClassName, build: Build): Modal {
  return form(characterCreate.picking({ className: name, build }), {
    title: t("people.buildTitle", { className: className(t, name) }),
    label: t("people.nameLabel"),
    longest: NAME_LIMIT,
  });
}
