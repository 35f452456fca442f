/** Moves in words: their names, why one cannot be made, and how two of them met. */

import {
  SIGNATURE_NAMES,
  SIGNATURE_STANCES,
  type Signature,
} from "../../../rules/classes/index.js";
import { notation, signed } from "../../../rules/dice.js";
import { spendsSignature, stubbornness } from "../../../rules/duel/blows.js";
import { habitualMove } from "../../../rules/duel/habit.js";
import { MONSTERS, type MonsterName } from "../../../rules/duel/monsters.js";
import { isSignature, isSpell, type Move, type MoveRefusal } from "../../../rules/duel/moves.js";
import { isBeaten, type Read } from "../../../rules/duel/read.js";
import type { Setup } from "../../../rules/duel/setup.js";
import {
  BEATS,
  type ReadRules,
  STANCES,
  type Stance,
  type StanceGains,
} from "../../../rules/duel/stances.js";
import { bySeat } from "../../../rules/duel/state.js";
import { isIdleRound } from "../../../rules/duel/step.js";
import { stubbornStances, type TechniqueName } from "../../../rules/duel/techniques.js";
import type { FightEvent } from "../../../rules/events.js";
import { foeOf, type Pair, type Seat } from "../../../rules/fighter.js";
import { relicActs } from "../../../rules/relics/acts.js";
import { type FoeName, isRival } from "../../../rules/rivals/index.js";
import type { WeaponStyle } from "../../../rules/weapons.js";
import type { Translator } from "../../chat/language.js";
import { bold, className } from "../../chat/views/names.js";
import { type Line, lines } from "../../chat/views/text.js";
import type { FighterName } from "../../people/names.js";

/** Chosen to be legible on a blue button. */
export const STANCE_EMOJI: Readonly<Record<Stance, string>> = {
  strike: "⚔️",
  parry: "🛡️",
  feint: "💨",
};

export function moveName(t: Translator, move: Move): string {
  if (isSpell(move)) return t(`names.spell.${move}`);
  if (isSignature(move)) return t(`names.signature.${move}`);
  if (move === "strike" || move === "parry" || move === "feint") return t(`names.stance.${move}`);
  return t(`refusals.move.${move}`);
}

/** An event stores the name of a burst as plain text. */
export function burstName(t: Translator, name: string): string {
  const signature = SIGNATURE_NAMES.find((each) => each === name);
  return signature ? moveName(t, signature) : t("names.spark");
}

/** What a signature move does. */
export function signatureText(t: Translator, signature: Signature): string {
  const { name, beatsOwn, swings, multiplier, burst } = signature;
  const stance = moveName(t, SIGNATURE_STANCES[name]);
  return [
    beatsOwn && t("names.signatureDoes.beatsOwn", { stance }),
    swings && t("names.signatureDoes.swings", { stance, swings }),
    multiplier && t("names.signatureDoes.multiplier", { stance, multiplier }),
    burst && t("names.signatureDoes.burst", { stance, dice: notation(burst) }),
  ]
    .filter((sentence) => sentence)
    .join(" ");
}

/** The stances in which a monster with these techniques swings even when beaten, if there are any. */
export function stubbornText(t: Translator, known: readonly TechniqueName[] | undefined): Line {
  const stances = stubbornStances(known).map((stance) => moveName(t, stance));
  return stances.length > 0 && t("bestiary.stubborn", { stances: t.list(stances, "or") });
}

/** A hint at a foe's habit, or if a monster's is `known`, the habit itself. */
export function habitText(t: Translator, foe: FoeName, known = false): string {
  return known && !isRival(foe) ? t(`bestiary.rule.${foe}`) : t(`names.habit.${foe}`);
}

export function openingStanceText(t: Translator, monster: MonsterName): string {
  const move = habitualMove(MONSTERS[monster].habit, 1, 1, null);
  return t("bestiary.opens", { stance: moveName(t, move) });
}

export function hindranceText(t: Translator, why: MoveRefusal): string {
  if (why.reason === "class")
    return t("refusals.hindrance.class", { caster: className(t, why.caster) });
  if (why.reason === "level") return t("refusals.hindrance.level", why);
  if (why.reason === "off balance")
    return t("refusals.hindrance.off balance", { stance: moveName(t, why.stance) });
  return t(`refusals.hindrance.${why.reason}`);
}

function gainText(t: Translator, stance: Stance, gain: number, { riposte }: ReadRules): string {
  if (stance !== "parry") return t(`rules.duels.${stance}`, { gain });
  return t("rules.duels.parry", { gain, ...riposte });
}

