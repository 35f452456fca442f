/** Where a member finds their slow duels: on the home screen, and in a list. */

import type { Block, Button, Message } from "../../core/chat/blocks.js";
import { button, card, row, section } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { duelPick, duelReturn } from "../../core/chat/shared-controls.js";
import { bold } from "../../core/chat/views/names.js";
import { go } from "../../core/chat/views/navigation.js";
import { heading, lines, small, when } from "../../core/chat/views/text.js";
import { duelSlowList } from "./controls.js";
import { DEFAULT_SLOW_FORMAT } from "./formats.js";
import { MOST_SLOW_DUELS, type SlowDuel } from "./slow-duels.js";

export function slowListButton(t: Translator): Button {
  return button(t("matches.slow.list"), duelSlowList());
}

function openButton(t: Translator, { number, toMove }: SlowDuel): Button {
  const address = duelReturn({ number });
  return toMove
    ? button(t("matches.slow.move"), address, "Success")
    : button(t("matches.slow.look"), address);
}

function standingText(t: Translator, { rival, toMove, toClaim, dueAtMs }: SlowDuel): string {
  if (toClaim) return t("matches.slow.claim", { rival: bold(t, rival) });
  return lines(
    t(toMove ? "matches.slow.yourMove" : "matches.slow.theirMove", { rival: bold(t, rival) }),
    small(t("matches.slow.due", { when: when(dueAtMs) })),
  );
}

/** For the home screen: the most pressing duel, and the way to any others. */
export function yourMoveBlocks(t: Translator, duel: SlowDuel, hasOthers: boolean): Block[] {
  return [standingText(t, duel), row(openButton(t, duel), hasOthers && slowListButton(t))];
}

export function endedText(t: Translator, { result, rival }: SlowDuel): string {
  return t(`matches.slow.${result}`, { rival: bold(t, rival) });
}

/** Those that have ended fill what is left of this many places. */
const MOST_LISTED = 6;

export function slowListMessage(
  t: Translator,
  duels: readonly SlowDuel[],
  ended: readonly SlowDuel[],
): Message {
  const begin = button(t("play.findRival"), duelPick({ format: DEFAULT_SLOW_FORMAT }), "Primary");
  return card(
    "screen",
    lines(heading(t("matches.slow.list")), duels.length === 0 && t("matches.slow.about")),
    ...duels.map((duel) => section(standingText(t, duel), openButton(t, duel))),
    ...ended
      .slice(0, MOST_LISTED - duels.length)
      .map((duel) => section(endedText(t, duel), openButton(t, duel))),
    row(duels.length < MOST_SLOW_DUELS && begin, go(t, "home")),
  );
}
