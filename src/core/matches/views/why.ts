/** Why? for a round of a duel, and the parts that a melee's shares. It shows only fought rounds. */

import { type ClassName, SIGNATURE_STANCES } from "../../../rules/classes/index.js";
import { luckOf } from "../../../rules/duel/luck.js";
import type { Duellist, Setup } from "../../../rules/duel/setup.js";
import type { Ending } from "../../../rules/duel/state.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import type { Pair } from "../../../rules/fighter.js";
import { button, type Message } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { duelReturn, whyRound } from "../../chat/shared-controls.js";
import { bold, itemName, shortPair, traitsText } from "../../chat/views/names.js";
import { go, rulesButton } from "../../chat/views/navigation.js";
import { explanation } from "../../chat/views/pages.js";
import { dotted, type Line, lines, small } from "../../chat/views/text.js";
import { relicLine } from "../../gear/views/relics.js";
import { explainAward, explainSpoils } from "../../honor/views/why-award.js";
import { explainEvent } from "../../log/views/why-event.js";
import { explainRound } from "../../log/views/why-round.js";
import type { FighterName } from "../../people/names.js";
import { classAt, type DuelFacts, type MatchFacts } from "../facts.js";
import { endingText, roundTraceBlock, titleOf } from "./round.js";
import {
  moveName,
  readText,
  STANCE_EMOJI,
  signatureText,
  stanceLines,
  styleTexts,
} from "./words.js";

function explainLuck(
  t: Translator,
  { setup, rounds }: DuelFacts,
  ending: Ending,
  names: Pair<FighterName>,
): string {
  const luck = luckOf(setup, rounds, ending);
  if (!luck) return "";
  const { seat, tallies, verdict } = luck;
  const [first, second] = bySeat((each) => bold(t, names[each]));
  const count = (of: "reads" | "contests") =>
    ({ first, second, firstCount: tallies[0][of], secondCount: tallies[1][of] }) as const;
  return lines(
    t("luck.heading"),
    verdict !== "neither" && t(`luck.verdict.${verdict}`, { name: bold(t, names[seat]) }),
    small(
      t("luck.reads", count("reads")),
      tallies.some(({ contests }) => contests > 0) && t("luck.rolls", count("contests")),
      ...bySeat((each) => t("luck.damage", { ...tallies[each], name: bold(t, names[each]) })),
    ),
  );
}

function explainFought(
  t: Translator,
  match: DuelFacts,
  record: RoundRecord,
  names: Pair<FighterName>,
  aside = "",
): string[] {
  const { setup, settlement } = match;
  const { award, spoils } = (record.ending && settlement) || {};
  return [
    record.ending ? explainLuck(t, match, record.ending, names) : "",
    record.ending ? aside : "",
    // The first page is never the trace alone.
    record.read
      ? lines(
          readText(
            t,
            { setup, read: record.read, moves: record.moves, events: record.events },
            names,
          ),
          roundTraceBlock(t, match, record),
          small(t("matches.explainedNext")),
        )
      : "",
    ...explainRound(t, record, names, setup),
    ...record.events.map((event) =>
      lines(
        t("matches.turnOf", { name: bold(t, names[event.by]) }),
        explainEvent(t, event, names, setup.rules.ruleset, setup.duellists[event.by].relics),
      ),
    ),
    record.ending ? endingText(t, record.ending, record.round, names) : "",
    ...(award ? explainAward(t, award, names, setup.rules) : []),
    spoils ? explainSpoils(t, spoils, names[0], setup.rules) : "",
  ];
}

export function rulesText(t: Translator, { gains, reads }: Pick<Setup, "gains" | "reads">): string {
  if (!reads) return t("matches.old.howItWorks", gains);
  return lines(
    t("matches.howItWorks"),
    t("matches.howTheEdgeWorks", { aim: reads.aim }),
    stanceLines(t, gains, reads),
    small(t("matches.marks")),
  );
}

function traitLine(
  t: Translator,
  name: string,
  className: ClassName,
  { traits }: Duellist,
  old: boolean,
): Line {
  const values = { name, trait: t(`names.trait.${className}`) };
  if (Object.keys(traits).length === 0) return !old && t("matches.traitOff", values);
  return `${t("matches.hasTrait", values)} ${traitsText(t, className, traits, old)}`;
}