/** Each stance, what it beats, and what it gains with the edge. */
export function stanceLines(t: Translator, gains: StanceGains, reads: ReadRules): string {
  return lines(
    ...STANCES.map((name) => `${STANCE_EMOJI[name]} ${gainText(t, name, gains[name], reads)}`),
  );
}

/** A sentence for each part of a weapon's style. */
export function styleTexts(
  t: Translator,
  { poise, favours, crushing, focus }: WeaponStyle,
): string[] {
  return [
    favours?.damage &&
      t("names.styleDoes.favours", { stance: moveName(t, favours.stance), damage: favours.damage }),
    crushing && t("names.styleDoes.crushing"),
    poise && t("names.styleDoes.poise", { amount: signed(poise) }),
    focus && t("names.styleDoes.focus", { focus }),
  ].flatMap((text) => text || []);
}

/** A round that was fought. */
export interface Reading {
  setup: Setup;
  read: Read;
  moves: Pair<Move | null>;
  /** Given where a relic may have added a swing, or stopped one. */
  events?: readonly FightEvent[];
  /** Leaves out that a beaten stance loses its swing. */
  terse?: boolean;
}

/** A signature move goes by its own name, and any other move by its stance. */
export function verdictText(t: Translator, reading: Reading, names: Pair<FighterName>): string {
  const { setup, moves, read } = reading;
  const { edge, why, stances } = read;
  const stanceName = (seat: Seat): string => moveName(t, stances[seat] ?? "missed");
  if (isIdleRound(setup, moves)) return t("matches.read.idle");
  if (edge === null)
    return why === "missed"
      ? t("matches.read.bothMissed")
      : t("matches.read.tie", { stance: stanceName(0) });
  const move = moves[edge];
  const values = {
    emoji: STANCE_EMOJI[stances[edge] ?? "strike"],
    winner: bold(t, names[edge]),
    loser: bold(t, names[foeOf(edge)]),
    stance: stanceName(edge),
    beaten: stanceName(foeOf(edge)),
  };
  if (why === "contest" || why === "missed") return t(`matches.read.${why}`, values);
  if (!setup.reads) return t("matches.read.beats", values);
  const stance = move && isSignature(move) ? moveName(t, move) : values.stance;
  return t("matches.read.outReads", { ...values, stance });
}

/** A spell that is lost has an event of its own, which says so. */
function lossText(t: Translator, reading: Reading, seat: Seat, name: string, move: Move): Line {
  const { setup, read, events = [] } = reading;
  if (isSpell(move)) return undefined;
  if (move === "potion" || move === "reload" || move === "breath")
    return t(`matches.loses.${move}`, { name });
  const spent = spendsSignature(setup, read, seat, move);
  const lost = spent && t("matches.loses.signature", { name, move: moveName(t, move) });
  const byRelic = [...relicActs(events, seat, "swing"), ...relicActs(events, foeOf(seat), "stop")];
  if (byRelic.length > 0) return lost;
  return lines(
    lost,
    stubbornness(setup, read, seat)
      ? t("matches.stillSwings", { name })
      : !spent && !reading.terse && t("matches.loses.swing", { name }),
  );
}

/** What became of a seat's move, where the verdict and the blows do not say. */
function fateText(t: Translator, reading: Reading, seat: Seat, who: FighterName): Line {
  const { setup, read, moves } = reading;
  const [move, name] = [moves[seat], bold(t, who)];
  if (!move) return undefined;
  const loss = isBeaten(setup, read, seat) && lossText(t, reading, seat, name, move);
  if (!isSignature(move)) return loss;
  const values = { name, move: moveName(t, move) };
  if (!spendsSignature(setup, read, seat, move)) return lines(loss, t("matches.keeps", values));
  return loss || (!isBeaten(setup, read, foeOf(seat)) && t("matches.uses", values));
}

/** Names only the foe, so that nobody is shamed. */
export function hopelessText(t: Translator, stance: Stance, foe: FighterName): string {
  const [name, beaten] = [bold(t, foe), moveName(t, BEATS[stance])];
  return t("matches.hopeless", { stance: moveName(t, stance), beaten, name });
}

export function readText(t: Translator, reading: Reading, names: Pair<FighterName>): string {
  return lines(
    verdictText(t, reading, names),
    ...bySeat((seat) => fateText(t, reading, seat, names[seat])),
  );
}

/** As much of a commitment as fits on one line of a phone. */
const SEAL_DIGITS = 16;

export function sealText(t: Translator, commitment: string): string {
  return t("matches.seal", { digits: commitment.slice(0, SEAL_DIGITS) });
}
