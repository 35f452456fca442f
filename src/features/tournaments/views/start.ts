/** A typed start, shown back as a date and a wait: while it is typed, and to be confirmed. */

import type { Block, Message } from "../../../core/chat/blocks.js";
import { button, note, row } from "../../../core/chat/blocks.js";
import type { Address } from "../../../core/chat/control.js";
import type { Translator } from "../../../core/chat/language.js";
import { messageCancel } from "../../../core/chat/shared-controls.js";
import {
  clipped,
  code,
  dateText,
  dotted,
  lines,
  small,
  when,
} from "../../../core/chat/views/text.js";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../../core/time.js";
import { tournamentConfirm } from "../controls.js";
import type { TournamentTerms } from "../create.js";
import type { StartContext } from "../starts.js";

/** One of each form that needs no confirming, as the reader would type it. */
export function startExamples({ own }: Translator): string[] {
  return [own("tournaments.example.wait"), "20:00", own("tournaments.example.weekday")];
}

function roughWait(locale: string, ms: number): string {
  const format = new Intl.RelativeTimeFormat(locale);
  if (ms >= 3 * DAY_MS) return format.format(Math.round(ms / DAY_MS), "day");
  if (ms >= 3 * HOUR_MS) return format.format(Math.round(ms / HOUR_MS), "hour");
  return format.format(Math.ceil(ms / MINUTE_MS), "minute");
}

const LABEL_LIMIT = 100;

/** A suggestion cannot hold one of Discord's timestamps, so its date is on the server's clock. */
export function startLabel(
  { locale }: Translator,
  typed: string,
  atMs: number,
  { nowMs, timeZone }: StartContext,
): string {
  const date = new Intl.DateTimeFormat(locale, {
    ...{ timeZone, weekday: "short", day: "numeric", month: "short" },
    ...{ hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  }).format(atMs);
  return clipped(dotted(typed, date, roughWait(locale, atMs - nowMs)), LABEL_LIMIT);
}

export function startQuestion(
  t: Translator,
  terms: TournamentTerms,
  timeZone: string,
  draft: Block[],
): Message {
  const { format, level, lengthMs, weekly, bestOfThree, start, roleId, teams } = terms;
  const { atMs = 0, wallMs = 0 } = start ?? {};
  const seconds = Math.round((lengthMs ?? 0) / SECOND_MS);
  const parts = { format, atMs, wallMs, level, seconds, weekly, bestOfThree, roleId, teams };
  return startQuestionFor(t, { atMs, weekly, timeZone }, tournamentConfirm(parts), ...draft);
}

/** `atMs` is 0 for one that is started by hand. */
export function startQuestionFor(
  t: Translator,
  { atMs, weekly, timeZone }: { atMs: number; weekly: boolean; timeZone: string },
  confirm: Address,
  ...draft: Block[]
): Message {
  return note(
    lines(
      atMs
        ? t("tournaments.startQuestion", { date: dateText(atMs), when: when(atMs) })
        : t("events.createQuestion"),
      small(
        weekly && t("tournaments.weekly"),
        atMs > 0 && t("tournaments.readIn", { zone: code(timeZone) }),
      ),
    ),
    ...draft,
    row(
      button(t("common.confirm"), confirm, "Primary"),
      button(t("common.cancel"), messageCancel()),
    ),
  );
}
