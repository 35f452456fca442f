/** Messages that ping entrants before the start. The first line of each is all that a notification shows. */

import { type Message, note, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { clockText, lines, small, spanText } from "../../../core/chat/views/text.js";
import { MINUTE_MS } from "../../../core/time.js";
import type { Tournament } from "../queries/tournaments.js";
import { leaveButton, showButton, tournamentTitle } from "./labels.js";
import { startText } from "./tournament.js";

function mentions(userIds: string[]): string {
  return userIds.map((id) => `<@${id}>`).join(" ");
}

function ping(t: Translator, tournament: Tournament, pings: string[], text: string): Message {
  const buttons = row(showButton(t, tournament.number), leaveButton(t, tournament));
  return { ...note(text, buttons), pings };
}

export function reminderMessage(
  t: Translator,
  tournament: Tournament,
  userIds: string[],
  nowMs: number,
): Message {
  const startMs = tournament.scheduledAtMs ?? nowMs;
  const text = t("events.reminder", {
    tournament: tournamentTitle(t, tournament),
    span: spanText(t, Math.round((startMs - nowMs) / MINUTE_MS) * MINUTE_MS),
    time: clockText(startMs),
  });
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
