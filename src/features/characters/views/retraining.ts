/** Retraining: its screen, its question and its result. */

import { card, type MenuOption, type Message, menu, row } from "../../../core/chat/blocks.js";
import type { Address } from "../../../core/chat/control.js";
import type { Translator } from "../../../core/chat/language.js";
import { characterRetrain } from "../../../core/chat/shared-controls.js";
import { bold, CLASS_EMOJI, className, levelAndClass } from "../../../core/chat/views/names.js";
import { go, rulesButton } from "../../../core/chat/views/navigation.js";
import {
  capitalized,
  dotted,
  heading,
  type Line,
  lines,
  small,
} from "../../../core/chat/views/text.js";
import { changeLines, outfitOf } from "../../../core/gear/views/comparison.js";
import { hindranceNote, weaponText } from "../../../core/gear/views/figures.js";
import type { Character } from "../../../core/store/queries/people.js";
import { type Retrained, retrainingPrice } from "../../../rules/career.js";
import { CLASS_NAMES } from "../../../rules/classes/index.js";
import { hindranceIn } from "../../../rules/comparison.js";
import type { TechniqueName } from "../../../rules/duel/techniques.js";
import { choiceOf, choicesBetween, FIRST_TECHNIQUE_LEVEL } from "../../../rules/duel/techniques.js";
import type { Rules } from "../../../rules/options.js";
import type { Build } from "../../../rules/scores.js";
import { costText, itemList } from "../../shop/views/changes.js";
import { paymentBlocks } from "../../shop/views/labels.js";
import {
  BUILD_NAMES,
  characterAskBuild,
  characterAskClass,
  characterAskTechnique,
  characterRetrainFor,
} from "../controls.js";
import { chosenAt, type Retraining, waitingChoice } from "../retraining.js";
import { techniqueName, techniquesText } from "./techniques.js";

function buildOptions(t: Translator, but: Build): MenuOption<Build>[] {
  return BUILD_NAMES.filter((build) => build !== but).map((build) => ({
    label: capitalized(t(`names.build.${build}`)),
    value: build,
    description: capitalized(t(`people.build.${build}`)),
  }));
}

/** Both of a choice that is waiting, and otherwise the one that was passed over. */
function techniqueOptions(t: Translator, character: Character): MenuOption<TechniqueName>[] {
  return choicesBetween(0, character.level).flatMap((choice) => {
    const chosen = chosenAt(character, choice);
    return choice.options
      .filter((name) => name !== chosen)
      .map((name) => {
        const does = t(`names.techniqueDoes.${name}`);
        const description = chosen ? does : t("training.freeChoice", { does });
        return { label: techniqueName(t, name), value: name, description };
      });
  });
}

export function retrainMessage(
  t: Translator,
  character: Character,
  isClassFree: boolean,
  news?: string,
): Message {
  const { id, gold, level, build } = character;
  const price = (what: Retrained): string =>
    t("common.gold", { gold: retrainingPrice(what, level) });
  const techniques = techniquesText(t, character);
  const classes = CLASS_NAMES.filter((name) => name !== character.className).map((name) => ({
    label: capitalized(className(t, name)),
    value: name,
    description: t(`people.pitch.${name}`),
    emoji: CLASS_EMOJI[name],
  }));
  const anyChosen = choicesBetween(0, level).some((choice) => chosenAt(character, choice));
  return card(
    "screen",
    news,
    lines(heading(t("training.heading", { gold })), small(t("training.about"))),
    t("training.now.class", { className: levelAndClass(t, character) }),
    menu(
      dotted(t("training.menu.class"), isClassFree ? t("training.free") : price("class")),
      characterAskClass.picking({ id }),
      classes,
    ),
    t("training.now.build", { build: t(`names.build.${build}`) }),
    menu(
      dotted(t("training.menu.build"), price("build")),
      characterAskBuild.picking({ id }),
      buildOptions(t, build),
    ),
    techniques
      ? lines(
          t("training.now.techniques", { techniques }),
          small(waitingChoice(character) && t("training.waiting")),
        )
      : t("training.now.noTechniques", { level: FIRST_TECHNIQUE_LEVEL }),
    menu(
      dotted(t("training.menu.technique"), anyChosen ? price("technique") : t("training.free")),
      characterAskTechnique.picking({ id }),
      techniqueOptions(t, character),
    ),
    row(rulesButton(t("common.go.rules"), "retraining"), go(t, "home")),
  );
}

