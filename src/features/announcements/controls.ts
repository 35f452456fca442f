import { control, flag, int, oneOf } from "../../core/chat/control.js";
import { REMINDER_KINDS } from "./schema.js";

export const remindersOpen = control("reminders", "open");
export const remindersSet = control("reminders", "set", {
  kind: oneOf(REMINDER_KINDS),
  wanted: flag("on", "off"),
});
/** Under a reminder, and so pressed in the bot's DM. */
export const remindersStop = control("reminders", "stop", { id: int });
