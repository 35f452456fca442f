/** A duel's message while it is being fought. */

import { sum } from "../../../rules/dice.js";
import { counterTo } from "../../../rules/duel/stances.js";
import { atRange, bySeat, combatantAt } from "../../../rules/duel/state.js";
import type { Seat } from "../../../rules/fighter.js";
import { hasRelics } from "../../../rules/relics/index.js";
import { isRival } from "../../../rules/rivals/index.js";
import { type Button, card, DIVIDER, type Message, row } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { bold, levelAndClass } from "../../chat/views/names.js";
import { go } from "../../chat/views/navigation.js";
import { fullestThatFits, rowHeight, textHeight } from "../../chat/views/pages.js";
import { dotted, type Line, lines, small, spanText, when } from "../../chat/views/text.js";
import { armorText, weaponText } from "../../gear/views/figures.js";
import { heldText } from "../../gear/views/relics.js";
import { type Cast, conditionNotes } from "../../log/views/deeds.js";
import { SECOND_MS } from "../../time.js";
import type { DuelFacts, MatchFacts } from "../facts.js";
import { NO_CLOCK } from "../format.js";
import { endedMessage } from "./ending.js";
import { offerLines, padFoot, padRows } from "./pad.js";
import {
  bannersText,
  bareRoundTexts,
  castOf,
  hopelessNote,
  hpLine,
  roundText,
  roundTraceBlock,
  type Telling,
  titleOf,
} from "./round.js";
import { duelTrail } from "./trail.js";
import { habitText, moveName } from "./words.js";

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

/** Each member's or rival's level and class, with or without their gear. */
function introductions(
  t: Translator,
  { setup }: DuelFacts,
  { names, classes }: Cast,
  withGear: boolean,
): readonly Line[] {
  return bySeat((seat) => {
    const { fighter } = setup.duellists[seat];
    const className = classes[seat];
    if (!className) return undefined;
    const name = bold(t, names[seat]);
    const who = { name, fighter: levelAndClass(t, { level: fighter.level, className }) };
    const gear = { weapon: weaponText(t, fighter), armor: armorText(t, fighter) };
    return withGear ? t("matches.introduction", { ...who, ...gear }) : t("matches.who", who);
  });
}