function signatureLine(t: Translator, name: string, { signature }: Duellist): Line {
  if (!signature) return undefined;
  const emoji = STANCE_EMOJI[SIGNATURE_STANCES[signature.name]];
  const has = t("matches.hasSignature", { name, emoji, move: moveName(t, signature.name) });
  return `${has} ${signatureText(t, signature)}`;
}

function gearAndTraining(t: Translator, name: string, duellist: Duellist): Line[] {
  const { fighter, style = {}, techniques = [], padding = 0, might = 0, nimbleness = 0 } = duellist;
  const styled = styleTexts(t, style);
  const weapon = itemName(t, fighter.weapon.name);
  return [
    styled.length > 0 && [t("matches.hasStyle", { name, weapon }), ...styled].join(" "),
    ...techniques.map((each) => {
      const knows = t("matches.hasTechnique", { name, technique: t(`names.technique.${each}`) });
      return `${knows} ${t(`names.techniqueDoes.${each}`)}`;
    }),
    padding > 0 && t("matches.hasPadding", { name, amount: padding }),
    might > 0 && t("matches.hasMight", { name, amount: might }),
    nimbleness > 0 && t("matches.hasNimbleness", { name, amount: nimbleness }),
  ];
}

/** What one fighter brings. A monster has no class. */
export function broughtTexts(
  t: Translator,
  name: string,
  className: ClassName | undefined,
  duellist: Duellist,
  old = false,
): Line[] {
  return [
    signatureLine(t, name, duellist),
    className && traitLine(t, name, className, duellist, old),
    ...gearAndTraining(t, name, duellist),
    ...(duellist.relics ?? []).map((held) =>
      t("relics.holds", { name, relic: relicLine(t, held.name, held.clauses) }),
    ),
  ];
}

/** A paragraph for each thing, so that it can be paged. */
function explainOpening(t: Translator, match: DuelFacts, names: Pair<FighterName>): string[] {
  const { setup } = match;
  const brought = bySeat((seat) => {
    const className = classAt(match, seat);
    return broughtTexts(t, bold(t, names[seat]), className, setup.duellists[seat], !setup.reads);
  });
  return [rulesText(t, setup), ...brought.flat().flatMap((paragraph) => paragraph || [])];
}

/** A page of any match's Why?. A round that has not been fought shows round 0, the opening. */
export function whyPage(
  t: Translator,
  { number, rounds, secret, commitment, sealed, confidential, playedInPrivate }: MatchFacts,
  asked: { round: number; page: number; aside?: string | undefined },
  {
    title,
    paragraphs,
    topic,
  }: { title: string; paragraphs: Line[]; topic: "duels" | "team fights" },
): Message {
  const round = rounds[asked.round - 1] ? asked.round : 0;
  const seal = secret
    ? t("matches.secret", { secret })
    : t("matches.commitment", { hash: commitment });
  return explanation(
    t,
    dotted(round > 0 && t("matches.round", { round }), title),
    [...paragraphs.flatMap((paragraph) => paragraph || []), small(seal)],
    {
      wanted: asked.page,
      sealed: sealed || confidential,
      aside: asked.aside,
      addressOf: (page) => whyRound({ number, round, page }),
      before: round > 0 ? whyRound({ number, round: round - 1 }) : undefined,
      after: round < rounds.length ? whyRound({ number, round: round + 1 }) : undefined,
    },
    // This page has taken the place of the fight's own message.
    sealed
      ? go(t, "daily")
      : playedInPrivate && button(t("play.backToFight"), duelReturn({ number })),
    round === 0 && rulesButton(t("common.go.rules"), topic),
  );
}

/** `aside` goes with the opening while the duel lasts, and then with its last round. */
export function roundExplained(
  t: Translator,
  match: DuelFacts,
  round: number,
  page: number,
  aside?: string,
): Message {
  const record = match.rounds[round - 1];
  const names = shortPair(t, match.names);
  const paragraphs = record
    ? explainFought(t, match, record, names, aside)
    : [!match.state.ending && aside, ...explainOpening(t, match, names)];
  return whyPage(
    t,
    match,
    { round, page, aside },
    { title: titleOf(t, match), paragraphs, topic: "duels" },
  );
}
