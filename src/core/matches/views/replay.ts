/** A finished duel's replay: a page for each round. */

import { bySeat } from "../../../rules/duel/state.js";
import { transcriptOf } from "../../../rules/duel/transcript.js";
import { hidesHabit } from "../../../rules/shades/mix.js";
import { type Block, button, card, type Message, type Picture, row } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { replayPage, whyReplayed } from "../../chat/shared-controls.js";
import { plainPair } from "../../chat/views/names.js";
import { go, pager, share } from "../../chat/views/navigation.js";
import { dotted, lines, small } from "../../chat/views/text.js";
import type { Cast } from "../../log/views/deeds.js";
import type { DuelFacts, MatchFacts, Replay } from "../facts.js";
import { castOf, endingText, hpLine, roundText, roundTraceBlock, titleOf } from "./round.js";

/** The points of the chart's two lines, which stand beside the fighters' names as its key. */
const CHART_MARKS = ["🔵", "🟧"];

/** Both fighters' hit points, from the start to the last round. The bars above it say the same. */
function hpChart(
  t: Translator,
  { rounds }: Replay,
  { names, fighters }: Cast,
  marked: number,
): Picture {
  const series = bySeat((seat) => [fighters[seat].maxHp, ...rounds.map(({ hp }) => hp[seat])]);
  const [first, second] = plainPair(t, names);
  const alt = t("matches.chartAlt", {
    first,
    second,
    firstHp: series[0].join(", "),
    secondHp: series[1].join(", "),
  });
  return { chart: { lines: series, firstStep: 0, fromZero: true, marked }, alt };
}

/** The end of any replay's page: its transcript, unless that is withheld, and its buttons. */
export function replayFooter(
  t: Translator,
  { number, rounds, secret }: MatchFacts & { secret: string },
  page: number,
  file?: { name: string; transcript: object },
): Block[] {
  return [
    file && { name: file.name, text: JSON.stringify(file.transcript, null, 1) },
    small(file ? t("matches.proof", { file: file.name, secret }) : t("privacy.habitsWithheld")),
    row(
      ...pager(t, page, page < rounds.length, (page) => replayPage({ number, page })),
      button(t("common.why"), whyReplayed({ number, round: page })),
      share(t),
      go(t, "home"),
    ),
  ];
}

/** One round of a finished match, with its transcript. */
export function replayMessage(t: Translator, replay: Replay, wanted: number): Message {
  const { number, setup, secret, rounds, detail } = replay;
  const page = Math.min(wanted, rounds.length);
  const record = rounds[page - 1];
  if (!record) throw new Error(`Match #${number} ended with no rounds`);
  const name = `duel-${number}.json`;
  const transcript = transcriptOf(setup, secret, rounds, plainPair(t, replay.names));
  const withheld = hidesHabit(setup, replay.state.ending);
  const cast = castOf(t, replay);
  return card(
    "screen",
    lines(
      dotted(t("matches.roundOf", { round: page, rounds: rounds.length }), titleOf(t, replay)),
      ...bySeat((seat) => `${hpLine(t, replay, cast, seat, record.hp[seat])} ${CHART_MARKS[seat]}`),
      roundText(t, replay, cast, record),
      detail === "full" && roundTraceBlock(t, replay, record),
      record.ending && endingText(t, record.ending, record.round, cast.names),
    ),
    hpChart(t, replay, cast, page),
    ...replayFooter(t, replay, page, withheld ? undefined : { name, transcript }),
  );
}

export function matchLabel(t: Translator, { number, format, names }: DuelFacts): string {
  const [first, second] = plainPair(t, names);
  return dotted(`#${number}`, t("matches.versus", { first, second }), format.words.name(t));
}
