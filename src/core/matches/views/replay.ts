/** A finished duel's replay: a page for each round, and the message that shares it. */

import { bySeat, type Ending } from "../../../rules/duel/state.js";
import { transcriptOf } from "../../../rules/duel/transcript.js";
import type { Pair } from "../../../rules/fighter.js";
import { hidesHabit } from "../../../rules/shades/mix.js";
import { type Block, button, card, type Message, row } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { replayOpen, replayPage, replayShare, whyReplayed } from "../../chat/shared-controls.js";
import { plainPair } from "../../chat/views/names.js";
import { go, pager, share } from "../../chat/views/navigation.js";
import { dotted, lines, small } from "../../chat/views/text.js";
import type { Cast } from "../../log/views/deeds.js";
import type { DuelFacts, MatchFacts, Replay } from "../facts.js";
import { duelPicture } from "./picture.js";
import { castOf, endingText, hpLine, roundText, roundTraceBlock, titleOf } from "./round.js";
import { duelTrail } from "./trail.js";

/** The fighters' colours in the picture, which stand beside their names as its key. */
const SIDE_MARKS = [" 🔵", " 🟠"];

function keyedHpLines(t: Translator, replay: DuelFacts, cast: Cast, hp: Pair<number>): string {
  // A monster's face tells the two apart already.
  const marks = replay.seats[1].monster ? ["", ""] : SIDE_MARKS;
  return lines(...bySeat((seat) => `${hpLine(t, replay, cast, seat, hp[seat])}${marks[seat]}`));
}

/** The end of any replay's page: its transcript, unless that is withheld, and its buttons. */
export function replayFooter(
  t: Translator,
  { number, rounds, secret, confidential }: MatchFacts & { secret: string },
  page: number,
  file: { name: string; transcript: object } | undefined,
  shareButton = share(t),
): Block[] {
  return [
    file && { name: file.name, text: JSON.stringify(file.transcript, null, 1) },
    // Later pages need the room for a second line of buttons.
    page === 1 &&
      small(file ? t("matches.proof", { file: file.name, secret }) : t("privacy.habitsWithheld")),
    row(
      ...pager(t, page, page < rounds.length, (page) => replayPage({ number, page })),
      button(t("common.why"), whyReplayed({ number, round: page })),
      !confidential && shareButton,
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
      keyedHpLines(t, replay, cast, record.hp),
      roundText(t, replay, cast, record),
      detail === "full" && roundTraceBlock(t, replay, record),
      record.ending && endingText(t, record.ending, record.round, cast.names),
    ),
    duelPicture(t, replay, page),
    ...replayFooter(
      t,
      replay,
      page,
      withheld ? undefined : { name, transcript },
      button(t("common.share"), replayShare({ number })),
    ),
  );
}

/** What a replay's Share posts: the whole duel at a glance, and a way into its rounds. */
export function sharedDuelMessage(t: Translator, match: DuelFacts, ending: Ending): Message {
  const { number, state, names } = match;
  const cast = castOf(t, match);
  const hp = bySeat((seat) => state.seats[seat].condition.hp);
  return card(
    ending.winner === null ? "over" : "victory",
    lines(
      small(titleOf(t, match)),
      endingText(t, ending, state.round, names),
      keyedHpLines(t, match, cast, hp),
      duelTrail(t, match, cast),
    ),
    duelPicture(t, match),
    row(button(t("matches.replay"), replayOpen({ number })), go(t, "play")),
  );
}

export function matchLabel(t: Translator, { number, format, names }: DuelFacts): string {
  const [first, second] = plainPair(t, names);
  return dotted(`#${number}`, t("matches.versus", { first, second }), format.words.name(t));
}
