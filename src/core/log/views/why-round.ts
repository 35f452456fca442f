/** How a duel's round was set up, in plain words: who won the edge, and who acted first. */

import { notation, signed } from "../../../rules/dice.js";
import { signatureKeeper, stubbornness } from "../../../rules/duel/blows.js";
import { isSignature } from "../../../rules/duel/moves.js";
import { type Contest, isBeaten, outReads, type Read } from "../../../rules/duel/read.js";
import type { Setup } from "../../../rules/duel/setup.js";
import { BEATS, type Stance } from "../../../rules/duel/stances.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import { foeOf, type Pair, type Seat } from "../../../rules/fighter.js";
import { INITIATIVES, type InitiativeRoll, type TurnOrder } from "../../../rules/initiative.js";
import { hasRelics } from "../../../rules/relics/index.js";
import type { Translator } from "../../chat/language.js";
import { bold } from "../../chat/views/names.js";
import { bullets, type Line, lines } from "../../chat/views/text.js";
import { moveName, type Reading, signatureText } from "../../matches/views/words.js";
import type { FighterName } from "../../people/names.js";
import { facesText } from "./why-swing.js";

const SEATS = [0, 1] as const;

function verdictText(t: Translator, { stances, edge, why }: Read, names: Pair<string>): string {
  const played = stances[edge ?? 0];
  if (!played) return t("why.bothMissed");
  const stance = moveName(t, played);
  if (edge === null) return t("why.contestTied", { stance });
  const winner = names[edge];
  if (why === "missed") return t("why.missedTurn", { winner, loser: names[foeOf(edge)] });
  if (why === "contest") return t("why.contestWon", { winner, stance });
  if (why === "signature") return t("why.signatureWon", { winner, stance });
  if (why === "relic") return t("relics.why.tieWon", { winner, stance });
  return t("why.beats", { winner, stance, beaten: moveName(t, BEATS[played]) });
}

function contestText(t: Translator, name: string, contest: Contest): string {
  const { d20, dex, armor, poise, total } = contest;
  const parts = [t("why.dice", { dice: "d20", faces: d20 })];
  if (dex !== 0) parts.push(t("why.part.dex", { amount: signed(dex) }));
  if (armor !== 0) parts.push(t("why.part.armor", { amount: signed(armor) }));
  if (poise) parts.push(t("why.part.poise", { amount: signed(poise) }));
  return t("why.total", { name, total, parts: t.list(parts) });
}

/** How a move that is not a plain stance counted. */
function choiceText(
  t: Translator,
  { setup, read, moves }: Reading,
  seat: Seat,
  name: string,
): Line {
  const move = moves[seat];
  const { signature } = setup.duellists[seat];
  if (!move || !read.stances[seat] || move === read.stances[seat]) return undefined;
  const values = { name, move: moveName(t, move) };
  return signature?.name === move
    ? `${t("why.choseSignature", values)} ${signatureText(t, signature)}`
    : t("why.asFeint", values);
}

function gainText(t: Translator, { gains, reads }: Setup, stance: Stance): string {
  const gain = gains[stance];
  if (stance !== "parry" || !reads) return t(`why.gain.${stance}`, { gain });
  return t("why.gain.riposte", { gain, ...reads.riposte });
}

/** What being beaten cost a seat, and what its techniques saved. */
function costTexts(
  t: Translator,
  { setup, read, moves }: Reading,
  seat: Seat,
  name: string,
): Line[] {
  const [move, stance] = [moves[seat], read.stances[seat]];
  if (!move || !stance) return [];
  const beaten = isBeaten(setup, read, seat);
  const techniques = [
    beaten && stubbornness(setup, read, seat),
    isSignature(move) && signatureKeeper(setup, read, seat),
  ] as const;
  return [
    beaten &&
      t(hasRelics(setup) ? "relics.why.beaten" : "why.beaten", {
        name,
        stance: moveName(t, stance),
      }),
    ...techniques.map((each) => {
      if (!each) return undefined;
      const knows = t("matches.hasTechnique", { name, technique: t(`names.technique.${each}`) });
      return `${knows} ${t(`names.techniqueDoes.${each}`)}`;
    }),
  ];
}

/** `acting` are the seats that gain or lose by this read: in a melee, only the one whose turn it is. */
export function readParagraphs(
  t: Translator,
  reading: Reading,
  names: Pair<string>,
  acting: readonly Seat[] = SEATS,
): Line[] {
  const { setup, read, moves } = reading;
  const { stances, edge, contest } = read;
  const gains = edge !== null && acting.includes(edge);
  const winning = gains ? moves[edge] : null;
  // A spell, a potion or a reload is no swing, and so gets no stance's bonus.
  const swung =
    edge !== null &&
    winning &&
    (winning === stances[edge] || isSignature(winning)) &&
    stances[edge];
  return [
    lines(
      ...SEATS.map((seat) => choiceText(t, reading, seat, names[seat])),
      verdictText(t, read, names),
      contest && bullets(...SEATS.map((seat) => contestText(t, names[seat], contest[seat]))),
      contest?.some(({ poise }) => poise) && t("why.poise"),
    ),
    lines(
      swung && gainText(t, setup, swung),
      gains && outReads(read, edge) && setup.reads && t("why.outRead", setup.reads),
    ),
    lines(...acting.flatMap((seat) => costTexts(t, reading, seat, names[seat]))),
  ];
}

export function initiativeText(t: Translator, name: string, roll: InitiativeRoll): string {
  const { dice, faces, terms, total, ties } = roll;
  const parts = dice
    ? [
        t("why.dice", { dice: notation(dice), faces: facesText(t, faces) }),
        ...terms.map(({ name, sign, value }) =>
          t(name === "speed" ? "why.part.speed" : "why.part.dex", { amount: signed(sign * value) }),
        ),
      ]
    : [t("why.part.score", { score: total })];
  return bullets(
    t("why.total", { name, total, parts: t.list(parts) }),
    ties.length > 0 && t("why.tieBreak", { name, faces: facesText(t, ties) }),
  );
}

/** Where a system rolls for sides too, those rolls alone decide a duel's order. */
function orderText(t: Translator, turns: TurnOrder, names: Pair<string>, { rules }: Setup): string {
  const first = turns.order[0] === 0 ? 0 : 1;
  const rolls = turns.sides ?? turns.fighters;
  const name = names[first];
  if (!rolls) return t("why.firstAgain", { name });
  return lines(
    t(INITIATIVES[rules.initiative].lowFirst ? "why.firstLow" : "why.firstHigh", { name }),
    ...([first, foeOf(first)] as const).map((seat) => {
      const roll = rolls[seat];
      return roll && initiativeText(t, names[seat], roll);
    }),
  );
}

/** The read and the initiative, die by die, as paragraphs. An unfought round has neither. */
export function explainRound(
  t: Translator,
  { read, initiative, moves }: RoundRecord,
  fighters: Pair<FighterName>,
  setup: Setup,
): string[] {
  const names = [bold(t, fighters[0]), bold(t, fighters[1])] as const;
  return [
    ...(read ? readParagraphs(t, { setup, read, moves }, names) : []),
    initiative && orderText(t, initiative, names, setup),
  ].flatMap((paragraph) => paragraph || []);
}
