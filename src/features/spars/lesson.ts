/** The first spar, which teaches the duel: who is given it, and what it adds to the duel's screens. */

import { type Button, button } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { homeButton } from "../../core/chat/views/navigation.js";
import { type Line, lines, small } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import { earnPractice } from "../../core/honor/career.js";
import type { DuelFacts } from "../../core/matches/facts.js";
import type { DuelFormat } from "../../core/matches/format.js";
import { charactersIn, isDuel, pairOf } from "../../core/matches/match.js";
import { liveMessage } from "../../core/matches/views/match.js";
import { whyButton } from "../../core/matches/views/round.js";
import { moveName, STANCE_EMOJI, signatureText } from "../../core/matches/views/words.js";
import type { Hero } from "../../core/people/hero.js";
import { foughtBy } from "../../core/store/queries/matches.js";
import { firstSlip, LESSON_FOE, teachingAt } from "../../rules/duel/lesson.js";
import { MONSTERS } from "../../rules/duel/monsters.js";
import { type Move, stanceOf } from "../../rules/duel/moves.js";
import { counterTo } from "../../rules/duel/stances.js";
import { sparFair, sparSkip } from "./controls.js";

export const LESSON_FORMAT = "lesson";

/** It is for a character of level 1, until its player has won it or fought anything else. */
export function needsLesson({ store, member }: MemberContext, { character }: Hero): boolean {
  if (character.level > 1) return false;
  const [last] = foughtBy(store, member.id, 1);
  return (
    !last || (last.format === LESSON_FORMAT && isDuel(last) && last.state.ending?.winner !== 0)
  );
}

/** The lesson and two more. */
const FIGHTS_TO_PRACTISE = 3;

/** Whether the member has fought enough to be sent into a fight that has one try. */
export function isPractised({ store, member }: MemberContext): boolean {
  return foughtBy(store, member.id, FIGHTS_TO_PRACTISE).length === FIGHTS_TO_PRACTISE;
}

/** A move as its button shows it. */
function labelled(t: Translator, move: Move): string {
  return `${STANCE_EMOJI[stanceOf(move) ?? "feint"]} ${moveName(t, move)}`;
}

function teachingText(t: Translator, { setup, state }: DuelFacts): string {
  const teaching = teachingAt(setup, state);
  const move = labelled(t, teaching.move);
  if ("foes" in teaching)
    return t(`play.lesson.${teaching.point}`, { move, stance: labelled(t, teaching.foes) });
  const values = { move, stance: moveName(t, teaching.barred) };
  if (teaching.point === "off balance") return t("play.lesson.off balance", values);
  return lines(t("play.lesson.signature", { move }), small(signatureText(t, teaching.signature)));
}

function verdictText(t: Translator, { state, rounds }: DuelFacts): Line {
  if (state.ending?.winner === 0) return t("play.lesson.won");
  const slip = firstSlip(rounds);
  if (!slip) return undefined;
  const { round, own, foes } = slip;
  return t(own === foes ? "play.lesson.matched" : "play.lesson.beaten", {
    round,
    own: labelled(t, own),
    stance: labelled(t, foes),
    move: labelled(t, counterTo(foes)),
  });
}

export function lessonButton(t: Translator): Button {
  return button(t("play.lesson.begin"), sparFair(), "Success");
}

export function skipButton(t: Translator): Button {
  return button(t("play.lesson.skip"), sparSkip());
}

/** What differs from any other spar. Its caller brings the setup and the secret. */
export const LESSON: Partial<DuelFormat> = {
  roundView: (t, match) =>
    liveMessage(t, match, teachingText(t, match), match.state.round > 1 ? [] : [[skipButton(t)]]),
  endingNote: verdictText,
  endingButtons: (t, match) => [
    ...(match.state.ending?.winner === 0
      ? [button(t("play.lesson.next"), sparFair(), "Success")]
      : [button(t("play.lesson.again"), sparFair(), "Success"), skipButton(t)]),
    whyButton(t, match, match.state.round),
    homeButton(t, match.playedInPrivate),
  ],
  // It stays out of the bestiary, since this foe does not have its kind's habit.
  pay(ctx, { ending, seats }) {
    if (ending.winner !== 0) return {};
    const { level } = MONSTERS[LESSON_FOE];
    return { spoils: earnPractice(ctx, charactersIn(ctx, pairOf(seats))[0], level, level) };
  },
};
