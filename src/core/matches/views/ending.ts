/** A finished duel's final message. */

import { signed } from "../../../rules/dice.js";
import { stubbornness } from "../../../rules/duel/blows.js";
import { isBeaten } from "../../../rules/duel/read.js";
import type { Setup } from "../../../rules/duel/setup.js";
import { bySeat, type Ending } from "../../../rules/duel/state.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { isRival } from "../../../rules/rivals/policy.js";
import { button, card, DIVIDER, type Message, row } from "../../chat/blocks.js";
import type { Address } from "../../chat/control.js";
import type { Translator } from "../../chat/language.js";
import { duelRematch, replayOpen, sparRematch, sparRival } from "../../chat/shared-controls.js";
import { bold, withVictoryLine } from "../../chat/views/names.js";
import { homeButton, rulesButton } from "../../chat/views/navigation.js";
import { BUTTON_LINE_PX, rowHeight, textHeight } from "../../chat/views/pages.js";
import { type Line, lines, small, withoutSmallPrint } from "../../chat/views/text.js";
import { RATED_A_DAY } from "../../honor/rating.js";
import { awardText } from "../../honor/views/award.js";
import { hasLoot, lootRow, spoilsText } from "../../honor/views/spoils.js";
import { type Cast, lastDeedLine } from "../../log/views/deeds.js";
import { isRelicAct, relicDeedText } from "../../log/views/relic-deeds.js";
import type { FighterName } from "../../people/names.js";
import type { Settlement } from "../../store/schema/json.js";
import type { DuelFacts } from "../facts.js";
import {
  bannersText,
  castOf,
  endingText,
  hopelessNote,
  hpLine,
  roundTraceBlock,
  titleOf,
  whyButton,
} from "./round.js";
import { duelTrail } from "./trail.js";
import { verdictText } from "./words.js";

function ratingText(t: Translator, { ratings }: Settlement, names: Pair<FighterName>): Line {
  if (!ratings) return undefined;
  if (typeof ratings === "string") return t(`matches.unrated.${ratings}`, { most: RATED_A_DAY });
  const [first, second] = bySeat((seat) => {
    const { before, after } = ratings[seat];
    return `${bold(t, names[seat])} ${after} (${signed(after - before)})`;
  });
  return t("matches.ratings", { first, second });
}

export function recordText(t: Translator, { record }: Settlement, names: Pair<FighterName>): Line {
  if (!record || record.wins[0] + record.wins[1] + record.draws === 0) return undefined;
  const { wins, draws } = record;
  const leader = wins[0] >= wins[1] ? 0 : 1;
  const values = {
    leader: bold(t, names[leader]),
    most: wins[leader],
    fewest: wins[foeOf(leader)],
    draws,
  };
  return t(wins[0] === wins[1] ? "matches.level" : "matches.leads", values);
}

/** Why the last blow was struck by one whose stance was beaten: a relic, or a technique. */
function swungAnywayText(
  t: Translator,
  setup: Setup,
  { read, events }: RoundRecord,
  { names }: Cast,
): Line {
  const by = events.at(-1)?.by;
  if (!read || by === undefined || !isBeaten(setup, read, by)) return undefined;
  if (!events.some((event) => event.kind === "swing" && event.by === by)) return undefined;
  if (stubbornness(setup, read, by)) return t("matches.stillSwings", { name: bold(t, names[by]) });
  const [act, ...others] = events
    .filter(isRelicAct)
    .filter((each) => each.by === by && each.does === "swing");
  return act && relicDeedText(t, [act, ...others], names);
}

/** How the last round went: the read, and the last blow with any flavour. A yield has neither. */
export function lastRoundText(t: Translator, match: DuelFacts, cast: Cast): string {
  const { number, setup, seats, state, rounds } = match;
  const last = rounds.at(-1);
  if (!last?.read) return "";
  const seat = state.ending?.winner ?? undefined;
  const winner = seat === undefined ? undefined : seats[seat].character;
  return lines(
    verdictText(t, { setup, read: last.read, moves: last.moves }, cast.names),
    swungAnywayText(t, setup, last, cast),
    withVictoryLine(t, winner, lastDeedLine(t, last.events, cast, number + last.round)),
  );
}

