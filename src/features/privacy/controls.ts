import { control, int, intFromZero, optional, part } from "../../core/chat/control.js";

const sectionName = part((text) => (/^[a-z]/i.test(text) ? text : undefined));

export const privacyExport = control("privacy", "export", {
  part: int,
  section: optional(sectionName),
  key: optional(intFromZero),
});
export const privacyPage = control("privacy", "page", { page: int });
/** `ask` shows the question, and `erase` is its confirmation. */
export const privacyAsk = control("privacy", "ask");
export const privacyErase = control("privacy", "erase");
export const privacyAskEverywhere = control("privacy", "ask-everywhere");
export const privacyEraseEverywhere = control("privacy", "erase-everywhere");
