/** A day's post and a week's recap. */

import { card, type Message, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { bold, className } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import { dayText, heading, lines, small, strong } from "../../../core/chat/views/text.js";
import { placeText } from "../../../core/honor/views/standings.js";
import { stopOn } from "../../../rules/daily/calendar.js";
import { SAME_DATE_AT_MS } from "../../daily/tries.js";
import { tableButton, yesterdayText } from "../../daily/views.js";
import { remindersButton } from "../reminders/views.js";
import type { DayDigest, Featured, WeekDigest } from "../schema.js";

type Naming = (featured: Featured) => string | null;

function dayMessage(
  t: Translator,
  { day, yesterday }: DayDigest,
  dateMs: number,
  nameOf: Naming,
): Message {
  return card(
    "practice",
    lines(
      heading(t("matches.title.daily")),
      small(dayText(dateMs + SAME_DATE_AT_MS)),
      t("announcements.day.open", { className: className(t, stopOn(day).className) }),
    ),
    yesterday &&
      lines(
        strong(t("announcements.day.players", { count: yesterday.players })),
        ...yesterday.winners.map((winner) =>
          t("daily.row.won", { ...winner, name: bold(t, nameOf(winner)) }),
        ),
        yesterday.winners.length === 0 && t("announcements.day.noWinner"),
        small(yesterdayText(t, yesterday)),
      ),
    row(go(t, "daily", "Success"), tableButton(t), remindersButton(t)),
  );
}

function weekMessage(
  t: Translator,
  { leaders, upset, streak }: WeekDigest,
  nameOf: Naming,
): Message {
  const named = (featured: Featured): string => bold(t, nameOf(featured));
  return card(
    "victory",
    lines(
      heading(t("announcements.week.title")),
      ...leaders.map((leader) => `${placeText(leader.rank)} ${named(leader)} ${leader.honor} ⚜`),
    ),
    upset &&
      t("announcements.week.upset", {
        winner: named(upset.winner),
        loser: named(upset.loser),
        gap: upset.gap,
      }),
    streak && t("announcements.week.streak", { name: named(streak), count: streak.days }),
    row(go(t, "play", "Primary"), go(t, "board")),
  );
}

export function digestMessage(
  t: Translator,
  facts: DayDigest | WeekDigest,
  dateMs: number,
  nameOf: Naming,
): Message {
  return facts.kind === "day"
    ? dayMessage(t, facts, dateMs, nameOf)
    : weekMessage(t, facts, nameOf);
}
