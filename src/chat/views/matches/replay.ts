import type { MatchFacts, Replay } from "../../../game/matches/facts.js";
import { roundTrace } from "../../../rules/duel/trace.js";
import { transcriptOf } from "../../../rules/duel/transcript.js";
import { pager, row, SHARE } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { aroundTrace, lines, plain, plainPair } from "../../old/text.js";
import { barLines } from "./match.js";
import { endingText, roundText } from "./round.js";

/** One round of a finished match. Opening a replay attaches its transcript, which paging keeps. */
export function replayMessage(replay: Replay, wanted: number | "open"): Message {
  const { number, title, setup, secret, names, rounds } = replay;
  const page = wanted === "open" ? 1 : Math.min(wanted, rounds.length);
  const record = rounds[page - 1];
  if (!record) throw new Error(`Match #${number} ended with no rounds`);
  const name = `duel-${number}.json`;
  const content = aroundTrace(
    lines(`### ${title} · ${page} of ${rounds.length}`, roundText(record, names)),
    roundTrace(record, plainPair(names)),
    lines(
      ...barLines(replay, record.hp, names),
      record.ending ? endingText(record.ending, record.round, names) : undefined,
      `-# 🔓 The secret was ${secret}. \`honorbound verify ${name}\` checks every die.`,
    ),
  );
  const rows = row(...pager(page, page < rounds.length, ["replay", "page", number]), SHARE);
  if (wanted !== "open") return { content, rows };
  const text = JSON.stringify(transcriptOf(setup, secret, rounds, plainPair(names)), null, 1);
  return { content, rows, files: [{ name, text }] };
}

export function matchLabel({ number, format, names: [first, second] }: MatchFacts): string {
  return `#${number} · ${plain(first)} vs ${plain(second)} · ${format}`;
}
