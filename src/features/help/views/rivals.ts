/** The rivals' pages: how each plays, and how to beat it. */

import { button } from "../../../core/chat/blocks.js";
import { sparRival } from "../../../core/chat/shared-controls.js";
import { MONSTER_EMOJI, withFace } from "../../../core/chat/views/faces.js";
import { rulesButton } from "../../../core/chat/views/navigation.js";
import { capitalized, lines, small } from "../../../core/chat/views/text.js";
import { CHOICES_TALLIED, RIVAL_NAMES, type RivalName } from "../../../rules/rivals/index.js";
import type { Topic } from "./topic.js";

function rivalTopic(rival: RivalName): Topic {
  return {
    id: rival,
    title: (t) => capitalized(t(`names.monster.${rival}`)),
    about: (t) => t(`names.habit.${rival}`),
    emoji: () => MONSTER_EMOJI[rival],
    text: (t) =>
      lines(
        withFace(
          rival,
          rival === "master"
            ? t("rivals.plays.master", { choices: CHOICES_TALLIED })
            : t(`rivals.plays.${rival}`),
        ),
        t("bestiary.howToWin"),
        t(`rivals.lesson.${rival}`),
        small(t(rival === "master" ? "rivals.private" : "rivals.safe")),
      ),
    buttons: (t) => [
      button(t("common.go.spar"), sparRival({ rival }), "Primary"),
      (rival === "squire" || rival === "knight") && rulesButton(t("rules.title.titles"), "titles"),
    ],
  };
}

export const RIVALS: Topic = {
  id: "rivals",
  title: (t) => t("rivals.title"),
  about: (t) => t("rivals.about"),
  text: (t) => lines(t("rivals.what"), t("rivals.safe"), small(t("shades.rules.pays"))),
  menus: [{ placeholder: "rival", topics: RIVAL_NAMES.map(rivalTopic) }],
};
