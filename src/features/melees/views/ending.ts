/** A finished melee: its final message, and its replay. */

import { button, card, type Message, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { replayOpen } from "../../../core/chat/shared-controls.js";
import { itemText } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import {
  clipped,
  dotted,
  LABEL_LIMIT,
  type Line,
  lines,
  plain,
  small,
} from "../../../core/chat/views/text.js";
import { replayFooter } from "../../../core/matches/views/replay.js";
import { whyButton } from "../../../core/matches/views/round.js";
import { verdictText } from "../../../core/matches/views/words.js";
import type { Spoils } from "../../../core/store/schema/json.js";
import { bySeat } from "../../../rules/duel/state.js";
import { at, placesOf } from "../../../rules/melee/setup.js";
import { asDuel, type MeleeEnding } from "../../../rules/melee/state.js";
import type { MeleeRound } from "../../../rules/melee/step.js";
import { meleeTranscriptOf } from "../../../rules/melee/transcript.js";
import { isRival } from "../../../rules/rivals/index.js";
import { meleeRematch } from "../controls.js";
import type { MeleeFacts } from "../melee.js";
import {
  boldAt,
  endingText,
  handoverLines,
  meleeTraceBlock,
  meleeTrail,
  type Names,
  namesOf,
  plainNames,
  rosterText,
  titleOf,
  turnLines,
} from "./story.js";

function shareText(t: Translator, name: string, spoils: Spoils): string {
  const { xp, gold, levelUp, loot, sparsLeft } = spoils;
  if (xp === 0)
    return t(sparsLeft === "capped" ? "melees.share.capped" : "melees.share.tooEasy", { name });
  return dotted(
    t("melees.share.paid", { name, xp, gold }),
    levelUp && t("melees.share.level", { level: levelUp.levels[1] }),
    loot && `🎁 ${itemText(t, loot)}`,
  );
}

/** One who never saw the fight is not said to have lost it. */
function dropoutTexts(t: Translator, melee: MeleeFacts, names: Names, ending: MeleeEnding): Line[] {
  if (ending.kind === "void") return [];
  return ([true, false] as const).map((absent) => {
    const places = ending.dropped.filter((place) => at(melee.seats, place).absent === absent);
    const values = {
      names: t.list(places.map((place) => boldAt(t, names, place))),
      count: places.length,
    };
    return places.length > 0 && t(absent ? "melees.neverCame" : "melees.droppedOut", values);
  });
}

/** The last blow, under the read that it came from. */
function lastTurnText(t: Translator, melee: MeleeFacts, names: Names, round: MeleeRound): string {
  const turn = round.turns.at(-1);
  const blow = turnLines(t, melee, names, round).at(-1);
  if (!turn?.read) return blow ?? "";
  const { actor, target, read } = turn;
  const { setup } = asDuel(melee.setup, melee.state, actor, target);
  const moves = [round.orders[actor]?.move ?? null, round.orders[target]?.move ?? null] as const;
  const pair = [at(names, actor), at(names, target)] as const;
  return lines(small(verdictText(t, { setup, read, moves }, pair)), blow);
}

export function endedMessage(t: Translator, melee: MeleeFacts, ending: MeleeEnding): Message {
  const { number, setup, state, seats, detail } = melee;
  const names = namesOf(t, melee, "short");
  const last = melee.rounds.at(-1);
  const hp = state.fighters.map(({ condition }) => condition.hp);
  const shares = (melee.settlement?.shares ?? []).map(
    (spoils, place) => spoils && shareText(t, boldAt(t, names, place), spoils),
  );
  const foe = seats.at(-1)?.monster;
  const again = meleeRematch({ size: setup.size, monster: isRival(foe) ? undefined : foe });
  return card(
    ending.winner === null ? "over" : "victory",
    lines(
      small(titleOf(t, melee)),
      last && lastTurnText(t, melee, names, last),
      last && detail === "full" && meleeTraceBlock(t, melee, last),
      endingText(t, melee, ending, state.round),
      rosterText(t, melee, names, hp),
      meleeTrail(t, melee, names, [...hp.keys()]),
    ),
    small(...shares, ...dropoutTexts(t, melee, names, ending)),
    row(
      button(t("matches.rematch"), again, "Primary"),
      button(t("matches.replay"), replayOpen({ number })),
      whyButton(t, melee, state.round),
      go(t, "play"),
    ),
  );
}

/** One round of a finished melee, with its transcript. */
export function meleeReplay(
  t: Translator,
  melee: MeleeFacts & { secret: string },
  wanted: number,
): Message {
  const { number, setup, secret, rounds, detail } = melee;
  const page = Math.min(wanted, rounds.length);
  const round = at(rounds, page - 1);
  const name = `melee-${number}.json`;
  const transcript = meleeTranscriptOf(setup, secret, rounds, plainNames(t, melee));
  const names = namesOf(t, melee, "short");
  return card(
    "screen",
    lines(
      dotted(t("matches.roundOf", { round: page, rounds: rounds.length }), titleOf(t, melee)),
      rosterText(t, melee, names, round.hp),
    ),
    lines(
      small(...turnLines(t, melee, names, round), ...handoverLines(t, names, round)),
      detail === "full" && meleeTraceBlock(t, melee, round),
      round.ending && endingText(t, melee, round.ending, round.round),
    ),
    ...replayFooter(t, melee, page, { name, transcript }),
  );
}

export function meleeLabel(t: Translator, melee: MeleeFacts): string {
  const names = namesOf(t, melee, "short");
  const [first, second] = bySeat((team) =>
    t.list(placesOf(melee.setup, team).map((place) => plain(at(names, place)))),
  );
  return clipped(dotted(`#${melee.number}`, t("matches.versus", { first, second })), LABEL_LIMIT);
}
