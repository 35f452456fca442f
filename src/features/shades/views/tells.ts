/** A habit in words: as a tell for a rival, and with its remedy for its owner. */

import type { Translator } from "../../../core/chat/language.js";
import { bold, shortPair } from "../../../core/chat/views/names.js";
import { dotted, lines, small } from "../../../core/chat/views/text.js";
import { recordText } from "../../../core/matches/views/ending.js";
import { moveName } from "../../../core/matches/views/words.js";
import type { FighterName } from "../../../core/people/names.js";
import { BEATS, counterTo } from "../../../rules/duel/stances.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { Pair } from "../../../rules/fighter.js";
import { isSafeStance } from "../../../rules/shades/learn.js";
import type { Tell } from "../../../rules/shades/mix.js";
import { type HabitNote, MEETINGS_COUNTED, type Scouting } from "../scouting.js";

export function tellText(t: Translator, tell: Tell): string {
  const counts = { times: tell.times, total: tell.total };
  if ("stance" in tell)
    return t(`shades.habit.${tell.when}`, { stance: moveName(t, tell.stance), ...counts });
  const { when, shift } = tell;
  // A beaten stance cannot be kept.
  if (shift === "keep") return t(`shades.habit.${when === "won" ? when : "tied"}.keeps`, counts);
  return t(`shades.habit.${when}.${shift}`, counts);
}

function scoutedTell(t: Translator, name: FighterName, tell: Tell): string {
  return t("shades.tellOf", { name: bold(t, name), habit: tellText(t, tell) });
}

/** For a challenge or a pairing. It is empty if nothing is known of either. */
export function scoutingText(
  t: Translator,
  { record, tells }: Scouting,
  wholeNames: Pair<FighterName>,
): string {
  const names = shortPair(t, wholeNames);
  return lines(
    record &&
      dotted(
        recordText(t, { record }, names),
        record.partial && t("shades.lastMeetings", { duels: MEETINGS_COUNTED }),
      ),
    ...bySeat((seat) => tells[seat] && scoutedTell(t, names[seat], tells[seat])),
  );
}

export function remedyText(t: Translator, tell: Tell): string {
  if ("stance" in tell) {
    const [counter, answer] = [counterTo(tell.stance), BEATS[tell.stance]];
    return t("shades.remedy.stance", {
      counter: moveName(t, counter),
      answer: moveName(t, answer),
    });
  }
  if (tell.when === "tied") return t("shades.remedy.tied");
  return t(`shades.remedy.${tell.when}.${isSafeStance(tell) ? "safe" : "risky"}`);
}

export function habitNoteText(t: Translator, note: HabitNote): string {
  if (note.of === "rival") return scoutedTell(t, note.name, note.tell);
  const { duels, warning, scouted } = note;
  if (!warning) return t("shades.own.none", { duels });
  return lines(
    t("shades.own.habit", { habit: tellText(t, warning.habit) }),
    warning.isSound ? t("shades.remedy.none") : remedyText(t, warning.habit),
    small(t(warning.isTell && scouted ? "shades.own.scouted" : "shades.own.private", { duels })),
  );
}