/** What an ending's text and buttons may take, so that the whole message is within 440 px. */
export const ENDING_ROOM_PX = 380;

/** Its story, and what it paid. A crowded one loses its hit points, and then its small print. */
function endingTexts(
  t: Translator,
  match: DuelFacts,
  ending: Ending,
  roomPx: number,
): Pair<string> {
  const { state, setup, detail } = match;
  const settlement = match.settlement ?? {};
  const { award, spoils } = settlement;
  const [last, cast, atMs] = [match.rounds.at(-1), castOf(t, match), match.endedAtMs ?? 0];
  const { names } = cast;
  const lastRound = lastRoundText(t, match, cast);
  const paid = lines(
    award && awardText(t, award, names, setup.rules, atMs),
    spoils && spoilsText(t, spoils, names[0], setup.rules, atMs),
  );
  const [rating, record] = [ratingText(t, settlement, names), recordText(t, settlement, names)];
  const story = (round: string, ...hp: string[]): string =>
    lines(
      small(titleOf(t, match)),
      round,
      last && detail === "full" && roundTraceBlock(t, match, last),
      endingText(t, ending, state.round, ending.kind === "kill" ? match.names : names),
      ...hp,
      duelTrail(t, match, cast),
      hopelessNote(t, match, cast),
      match.format.endingNote?.(t, match),
    );
  const hp = bySeat((seat) => hpLine(t, match, cast, seat, state.seats[seat].condition.hp));
  const rewards = lines(paid, small(rating, record));
  const whole: Pair<string> = [story(lastRound, ...hp), rewards];
  const bare = story(withoutSmallPrint(lastRound));
  const tellings: Pair<string>[] = [
    whole,
    [story(lastRound), rewards],
    [story(lastRound), lines(paid, small(rating))],
    [bare, lines(paid, small(rating))],
  ];
  const fits = (texts: Pair<string>): boolean => textHeight(lines(...texts)) <= roomPx;
  const told = detail === "full" ? whole : tellings.find(fits);
  if (!told) return [bare, lines(withoutSmallPrint(paid), small(rating))];
  const withSides: Pair<string> = [told[0], lines(told[1], bannersText(match))];
  return detail === "full" || fits(withSides) ? withSides : told;
}

function rematchAddress({ number, setup, seats: [, foe] }: DuelFacts): Address {
  if (isRival(foe.monster)) return sparRival({ rival: foe.monster });
  const owner = setup.duellists[1].habit && foe.character?.memberId;
  return owner ? sparRematch({ owner }) : duelRematch({ number });
}

export function endedMessage(t: Translator, match: DuelFacts, ending: Ending): Message {
  const { number, state, seats, format } = match;
  const { award, spoils } = match.settlement ?? {};
  const won = spoils ? [spoils] : award?.spoils;
  const { monster } = seats[1];
  // A slow duel can be played in private too, but its ending is posted.
  const isPrivate = match.playedInPrivate && !format.unattended;
  const buttons = (
    format.endingButtons?.(t, match) ?? [
      button(t("matches.rematch"), rematchAddress(match), "Primary"),
      // The longer way onward takes this one's place on a phone's line.
      !format.leadsTo && button(t("matches.replay"), replayOpen({ number })),
      whyButton(t, match, state.round),
      format.leadsTo?.(t) ?? homeButton(t, isPrivate),
      monster &&
        !hasLoot(won) &&
        rulesButton(t(isRival(monster) ? "common.go.rules" : "bestiary.open"), monster),
    ]
  ).flatMap((each) => each || []);
  const loot = lootRow(t, won, false);
  const roomPx = ENDING_ROOM_PX - rowHeight(buttons) - (loot ? BUTTON_LINE_PX : 0);
  const [story, rewards] = endingTexts(t, match, ending, roomPx);
  return card(
    ending.winner === null ? "over" : (seats[ending.winner].character?.colour ?? "victory"),
    story,
    rewards !== "" && DIVIDER,
    rewards,
    loot,
    row(...buttons),
  );
}