function heldLines(
  t: Translator,
  { setup }: DuelFacts,
  { names }: Cast,
  by: "name" | "face",
): readonly Line[] {
  return bySeat((seat) => heldText(t, bold(t, names[seat]), setup.duellists[seat], by));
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

/** What a round's hit points, trail, story and buttons may take, so that the whole is within 460 px. */
const ROOM_PX = 408;

/** The same between starters, for 360 px. */
const STARTERS_ROOM_PX = 308;

/** A relic's lines have a face and a bold name, and so wrap sooner than `textHeight` allows for. */
export const RELIC_MARGIN_PX = 38;

/** What a monster that is off balance does instead. It is said whatever the habit calls for, so it gives nothing away. */
export function substituteText(t: Translator, { seats, state }: DuelFacts): Line {
  const [{ monster }, { offBalance }] = [seats[1], state.seats[1]];
  if (!monster || isRival(monster) || !offBalance) return undefined;
  const [stance, instead] = [moveName(t, offBalance), moveName(t, counterTo(offBalance))];
  return t("matches.substitute", { stance, instead });
}

export function habitHints(t: Translator, match: DuelFacts): Line[] {
  const { seats, setup, rounds, habitKnown } = match;
  const { monster } = seats[1];
  if (monster) {
    const hint = t("matches.habit", { hint: habitText(t, monster, habitKnown) });
    return [hint, substituteText(t, match)];
  }
  const isShade = setup.duellists[1].habit?.kind === "mix";
  return [isShade && rounds.length === 0 && t("matches.habit", { hint: t("shades.hint") })];
}

/** A short turn has its length and not a countdown, which does not tick on a phone. */
export function clockText(t: Translator, { turnMs, timeLeftMs, dueAtMs }: MatchFacts): Line {
  if (dueAtMs !== null) return t("matches.slow.due", { when: when(dueAtMs) });
  const wholeSecondsMs = Math.max(1, Math.round(timeLeftMs / SECOND_MS)) * SECOND_MS;
  return turnMs !== NO_CLOCK && t("matches.timeToChoose", { span: spanText(t, wholeSecondsMs) });
}

/** The first round says what the buttons do, and if there is room, how to play and who is fighting. Starters are always told how. */
function openingText(
  t: Translator,
  match: DuelFacts,
  cast: Cast,
  roomPx: number,
  clue?: string,
): string {
  const { setup, state } = match;
  const howTo = setup.reads ? "matches.howTo" : "matches.old.howTo";
  const told =
    (who: readonly Line[], teaches = true) =>
    (): string =>
      lines(
        small(...who),
        atRange(setup, state) ? t("matches.atRange") : teaches && t(howTo),
        small(t("matches.triangle"), ...offerLines(t, match, cast)),
        clue,
        small(...(clue === undefined ? habitHints(t, match) : []), clockText(t, match)),
      );
  const [geared, plain] = [
    introductions(t, match, cast, true),
    introductions(t, match, cast, false),
  ];
  const [named, faces] = [heldLines(t, match, cast, "name"), heldLines(t, match, cast, "face")];
  const tellings = [[...geared, ...named], [...plain, ...named], named, faces, []];
  return fullestThatFits(roomPx, [
    ...tellings.map((who) => told(who)),
    told([], isBetweenStarters(match)),
  ]);
}

/** Both are of level 1, and neither has a spell or a relic. */
function isBetweenStarters({ setup }: DuelFacts): boolean {
  return setup.duellists.every(
    ({ fighter, spells, relics }) => fighter.level <= 1 && spells.length === 0 && !relics,
  );
}

/**
 * A crowded round first loses its flavour and what goes without saying, then the reminder of what
 * beats what. Then its blows are summed, and then a monster's hint goes. One with relics can be
 * fuller still, and at last goes into small print.
 */
function storyText(
  t: Translator,
  match: DuelFacts,
  cast: Cast,
  roomPx: number,
  clue?: string,
): string {
  const last = match.rounds.at(-1);
  if (!last) return openingText(t, match, cast, roomPx, clue);
  const traced = match.detail === "full";
  const told =
    (telling: Telling, ...reminders: Line[]) =>
    (): string =>
      lines(
        roundText(t, match, cast, last, telling),
        traced && roundTraceBlock(t, match, last),
        hopelessNote(t, match, cast),
        ...offBalanceLines(t, match, cast),
        clue,
        small(...reminders, clockText(t, match)),
      );
  const [hints, triangle] = [clue === undefined ? habitHints(t, match) : [], t("matches.triangle")];
  const whole = told("whole", ...hints, triangle);
  if (traced) return whole();
  const shorter = [
    told("terse", ...hints, triangle),
    // A starter needs what beats what more than all of the hints.
    ...(isBetweenStarters(match) ? [told("terse", hints[0], triangle)] : []),
    told("terse", ...hints),
    told("summed", ...hints),
    told("summed"),
  ];
  if (!hasRelics(match.setup)) return fullestThatFits(roomPx, [whole, ...shorter]);
  const { verdict, deeds } = bareRoundTexts(t, match, cast, last);
  const [barred, clock] = [offBalanceLines(t, match, cast), clockText(t, match)];
  return fullestThatFits(roomPx, [
    whole,
    ...shorter,
    () => lines(verdict, deeds, ...barred, clue, small(clock)),
    () => lines(verdict, deeds, small(...barred, clock)),
    // The trail above still shows both stances.
    () => lines(deeds, small(...barred, clock)),
  ]);
}

/** `clue` stands in place of the monster's usual hint, even if it is empty. `extra` rows go under the pad. */
export function liveMessage(
  t: Translator,
  match: DuelFacts,
  clue?: string,
  extra: readonly Button[][] = [],
): Message {
  return roundMessage(t, match, [...padRows(t, match), ...extra], clue);
}

/** For one who has chosen, or is only watching: the way home takes the place of the moves. */
export function waitingMessage(t: Translator, match: DuelFacts): Message {
  return roundMessage(t, match, [[go(t, "home", "Primary"), ...padFoot(t, match)]]);
}

/** A round, above any rows of buttons. */
export function roundMessage(
  t: Translator,
  match: DuelFacts,
  buttons: Button[][],
  clue?: string,
): Message {
  const { state } = match;
  const cast = castOf(t, match);
  const standing = lines(
    ...bySeat((seat) => seatLines(t, match, cast, seat)),
    duelTrail(t, match, cast),
  );
  // Between two members, the opening keeps its room to name the relics that each has brought.
  const isWordy = state.round > 1 || match.seats[1].monster !== null;
  const roomPx =
    (isBetweenStarters(match) ? STARTERS_ROOM_PX : ROOM_PX) -
    (isWordy && hasRelics(match.setup) ? RELIC_MARGIN_PX : 0) -
    textHeight(standing) -
    sum(buttons.map(rowHeight));
  const story = storyText(t, match, cast, roomPx, clue);
  // The sides are the first thing to go from a full round.
  const banners = bannersText(match);
  const sides = banners && textHeight(lines(banners, story)) <= roomPx && banners;
  return card(
    match.format.accent,
    lines(dotted(t("matches.round", { round: state.round }), titleOf(t, match)), sides, standing),
    DIVIDER,
    story,
    ...buttons.map((each) => row(...each)),
  );
}

/** Drawn whole from the match's present state and its fought rounds. */
export function matchMessage(t: Translator, match: DuelFacts): Message {
  const { ending } = match.state;
  return ending
    ? endedMessage(t, match, ending)
    : (match.format.roundView ?? liveMessage)(t, match);
}
