/** What a rival says once a fight is over. */

import type { Translator } from "../../core/chat/language.js";
import { type Line, lines, small } from "../../core/chat/views/text.js";
import type { DuelFacts } from "../../core/matches/facts.js";
import { rivalIn, type Study } from "../../rules/rivals/index.js";
import { remedyText, tellText } from "../shades/views/tells.js";

function studyText(t: Translator, { expects: { tell }, choices }: Study, hasWon: boolean): string {
  if (!tell) return t("rivals.usedNone", { choices });
  return lines(
    t("rivals.used", { habit: tellText(t, tell) }),
    hasWon && small(remedyText(t, tell)),
  );
}

/** The lesson of a rival who has won, or what the Master used. Nothing for any other foe. */
export function rivalEndingText(t: Translator, { setup, state }: DuelFacts): Line {
  const rival = rivalIn(setup);
  const hasWon = state.ending?.winner === 1;
  if (rival?.study) return studyText(t, rival.study, hasWon);
  return rival && hasWon && `💬 ${t(`rivals.lesson.${rival.name}`)}`;
}
