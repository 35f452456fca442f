import { type Button, button, card, type Message, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { sparShade } from "../../../core/chat/shared-controls.js";
import { bold } from "../../../core/chat/views/names.js";
import { go, rulesButton } from "../../../core/chat/views/navigation.js";
import type { Named, ReasonsOf, Wordings } from "../../../core/chat/views/refusals.js";
import {
  bullets,
  dotted,
  heading,
  type Line,
  lines,
  small,
} from "../../../core/chat/views/text.js";
import type { Duel } from "../../../core/matches/match.js";
import { moveName } from "../../../core/matches/views/words.js";
import { sum } from "../../../rules/dice.js";
import { STANCES } from "../../../rules/duel/stances.js";
import { hidesHabit, type Weights } from "../../../rules/shades/mix.js";
import { sparHabits } from "../controls.js";
import type { OwnHabits } from "../habits.js";
import { tellText } from "./tells.js";

/** For the ending of a fight with a shade. One that was voided, or given up unhurt, gives nothing away. */
export function shadeEndingText(
  t: Translator,
  { setup, state, settlement }: Pick<Duel, "setup" | "state" | "settlement">,
): Line {
  const { habit } = setup.duellists[1];
  if (habit?.kind !== "mix" || hidesHabit(setup, state.ending)) return undefined;
  return small(
    habit.tell ? t("shades.tell", { habit: tellText(t, habit.tell) }) : t("shades.noTell"),
    settlement?.ownShade && t("shades.unpaid"),
  );
}

const TELLS_SHOWN = 3;

export function habitsButton(t: Translator): Button {
  return button(t("shades.mine"), sparHabits());
}

function sharesText(t: Translator, taken: Weights): Line {
  const total = sum(Object.values(taken));
  if (total === 0) return undefined;
  const shares = STANCES.map((stance) =>
    t("shades.share", {
      stance: moveName(t, stance),
      percent: Math.round((100 * taken[stance]) / total),
    }),
  );
  return t("shades.stances", { shares: dotted(...shares) });
}

export function habitsMessage(t: Translator, habits: OwnHabits): Message {
  const { memberId, withdrawn, duels, taken, tells } = habits;
  const shown = tells.slice(0, TELLS_SHOWN).map((tell) => tellText(t, tell));
  return card(
    "practice",
    lines(heading(t("shades.mine")), t(withdrawn ? "shades.withdrawn" : "shades.about")),
    lines(t("shades.learned", { duels }), sharesText(t, taken)),
    shown.length > 0
      ? lines(t("shades.tells"), bullets(...shown), small(t("shades.mend")))
      : t("shades.noTells"),
    withdrawn ? undefined : small(t("shades.howToWithdraw")),
    row(
      !withdrawn && button(t("shades.fightOwn"), sparShade({ owner: memberId }), "Primary"),
      rulesButton(t("common.go.rules"), "shades"),
    ),
    row(go(t, "options"), go(t, "home")),
  );
}

export const SHADE_REFUSALS = {
  "shade-never-played": (t, { name }: Named) => [
    t("shades.refused.none", { name: bold(t, name) }),
    go(t, "spar"),
  ],
  "shade-withdrawn": (t, { name }: Named) => [
    t("shades.refused.withdrawn", { name: bold(t, name) }),
    go(t, "spar"),
  ],
  "no-shade-near": (t) => [t("shades.refused.nobody"), go(t, "spar")],
  "monster-and-player": (t) => [t("shades.refused.both"), go(t, "spar")],
} satisfies Wordings;

declare module "../../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof SHADE_REFUSALS> {}
}
