import { button, card, type Message, note, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { confirmButtons, confirming, go, pager } from "../../core/chat/views/navigation.js";
import { heading, lines, small, spanText } from "../../core/chat/views/text.js";
import { LOG_KEPT_MS, REMOVED_KEPT_MS } from "../../core/time.js";
import {
  privacyAsk,
  privacyAskEverywhere,
  privacyErase,
  privacyEraseEverywhere,
  privacyExport,
  privacyPage,
} from "./controls.js";
import type { ExportPart } from "./privacy.js";

/** The first page says what is stored and what a member can do, and the second how long it is kept. */
export function policyMessage(t: Translator, page = 1): Message {
  const spans = { log: spanText(t, LOG_KEPT_MS), removed: spanText(t, REMOVED_KEPT_MS) };
  const paragraphs =
    page === 1
      ? [
          lines(t("privacy.stored"), small(t("privacy.begins"))),
          lines(t("privacy.used"), small(t("privacy.shade"))),
          lines(t("privacy.choices"), small(t("privacy.remains"), t("privacy.questions"))),
        ]
      : [
          t("privacy.kept", spans),
          t("privacy.keptLonger"),
          t("privacy.keptChampion"),
          t("rivals.private"),
        ];
  return card(
    "screen",
    heading(t("privacy.heading")),
    ...paragraphs,
    row(
      ...pager(t, page, page === 1, (to) => privacyPage({ page: to })),
      button(t("privacy.export"), privacyExport({ part: 1 })),
      button(t("privacy.erase"), privacyAsk(), "Danger"),
      go(t, "home"),
    ),
  );
}

export function exportMessage(t: Translator, { json, next }: ExportPart, part: number): Message {
  const name = part === 1 ? "honorbound-data.json" : `honorbound-data-${part}.json`;
  const ending = part === 1 ? "privacy.exportWhole" : "privacy.exportLast";
  return note(
    lines(t(next ? "privacy.exportPart" : ending), small(t("privacy.exportOthers"))),
    { name, text: json },
    row(
      next &&
        button(
          t("privacy.nextPart"),
          privacyExport({ part: part + 1, section: next[0], key: next[1] }),
          "Primary",
        ),
      go(t, "home"),
    ),
  );
}

export function eraseQuestion(t: Translator, inDuel: boolean): Message {
  return note(
    lines(
      t("privacy.eraseQuestion"),
      inDuel && t("privacy.eraseYields"),
      small(t("privacy.remains"), t("privacy.afterErasing", { log: spanText(t, LOG_KEPT_MS) })),
    ),
    row(
      ...confirmButtons(t, privacyErase()),
      button(t("privacy.everywhere"), privacyAskEverywhere()),
    ),
  );
}

export function eraseEverywhereQuestion(t: Translator): Message {
  return note(
    lines(t("privacy.everywhereQuestion"), small(t("privacy.remains"))),
    confirming(t, privacyEraseEverywhere()),
  );
}

/** Play rather than Home, since pressing it stores their name again. */
export function erasedMessage(t: Translator, where: "here" | "everywhere"): Message {
  const done = t(where === "here" ? "privacy.erased" : "privacy.erasedEverywhere");
  return note(lines(done, small(t("privacy.playAgain"))), row(go(t, "play")));
}
