/** The daily fight's screens: a round, the ending, the shared result and the day's table. */

import { type Button, button, card, type Message, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { withFace } from "../../core/chat/views/faces.js";
import { bold } from "../../core/chat/views/names.js";
import { go, share } from "../../core/chat/views/navigation.js";
import { dayText, dotted, heading, lines, small, when } from "../../core/chat/views/text.js";
import { spoilsText } from "../../core/honor/views/spoils.js";
import type { DuelFacts } from "../../core/matches/facts.js";
import { lastRoundText } from "../../core/matches/views/ending.js";
import { liveMessage, substituteText } from "../../core/matches/views/match.js";
import { castOf, hopelessNote, titleOf, whyButton } from "../../core/matches/views/round.js";
import { duelTrail } from "../../core/matches/views/trail.js";
import { moveName, stubbornText } from "../../core/matches/views/words.js";
import { dailyShare, dailyTableOpen } from "./controls.js";
import type { DailyResult, DailyTable } from "./tries.js";

function openingText(t: Translator, { setup }: DuelFacts): string {
  return lines(t("daily.intro"), small(stubbornText(t, setup.duellists[1].techniques)));
}

/** `match` has all of its rounds. */
export function dailyRoundMessage(t: Translator, match: DuelFacts): Message {
  return liveMessage(
    t,
    match,
    match.rounds.length === 0 ? openingText(t, match) : small(substituteText(t, match)),
  );
}

const SQUARES: Readonly<Record<string, string>> = { w: "🟩", t: "🟨", l: "🟥" };

/** A square for each round. It shows who won the read, and never with which stance. */
function squares(reads: string): string {
  return [...reads].map((letter) => SQUARES[letter]).join("");
}

export function tableButton(t: Translator): Button {
  return button(t("daily.table"), dailyTableOpen());
}

export function dailyEndedMessage(
  t: Translator,
  match: DuelFacts,
  result: DailyResult | undefined,
): Message {
  if (!result) return card("over", t("daily.void"), row(tableButton(t), go(t, "home")));
  const { won, reads, rank, players, streak, spoils, nextAtMs, matchNumber } = result;
  const cast = castOf(t, match);
  return card(
    won ? "victory" : "over",
    lines(
      small(titleOf(t, match)),
      lastRoundText(t, match, cast),
      won ? t("daily.won", { rounds: reads.length }) : t("daily.lost"),
      duelTrail(t, match, cast),
      hopelessNote(t, match, cast),
    ),
    lines(squares(reads), small(reads !== "" && t("daily.key"))),
    lines(
      rank !== undefined && t("daily.rank", { rank, players }),
      reads !== "" && t("daily.streak", { count: streak }),
      spoils && spoilsText(t, spoils, match.names[0], match.setup.rules, match.endedAtMs ?? 0),
      small(t("daily.next", { when: when(nextAtMs) })),
    ),
    row(button(t("common.share"), dailyShare({ number: matchNumber }), "Primary"), tableButton(t)),
    row(whyButton(t, match, match.state.round), go(t, "home")),
  );
}

export function sharedDailyMessage(
  t: Translator,
  { name, won, reads, streak, dateMs }: DailyResult,
): Message {
  const values = { name: bold(t, name), date: dayText(dateMs), rounds: reads.length };
  return card(
    won ? "victory" : "screen",
    lines(
      t(won ? "daily.shared.won" : "daily.shared.lost", values),
      squares(reads),
      small(reads !== "" && t("daily.key"), reads !== "" && t("daily.streak", { count: streak })),
    ),
    row(go(t, "daily", "Success"), tableButton(t)),
  );
}

export function yesterdayText(
  t: Translator,
  { monster, habit }: NonNullable<DailyTable["yesterday"]>,
): string {
  const foe = withFace(monster, bold(t, { monster, foe: null }));
  if (habit.kind === "cycle")
    return t("daily.yesterday.cycle", {
      foe,
      stances: habit.moves.map((move) => moveName(t, move)).join(" → "),
    });
  return t(`daily.yesterday.${habit.kind}`, { foe });
}

/** Equal tries share a place. Where only the reads won break a tie, their count is shown. */
export function dailyTableMessage(
  t: Translator,
  { rows, players, endsAtMs, yesterday }: DailyTable,
): Message {
  const scores = rows.map(({ won, reads }) => ({
    rounds: won ? reads.length : 0,
    count: reads.split("w").length - 1,
  }));
  const ranked = rows.map(({ name, won }, index) => {
    const { rounds = 0, count = 0 } = scores[index] ?? {};
    const rank = 1 + scores.findIndex((each) => each.rounds === rounds && each.count === count);
    const parted = scores.some((each) => each.rounds === rounds && each.count !== count);
    return dotted(
      t(won ? "daily.row.won" : "daily.row.lost", { rank, name: bold(t, name), rounds }),
      parted && t("matches.readsWon", { count }),
    );
  });
  const closes = { count: players, when: when(endsAtMs) };
  return card(
    "screen",
    lines(heading(t("matches.title.daily")), ...ranked),
    small(
      t(players > 0 ? "daily.players" : "daily.nobody", closes),
      yesterday && yesterdayText(t, yesterday),
    ),
    row(go(t, "daily", "Primary"), share(t), go(t, "home")),
  );
}
