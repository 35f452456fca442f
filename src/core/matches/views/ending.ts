/** A finished duel's final message. */

import { signed } from "../../../rules/dice.js";
import { bySeat, type Ending } from "../../../rules/duel/state.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { button, card, type Message, row } from "../../chat/blocks.js";
import type { Address } from "../../chat/control.js";
import type { Translator } from "../../chat/language.js";
import { duelRematch, replayOpen, sparRematch } from "../../chat/shared-controls.js";
import { bold, withVictoryLine } from "../../chat/views/names.js";
import { go, rulesButton } from "../../chat/views/navigation.js";
import { type Line, lines, small } from "../../chat/views/text.js";
import { RATED_A_DAY } from "../../honor/rating.js";
import { awardText } from "../../honor/views/award.js";
import { hasLoot, lootRow, spoilsText } from "../../honor/views/spoils.js";
import { lastDeedLine } from "../../log/views/deeds.js";
import type { FighterName } from "../../people/names.js";
import type { Settlement } from "../../store/schema/json.js";
import type { DuelFacts } from "../facts.js";
import { castOf, endingText, hpLine, roundTraceBlock, titleOf, whyButton } from "./round.js";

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

export function endedMessage(t: Translator, match: DuelFacts, ending: Ending): Message {
  const { number, state, setup, detail, endedAtMs } = match;
  const settlement = match.settlement ?? {};
  const { award, spoils } = settlement;
  const last = match.rounds.at(-1);
  const cast = castOf(t, match);
  const { names } = cast;
  const won = spoils ? [spoils] : award?.spoils;
  const paid = lines(
    award && awardText(t, award, names, setup.rules, endedAtMs ?? 0),
    spoils && spoilsText(t, spoils, names[0], setup.rules, endedAtMs ?? 0),
  );
  const monster = match.seats[1].monster ?? undefined;
  const winner = ending.winner === null ? undefined : match.seats[ending.winner].character;
  // Loot needs the room. The last blow is still under Why?.
  const blow = last && !hasLoot(won) && lastDeedLine(t, last.events, cast, number + last.round);
  const owner = setup.duellists[1].habit && match.seats[1].character?.memberId;
  const again: Address = owner ? sparRematch({ owner }) : duelRematch({ number });
  return card(
    ending.winner === null ? "over" : (winner?.colour ?? "victory"),
    lines(
      small(titleOf(t, match)),
      endingText(t, ending, state.round, ending.kind === "kill" ? match.names : names),
      withVictoryLine(t, winner, blow),
      last && detail === "full" && roundTraceBlock(t, match, last),
      ...bySeat((seat) => hpLine(t, match, cast, seat, state.seats[seat].condition.hp)),
      match.format.endingNote?.(t, match),
      small(ratingText(t, settlement, names), recordText(t, settlement, names)),
    ),
    paid,
    lootRow(t, won, false),
    row(
      ...(match.format.endingButtons?.(t, match) ?? [
        button(t("matches.rematch"), again, "Primary"),
        // The longer way onward takes this one's place on a phone's line.
        !match.format.leadsTo && button(t("matches.replay"), replayOpen({ number })),
        whyButton(t, match, state.round),
        match.format.leadsTo?.(t) ?? go(t, "play"),
        monster && !hasLoot(won) && rulesButton(t("bestiary.open"), monster),
      ]),
    ),
  );
}
