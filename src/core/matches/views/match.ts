/** A duel's message while it is being fought, and the messages that link to a match's. */

import { sum } from "../../../rules/dice.js";
import { atRange, bySeat, combatantAt } from "../../../rules/duel/state.js";
import type { Seat } from "../../../rules/fighter.js";
import { card, DIVIDER, type Message, row } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { bold, levelAndClass } from "../../chat/views/names.js";
import { rowHeight, textHeight } from "../../chat/views/pages.js";
import { dotted, type Line, lines, small, spanText, when } from "../../chat/views/text.js";
import { armorText, weaponText } from "../../gear/views/figures.js";
import { type Cast, conditionNotes } from "../../log/views/deeds.js";
import type { FighterName } from "../../people/names.js";
import type { DuelFacts } from "../facts.js";
import { NO_CLOCK } from "../format.js";
import { endedMessage } from "./ending.js";
import { moveButtons } from "./moves.js";
import { castOf, hpLine, roundText, roundTraceBlock, titleOf } from "./round.js";
import { moveName } from "./words.js";

/** Says only whether a move is in. The message must be the same whichever it was. */
function seatLines(t: Translator, match: DuelFacts, cast: Cast, seat: Seat): string {
  const { setup, state, seats } = match;
  const { misses, condition } = state.seats[seat];
  const mark = seats[seat].ready ? " ✅" : " ⏳";
  const notes = dotted(
    misses > 0 && t("matches.missedTurns", { misses, most: setup.limits.misses }),
    ...conditionNotes(t, combatantAt(setup, state, seat), true),
  );
  return lines(
    hpLine(t, match, cast, seat, condition.hp) + (setup.duellists[1].habit ? "" : mark),
    small(notes),
  );
}

/** Who is fighting, for the first round, where there is no last round to show. */
function introduction(t: Translator, { setup, state, seats, names }: DuelFacts): string {
  const fighters = bySeat((seat) => {
    const { fighter } = setup.duellists[seat];
    const { className } = seats[seat].character ?? {};
    if (!className) return undefined;
    const who = levelAndClass(t, { level: fighter.level, className });
    const gear = { weapon: weaponText(t, fighter), armor: armorText(t, fighter) };
    return t("matches.introduction", { name: bold(t, names[seat]), fighter: who, ...gear });
  });
  const howTo = setup.reads ? "matches.howTo" : "matches.old.howTo";
  return lines(small(...fighters), t(atRange(setup, state) ? "matches.atRange" : howTo));
}

function offBalanceLines(t: Translator, { state }: DuelFacts, { names }: Cast): readonly Line[] {
  return bySeat((seat) => {
    const { offBalance } = state.seats[seat];
    return (
      offBalance &&
      t("matches.offBalance", { name: bold(t, names[seat]), stance: moveName(t, offBalance) })
    );
  });
}

/** What a round's hit points, story and buttons may take, so that the whole message is within 460 px. */
const ROOM_PX = 408;

/**
 * A crowded round first loses the reminder of what beats what,
 * and then a monster's hint, with its blows summed.
 */
function storyText(
  t: Translator,
  match: DuelFacts,
  cast: Cast,
  roomPx: number,
  clue?: string,
): string {
  const { seats, detail, turnMs, deadlineAtMs } = match;
  const { monster } = seats[1];
  const last = match.rounds.at(-1);
  const told = (reminds: boolean, brief: boolean): string =>
    lines(
      last ? roundText(t, match, cast, last, brief) : introduction(t, match),
      last && detail === "full" && roundTraceBlock(t, match, last),
      ...offBalanceLines(t, match, cast),
      clue,
      small(
        !clue && monster && !brief && t("matches.habit", { hint: t(`names.habit.${monster}`) }),
        !last &&
          match.setup.duellists[1].habit?.kind === "mix" &&
          t("matches.habit", { hint: t("shades.hint") }),
        reminds && t("matches.triangle"),
        turnMs !== NO_CLOCK &&
          t("matches.timeToChoose", { span: spanText(t, turnMs), when: when(deadlineAtMs) }),
      ),
    );
  const whole = told(true, false);
  if (!last || detail === "full" || textHeight(whole) <= roomPx) return whole;
  const shorter = told(false, false);
  return textHeight(shorter) <= roomPx ? shorter : told(false, true);
}

/** `clue` stands in place of the monster's usual hint. */
export function liveMessage(t: Translator, match: DuelFacts, clue?: string): Message {
  const { state } = match;
  const cast = castOf(t, match);
  const buttons = moveButtons(t, match);
  const standing = lines(...bySeat((seat) => seatLines(t, match, cast, seat)));
  const roomPx = ROOM_PX - textHeight(standing) - sum(buttons.map(rowHeight));
  return card(
    match.format.accent,
    lines(dotted(t("matches.round", { round: state.round }), titleOf(t, match)), standing),
    DIVIDER,
    storyText(t, match, cast, roomPx, clue),
    ...buttons.map((each) => row(...each)),
  );
}

/** Drawn whole from the match's present state and its last round. */
export function matchMessage(t: Translator, match: DuelFacts): Message {
  const { ending } = match.state;
  return ending
    ? endedMessage(t, match, ending)
    : (match.format.roundView ?? liveMessage)(t, match);
}

export function scrappedMessage(t: Translator, number: number): Message {
  return card("over", t("matches.scrapped", { number }));
}

export function movedMessage(t: Translator, number: number): Message {
  return card("over", t("matches.moved", { number }));
}

export interface MessagePlace {
  guildId: string;
  channelId: string;
  messageId: string | null;
}

/** A link to a match's message, or its channel while it has none. */
export function whereText(
  t: Translator,
  { guildId, channelId, messageId }: MessagePlace,
  label = t("matches.goToIt"),
): string {
  if (messageId === null) return t("matches.itIsIn", { channel: `<#${channelId}>` });
  return `[${label}](<https://discord.com/channels/${guildId}/${channelId}/${messageId}>)`;
}

/** By a press of Accept, by two who challenged each other, or by two open challenges that met. */
export type Begun = "begun" | "takenUp" | "met";

/** For a member who accepted from somewhere other than the challenge's own message. */
export function begunText(t: Translator, place: MessagePlace, how: Begun): string {
  return `${t(`matches.${how}`)} ${whereText(t, place)}`;
}

/** Pings the challenger. It is a new message, since an edit notifies nobody. */
export function acceptedMessage(
  t: Translator,
  place: MessagePlace,
  ping: string,
  rival: FighterName,
): Message {
  const news = t("matches.accepted", { challenger: `<@${ping}>`, rival: bold(t, rival) });
  return { blocks: [`${news} ${whereText(t, place)}`], pings: [ping] };
}
