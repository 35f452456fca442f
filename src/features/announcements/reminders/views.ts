/** The screen on which reminders are chosen, and the reminders themselves. */

import {
  type Block,
  type Button,
  button,
  card,
  type Message,
  note,
  row,
  section,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { go } from "../../../core/chat/views/navigation.js";
import { heading, lines, small, when } from "../../../core/chat/views/text.js";
import { type MessagePlace, whereText } from "../../../core/matches/views/links.js";
import { remindersOpen, remindersSet, remindersStop } from "../controls.js";
import type { Reminder } from "../queries.js";
import { REMINDER_KINDS } from "../schema.js";

export function remindersButton(t: Translator): Button {
  return button(t("announcements.reminders.title"), remindersOpen());
}

/** For home, which has little room. */
export function undeliveredNotice(t: Translator): Block {
  return t("announcements.reminders.dmsClosed");
}

export function remindersMessage(
  t: Translator,
  chosen: readonly Reminder["kind"][],
  undelivered: boolean,
): Message {
  const switches = REMINDER_KINDS.map((kind) => {
    const isOn = chosen.includes(kind);
    const label = t(isOn ? "announcements.reminders.turnOff" : "announcements.reminders.turnOn");
    return section(
      t(`announcements.${kind}.${isOn ? "on" : "off"}`),
      button(label, remindersSet({ kind, wanted: !isOn }), isOn ? "Secondary" : "Success"),
    );
  });
  return card(
    "screen",
    heading(t("announcements.reminders.title")),
    undelivered && t("announcements.reminders.undelivered"),
    ...switches,
    small(t("announcements.reminders.about")),
    row(go(t, "options"), go(t, "home")),
  );
}

export type Occasion =
  | ({ kind: "challenge" } & MessagePlace)
  | { kind: "streak"; days: number; endMs: number; channelId: string };

/** It names nobody: its reader may not be allowed in the challenger's channel. */
export function reminderMessage(t: Translator, id: number, occasion: Occasion): Message {
  const channel = `<#${occasion.channelId}>`;
  return note(
    occasion.kind === "challenge"
      ? lines(
          t("announcements.challenge.dm", { channel }),
          occasion.messageId !== null && whereText(t, occasion, t("matches.goToTheirs")),
        )
      : t("announcements.streak.dm", { count: occasion.days, when: when(occasion.endMs), channel }),
    row(button(t("announcements.reminders.stop"), remindersStop({ id }))),
  );
}
