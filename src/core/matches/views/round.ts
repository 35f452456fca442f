/** The parts that a match's message, its replay and its Why? share. */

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
import { bold, plainPair, shortPair } from "../../chat/views/names.js";
import { traceBlock } from "../../chat/views/pages.js";
import { hitPoints, lines } from "../../chat/views/text.js";
import type { Cast } from "../../log/views/deeds.js";
import { briefDeedLines, deedLines } from "../../log/views/deeds.js";
import type { FighterName } from "../../people/names.js";
import type { DuelFacts } from "../facts.js";
import { readText } from "./words.js";

export function titleOf(t: Translator, { format, number }: DuelFacts): string {
  return format.words.title(t, number);
}

export function castOf(t: Translator, { names, setup, seats }: DuelFacts): Cast {
  return {
    names: shortPair(t, names),
    fighters: bySeat((seat) => setup.duellists[seat].fighter),
    classes: bySeat((seat) => seats[seat].character?.className),
    monsters: bySeat((seat) => seats[seat].monster),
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

/** A round in plain words: the read, and what came of it. */
export function roundText(
  t: Translator,
  match: DuelFacts,
  cast: Cast,
  record: RoundRecord,
  brief = false,
): string {
  const { read, moves, events } = record;
  if (!read) return "";
  return lines(
    readText(t, { setup: match.setup, read, moves }, cast.names),
    ...(brief
      ? briefDeedLines(t, events, cast)
      : deedLines(t, events, cast, match.number + record.round)),
  );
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
