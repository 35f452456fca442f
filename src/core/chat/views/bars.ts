import type { Bar } from "../../store/queries/bar-reasons.js";
import type { Translator } from "../language.js";
import { dateText, escaped, type Line, lines, when } from "./text.js";

export function reasonText(t: Translator, reason: string | null): Line {
  return reason !== null && t("bars.reason", { reason: escaped(reason) });
}

/** When a bar ends, and why it was made. It is only for a private message that cannot be shared. */
export function barTerms(t: Translator, { untilMs, reason }: Bar): string {
  return lines(
    untilMs !== null && t("bars.ends", { date: dateText(untilMs), when: when(untilMs) }),
    reasonText(t, reason),
  );
}
