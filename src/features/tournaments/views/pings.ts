/** Messages that ping entrants before the start. The first line of each is all that a notification shows. */

import { type Message, note, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { clockText, lines, small, spanText } from "../../../core/chat/views/text.js";
import { MINUTE_MS } from "../../../core/time.js";
import { awaitsCheckIn } from "../field.js";
import type { Billing } from "../organisers.js";
import type { Tournament } from "../queries/tournaments.js";
import { joinButton, leaveButton, nextWeekText, showButton, tournamentTitle } from "./labels.js";
import { startText } from "./tournament.js";

function mentions(userIds: string[]): string {
  return userIds.map((id) => `<@${id}>`).join(" ");
}

function ping(t: Translator, tournament: Tournament, pings: string[], text: string): Message {
  const buttons = row(showButton(t, tournament.number), leaveButton(t, tournament));
  return { ...note(text, buttons), pings };
}

function countdown(
  t: Translator,
  tournament: Tournament,
  nowMs: number,
): Record<"tournament" | "span" | "time", string> {
  const startMs = tournament.scheduledAtMs ?? nowMs;
  return {
    tournament: tournamentTitle(t, tournament),
    span: spanText(t, Math.round((startMs - nowMs) / MINUTE_MS) * MINUTE_MS),
    time: clockText(startMs),
  };
}

export function reminderMessage(
  t: Translator,
  tournament: Tournament,
  userIds: string[],
  nowMs: number,
): Message {
  const text = t("events.reminder", countdown(t, tournament, nowMs));
  return ping(t, tournament, userIds, lines(text, small(mentions(userIds))));
}

export function seatFreedMessage(
  t: Translator,
  tournament: Tournament,
  userIds: string[],
): Message {
  const values = { member: mentions(userIds), tournament: tournamentTitle(t, tournament) };
  return ping(
    t,
    tournament,
    userIds,
    lines(t("events.seatFreed", values), startText(t, tournament)),
  );
}

export function checkInMessage(
  t: Translator,
  tournament: Tournament,
  pings: string[],
  nowMs: number,
  billing: Billing | undefined,
): Message {
  const call = t("events.checkIn.call", countdown(t, tournament, nowMs));
  const buttons = row(joinButton(t, tournament), billing?.button(t));
  return { ...note(lines(call, billing?.line(t), small(mentions(pings))), buttons), pings };
}

export function weekSkippedMessage(
  t: Translator,
  skipped: Tournament,
  pings: string[],
  next: Tournament | undefined,
): Message {
  const text = lines(
    t("events.skipped", { tournament: tournamentTitle(t, skipped) }),
    next && nextWeekText(t, next),
    small(mentions(pings)),
  );
  const buttons =
    next && row(!awaitsCheckIn(next) && joinButton(t, next), showButton(t, next.number));
  return { ...note(text, buttons), pings };
}
