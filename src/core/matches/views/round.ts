/** The parts that a match's message, its replay and its Why? share. */

import { barredAfter, hopelessStance } from "../../../rules/duel/hopeless.js";
import { playerSeats } from "../../../rules/duel/setup.js";
import type { Ending } from "../../../rules/duel/state.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import type { Pair, Seat } from "../../../rules/fighter.js";
import { foeOf } from "../../../rules/fighter.js";
import { roundTrace } from "../../../rules/trace.js";
import type { Button } from "../../chat/blocks.js";
import { button } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { whyRound } from "../../chat/shared-controls.js";
import { withFace } from "../../chat/views/faces.js";
import { bannerText, bold, plainPair, shortPair } from "../../chat/views/names.js";
import { traceBlock } from "../../chat/views/pages.js";
import { hitPoints, lines, small, withoutSmallPrint } from "../../chat/views/text.js";
import type { Cast } from "../../log/views/deeds.js";
import { briefDeedLines, deedLines } from "../../log/views/deeds.js";
import type { FighterName } from "../../people/names.js";
import { classAt, type DuelFacts } from "../facts.js";
import { hopelessText, readText, verdictText } from "./words.js";

/** The two sides, in the order of the seats. It is empty if neither fighter has one. */
export function bannersText({ banners }: DuelFacts): string {
  const sides = banners.map((banner) => (banner ? bannerText(banner) : "–"));
  return small(banners.some(Boolean) && sides.join(" ⚔️ "));
}

export function titleOf(t: Translator, { format, number }: DuelFacts): string {
  return format.words.title(t, number);
}

export function castOf(t: Translator, match: DuelFacts): Cast {
  const { names, setup, seats } = match;
  return {
    names: shortPair(t, names),
    fighters: bySeat((seat) => setup.duellists[seat].fighter),
    classes: bySeat((seat) => classAt(match, seat)),
    monsters: bySeat((seat) => seats[seat].monster),
    ruleset: setup.rules.ruleset,
  };
}

export function hpLine(
  t: Translator,
  { bars }: DuelFacts,
  { names, fighters, monsters }: Cast,
  seat: Seat,
  hp: number,
): string {
  return `${hitPoints(hp, fighters[seat].maxHp, bars)} ${withFace(monsters?.[seat], bold(t, names[seat]))}`;
}

/** `terse` has no flavour and does not say that a beaten stance loses its swing. `summed` adds up the blows too. */
export type Telling = "whole" | "terse" | "summed";

/** A round in plain words: the read, and what came of it. */
export function roundText(
  t: Translator,
  match: DuelFacts,
  cast: Cast,
  record: RoundRecord,
  telling: Telling = "whole",
): string {
  const { read, moves, events } = record;
  if (!read) return "";
  const text = lines(
    readText(
      t,
      { setup: match.setup, read, moves, events, terse: telling !== "whole" },
      cast.names,
    ),
    ...(telling === "summed"
      ? briefDeedLines(t, events, cast)
      : deedLines(t, events, cast, match.number + record.round)),
  );
  return telling === "whole" ? text : withoutSmallPrint(text);
}

/** The least that tells a round, in small print: the read, and its deeds summed. */
export function bareRoundTexts(
  t: Translator,
  { setup }: DuelFacts,
  cast: Cast,
  { read, moves, events }: RoundRecord,
): { verdict: string; deeds: string } {
  return {
    verdict: small(read && verdictText(t, { setup, read, moves }, cast.names)),
    deeds: small(...briefDeedLines(t, events, cast)),
  };
}

/** Said of the latest round, if in it a player took a stance that could not win for the first time. */
export function hopelessNote(t: Translator, { setup, rounds }: DuelFacts, { names }: Cast): string {
  const played = bySeat((seat) =>
    rounds.flatMap(({ moves, read }) => (read ? { move: moves[seat], read, seat } : [])),
  );
  const notes = playerSeats(setup).map((seat) => {
    const foes = played[foeOf(seat)];
    const stances = played[seat].map((turn, index) =>
      hopelessStance(setup.duellists[seat], turn, barredAfter(setup, foes.slice(0, index))),
    );
    const stance = stances[rounds.length - 1];
    const isFirst = stances.filter((each) => each).length === 1;
    return stance && isFirst && hopelessText(t, stance, names[foeOf(seat)]);
  });
  return small(...notes);
}

export function roundTraceBlock(t: Translator, { names }: DuelFacts, record: RoundRecord): string {
  return traceBlock(t, roundTrace(record, plainPair(t, names)));
}

export function endingText(
  t: Translator,
  ending: Ending,
  round: number,
  names: Pair<FighterName>,
): string {
  if (ending.kind === "draw") return t("matches.ending.draw", { rounds: round });
  if (ending.kind === "void") return t(`matches.void.${ending.cause}`);
  const [winner, loser] = [bold(t, names[ending.winner]), bold(t, names[foeOf(ending.winner)])];
  return t(`matches.ending.${ending.kind}`, { winner, loser, round });
}

/** Explains a round that has been fought, or with 0 the fight as it begins. */
export function whyButton(t: Translator, { number }: { number: number }, round: number): Button {
  return button(t("common.why"), whyRound({ number, round }));
}