function changeText(t: Translator, { before, after, technique }: Retraining): string {
  if (technique) {
    const from = chosenAt(before.character, choiceOf(technique)) ?? technique;
    return lines(
      t("training.change.technique", {
        from: techniqueName(t, from),
        to: techniqueName(t, technique),
      }),
      small(t(`names.techniqueDoes.${technique}`)),
    );
  }
  const [was, now] = [before.character, after.character];
  const hp = { from: before.fighter.maxHp, to: after.fighter.maxHp };
  return lines(
    was.className !== now.className &&
      t("training.change.class", {
        emoji: CLASS_EMOJI[now.className],
        from: className(t, was.className),
        to: className(t, now.className),
      }),
    was.build !== now.build &&
      t("training.change.build", {
        from: t(`names.build.${was.build}`),
        to: t(`names.build.${now.build}`),
      }),
    hp.from !== hp.to && t("training.change.hp", hp),
  );
}

function gearLines(t: Translator, { before, after, putAway }: Retraining, rules: Rules): Line[] {
  const trait = t(`names.trait.${after.character.className}`);
  const hindrance = hindranceIn(after.sheet, rules);
  return [
    putAway.length > 0 && t("training.wouldPutAway", { items: itemList(t, putAway), trait }),
    after.sheet.weapon !== before.sheet.weapon &&
      t("training.wouldWield", { item: weaponText(t, after.fighter) }),
    hindrance && `⚠️ ${hindranceNote(t, hindrance)}`,
  ];
}

/** It names the character and the price, so that it buys only what was shown. */
function confirmAddress({ before, after: { character }, technique, price }: Retraining): Address {
  // A build that is paid for names no class, or it would use up a free choice of one.
  const buildAlone = price > 0 && character.className === before.character.className;
  const { id, className, build } = character;
  if (technique) return characterRetrainFor({ id, price, wanted: technique });
  return characterRetrainFor({ id, price, wanted: buildAlone ? undefined : className, build });
}

export function retrainQuestion(t: Translator, would: Retraining, rules: Rules): Message {
  const { before, after, technique, price, cancelled } = would;
  const { id, gold, className: newClass, build } = after.character;
  const name = bold(t, after.character.name);
  const isNewClass = newClass !== before.character.className;
  return card(
    "screen",
    price > 0 ? t("training.ask", { name, price }) : t("training.askFree", { name }),
    lines(
      changeText(t, would),
      small(
        isNewClass && t(`people.does.${newClass}`),
        ...(technique ? [] : changeLines(t, [outfitOf(before), outfitOf(after)], rules, "would")),
      ),
    ),
    lines(
      ...(isNewClass ? gearLines(t, would, rules) : []),
      cancelled > 0 && t("training.wouldCancel", { count: cancelled }),
    ),
    isNewClass &&
      menu(
        t("training.menu.otherBuild"),
        characterAskBuild.picking({ id, className: newClass }),
        buildOptions(t, build),
      ),
    ...paymentBlocks(t, { price, gold }, confirmAddress(would), characterRetrain()),
  );
}

export function retrainedText(t: Translator, done: Retraining): string {
  const { after, price, putAway, cancelled } = done;
  const { character } = after;
  return lines(
    t("training.done", {
      emoji: CLASS_EMOJI[character.className],
      name: bold(t, character.name),
      levelAndClass: levelAndClass(t, character),
    }),
    changeText(t, done),
    small(
      costText(t, price, character.gold),
      putAway.length > 0 && t("people.putAway", { items: itemList(t, putAway) }),
      cancelled > 0 && t("training.cancelled", { count: cancelled }),
    ),
  );
}
