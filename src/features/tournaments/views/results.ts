import { type Button, button, type Message, note, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import type { TextFile } from "../../../core/chat/messages.js";
import { go } from "../../../core/chat/views/navigation.js";
import { lines, small } from "../../../core/chat/views/text.js";
import { tournamentExport } from "../controls.js";

export function exportButton(t: Translator, number: number): Button {
  return button(t("results.export"), tournamentExport({ number }));
}

export function resultsMessage(t: Translator, title: string, files: readonly TextFile[]): Message {
  return note(
    lines(t("results.files", { title }), small(t("results.hint"))),
    ...files,
    row(go(t, "tournament"), go(t, "home")),
  );
}
