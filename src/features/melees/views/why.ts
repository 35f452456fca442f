/** Why? for a round of a melee. It shows only rounds that have been fought. */

import type { Message } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { traceBlock } from "../../../core/chat/views/pages.js";
import { code, type Line, lines, plain, small, strong } from "../../../core/chat/views/text.js";
import { explainSpoils } from "../../../core/honor/views/why-award.js";
import { explainEvent } from "../../../core/log/views/why-event.js";
import { initiativeText, readParagraphs } from "../../../core/log/views/why-round.js";
import { broughtTexts, rulesText, whyPage } from "../../../core/matches/views/why.js";
import type { Move } from "../../../rules/duel/moves.js";
import { INITIATIVES } from "../../../rules/initiative.js";
import { isIdle } from "../../../rules/melee/orders.js";
import { at, type Place } from "../../../rules/melee/setup.js";
import { asDuel } from "../../../rules/melee/state.js";
import type { MeleeRound } from "../../../rules/melee/step.js";
import type { MeleeInitiative, MeleeTurn } from "../../../rules/melee/turns.js";
import { meleeOrderTrace, turnTrace } from "../../../rules/trace.js";
import type { MeleeFacts } from "../melee.js";
import {
  boldAt,
  endingText,
  handoverLines,
  type Names,
  namesOf,
  teamName,
  titleOf,
} from "./story.js";

function explainOrder(
  t: Translator,
  melee: MeleeFacts,
  names: Names,
  initiative: MeleeInitiative,
): Line[] {
  const { order, fighters, sides } = initiative;
  const system = melee.setup.rules.initiative;
  const rolls = [
    ...(sides ?? []).map((roll, team) =>
      initiativeText(t, strong(teamName(t, melee, team === 0 ? 0 : 1)), roll),
    ),
    ...order.map((place) => {
      const roll = fighters?.[place];
      return roll && initiativeText(t, boldAt(t, names, place), roll);
    }),
  ];
  const kept = !fighters && !sides && !INITIATIVES[system].everyRound;
  return [
    lines(
      t("melees.why.order", { names: order.map((place) => boldAt(t, names, place)).join(" → ") }),
      small(
        kept ? t("melees.why.orderKept") : `${code(system)} ${t(`names.initiative.${system}`)}`,
      ),
    ),
    ...rolls,
    traceBlock(t, meleeOrderTrace(initiative, names.map(plain))),
  ];
}

function explainTurn(
  t: Translator,
  { setup, state }: MeleeFacts,
  names: Names,
  { orders }: MeleeRound,
  turn: MeleeTurn,
): Line[] {
  const { actor, target, insteadOf, read, events } = turn;
  const [name, foe] = [boldAt(t, names, actor), boldAt(t, names, target)];
  const played = (place: Place): Move => {
    const move = orders[place]?.move ?? "missed";
    return isIdle(move) ? "missed" : move;
  };
  const duel = asDuel(setup, state, actor, target).setup;
  const moves = [played(actor), played(target)] as const;
  const pair = [at(names, actor), at(names, target)] as const;
  return [
    lines(
      read ? t("melees.why.turn", { name, foe }) : t("matches.turnOf", { name }),
      insteadOf !== undefined && t("melees.why.retarget", { fallen: boldAt(t, names, insteadOf) }),
      traceBlock(t, turnTrace(turn, names.map(plain))),
    ),
    ...(read ? readParagraphs(t, { setup: duel, read, moves }, [name, foe], [0]) : []),
    ...events.map((event) =>
      explainEvent(t, event, pair, setup.rules.ruleset, duel.duellists[event.by].relics),
    ),
  ];
}

function explainFought(t: Translator, melee: MeleeFacts, names: Names, round: MeleeRound): Line[] {
  const { initiative, turns, ending } = round;
  const shares = (melee.settlement?.shares ?? []).map(
    (spoils, place) =>
      ending && spoils && explainSpoils(t, spoils, at(names, place), melee.setup.rules),
  );
  return [
    ...(initiative ? explainOrder(t, melee, names, initiative) : []),
    ...turns.flatMap((turn) => explainTurn(t, melee, names, round, turn)),
    ...handoverLines(t, names, round),
    ending && endingText(t, melee, ending, round.round),
    ...shares,
  ];
}

function explainOpening(t: Translator, { setup, seats }: MeleeFacts, names: Names): Line[] {
  return [
    t("melees.why.howItWorks"),
    t("melees.rules.crowding", { amount: setup.crowding }),
    rulesText(t, setup),
    ...setup.duellists.flatMap((duellist, place) =>
      broughtTexts(t, boldAt(t, names, place), at(seats, place).character?.className, duellist),
    ),
  ];
}

/** Round 0 is the fight as it begins. */
export function meleeExplained(
  t: Translator,
  melee: MeleeFacts,
  round: number,
  page: number,
): Message {
  const record = melee.rounds[round - 1];
  const names = namesOf(t, melee, "short");
  const paragraphs = record
    ? explainFought(t, melee, names, record)
    : explainOpening(t, melee, names);
  const title = titleOf(t, melee);
  return whyPage(t, melee, { round, page }, { title, paragraphs, topic: "team fights" });
}
