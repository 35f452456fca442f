/** What a seat's turn is made of, before any die is rolled. The engine and the solver both read this. */

import type { Bout } from "../bout.js";
import type { Signature, SignatureName, Traits } from "../classes/index.js";
import { type DiceSpec, minus, plus, type Term, unlessZero } from "../dice.js";
import { foeOf, type Seat, type Weapon } from "../fighter.js";
import { weaponInHand } from "../firearms.js";
import type { Casting } from "../magic/casting.js";
import type { SwingCircumstances } from "../magic/lingering.js";
import type { Spell } from "../magic/spells.js";
import type { Factor } from "../plan.js";
import { isSignature, type Move } from "./moves.js";
import { isBeaten, outReads, type Read } from "./read.js";
import type { Setup } from "./setup.js";
import { atRange, type DuelState } from "./state.js";
import { swingsWhenBeaten, TECHNIQUES, type TechniqueName } from "./techniques.js";

/** A round whose read is settled. `state` is as it stood when the moves were chosen. */
export interface Round {
  setup: Setup;
  state: DuelState;
  read: Read;
  bout: Bout;
  /** Added to every roll to hit. Only a melee has any. */
  terms?: readonly Term[];
  /** The fight may go on after one of these two has fallen. */
  inMelee?: true;
}

/** What the read adds to a roll to hit, of a weapon or a spell. */
function readTerms({ setup: { gains, reads }, read }: Round, by: Seat): Term[] {
  const { edge, stances } = read;
  if (edge === null) return [];
  if (edge !== by) return stances[edge] === "parry" ? unlessZero(plus("parry", gains.parry)) : [];
  const terms: Term[] = [];
  if (reads && outReads(read, by)) terms.push(minus("read", reads.aim));
  if (stances[by] === "feint") terms.push(minus("feint", gains.feint));
  if (reads && stances[by] === "parry") terms.push(minus("riposte", reads.riposte.aim));
  return terms;
}

function aimOf(round: Round, by: Seat): Term[] {
  return round.terms ? [...readTerms(round, by), ...round.terms] : readTerms(round, by);
}

/** The foe's traits, if the foe has the edge. */
function foeEdgeTraits({ setup, read }: Round, by: Seat): Traits {
  return read.edge === foeOf(by) ? setup.duellists[foeOf(by)].traits : {};
}

/** What the foe's armor takes off each swing that finds a gap. */
function paddingAgainst({ setup: { duellists } }: Round, by: Seat): Factor {
  const { padding = 0 } = duellists[foeOf(by)];
  return {
    name: "padding",
    value: -Math.max(0, padding - Number(duellists[by].style?.crushing ?? false)),
  };
}

/** What the foe's `slip`, `veil` or `blur` adds to a swing's need. */
function elusiveTerms(round: Round, by: Seat): Term[] {
  const { setup, read, bout } = round;
  const { veil, slip } = setup.duellists[foeOf(by)].traits;
  if (slip) return read.why === "contest" ? [plus("slip", slip)] : [];
  const blur = veil ?? foeEdgeTraits(round, by).blur;
  const drawn = bout.sides[foeOf(by)].condition.magic?.images && !seesPastSpells(round, by);
  return blur && !drawn ? [plus("blur", blur)] : [];
}

/** What the edge adds to a swing's damage. Some of it counts for only the `first` of a turn. */
function edgeBonuses(round: Round, by: Seat, first: boolean): Factor[] {
  const { setup, read, bout } = round;
  const { fighter, traits, style, might = 0 } = setup.duellists[by];
  const stance = read.stances[by];
  const bonuses: Factor[] = [];
  if (stance === "strike") bonuses.push({ name: "strike", value: setup.gains.strike });
  if (style?.favours?.stance === stance)
    bonuses.push({ name: "weapon", value: style.favours.damage });
  if (!first) return bonuses;
  const bloodied = 2 * bout.sides[by].condition.hp <= fighter.maxHp;
  const rage = (traits.fury ?? 0) + (bloodied ? (traits.rage ?? 0) : 0);
  if (outReads(read, by)) bonuses.push({ name: "rage", value: rage });
  const { nimbleness = 0 } = setup.duellists[foeOf(by)];
  return [
    ...bonuses,
    { name: "cunning", value: traits.cunning ?? 0 },
    { name: "might", value: might },
    { name: "nimble", value: -nimbleness },
  ];
}

/** Whether the seat ignores mirror images and the shield spell, as it does when it out-reads the foe. */
export function seesPastSpells({ setup, read }: Round, by: Seat): boolean {
  return setup.reads !== undefined && outReads(read, by);
}

/** What the duel adds to a swing with the main hand, at this point in the round. */
export function circumstancesOf(
  round: Round,
  by: Seat,
  signature: Signature | undefined,
  first: boolean,
): SwingCircumstances {
  const { setup, state, read, bout } = round;
  const { fighter, traits } = setup.duellists[by];
  const gap = read.edge === by;
  const far =
    weaponInHand(fighter, bout.sides[by].condition.gun).kind === "gun" && atRange(setup, state);
  const terms = aimOf(round, by);
  if (far && read.stances[foeOf(by)] === "parry") terms.push(plus("cover", setup.range.cover));
  const bonuses = gap ? [...edgeBonuses(round, by, first), paddingAgainst(round, by)] : [];

  terms.push(...elusiveTerms(round, by));
  const { dodge } = foeEdgeTraits(round, by);
  if (dodge) bonuses.push({ name: "dodge", value: -dodge });

  const multipliers = gap && traits.backstab ? [{ name: "backstab", value: traits.backstab }] : [];
  const ignoresShield = seesPastSpells(round, by);
  const ignoresImages = ignoresShield || multipliers.length > 0;
  if (first && signature?.multiplier)
    multipliers.push({ name: signature.name, value: signature.multiplier });
  return { gap, atRange: far, terms, bonuses, multipliers, ignoresImages, ignoresShield };
}

/** The off hand finds the gap, and gets no gain from the stance. */
export function offHandCircumstances(round: Round, by: Seat): SwingCircumstances {
  const { setup } = round;
  const past = seesPastSpells(round, by);
  const terms = setup.reads
    ? [...readTerms(round, by).filter(({ name }) => name === "read"), ...elusiveTerms(round, by)]
    : [];
  return {
    gap: true,
    terms: round.terms ? [...terms, ...round.terms] : terms,
    bonuses: [paddingAgainst(round, by)],
    ignoresImages: past,
    ignoresShield: past,
  };
}

/** Damage that needs no roll to hit. */
export interface Burst {
  name: "shield bash" | "spark" | SignatureName;
  dice: DiceSpec;
  bonuses: Factor[];
}

/** A turn of swinging: the swings, any with the off hand, and then the bursts. */
export interface Blows {
  signature: Signature | undefined;
  swings: number;
  offHand: Weapon | undefined;
  bursts: Burst[];
}

/** The technique that lets the seat swing once when its stance is beaten, if it has it. */
export function stubbornness(setup: Setup, read: Read, by: Seat): TechniqueName | undefined {
  return swingsWhenBeaten(setup.duellists[by].techniques, read.stances[by]);
}

/**
 * The blows of a stance, a signature move or a missed turn. A fighter with three swings in two
 * rounds takes two in the even rounds.
 */
export function blowsOf({ setup, state, read }: Round, by: Seat, move: Move): Blows {
  const { traits, style, swingsInTwoRounds } = setup.duellists[by];
  const plain = { signature: undefined, offHand: undefined, bursts: [] };
  if (move === "missed") return { ...plain, swings: 1 };
  if (isBeaten(setup, read, by)) return { ...plain, swings: stubbornness(setup, read, by) ? 1 : 0 };
  const signature = isSignature(move) ? setup.duellists[by].signature : undefined;
  const bonuses = [{ name: "focus", value: style?.focus ?? 0 }];
  const bursts: Burst[] = signature?.burst
    ? [{ name: signature.name, dice: signature.burst, bonuses }]
    : [];
  if (outReads(read, by) && traits.bash)
    bursts.push({ name: "shield bash", dice: traits.bash, bonuses: [] });
  if (outReads(read, by) && traits.spark)
    bursts.push({ name: "spark", dice: traits.spark, bonuses });
  return {
    signature,
    swings: Math.floor((swingsInTwoRounds + 1 - (state.round % 2)) / 2) + (signature?.swings ?? 0),
    offHand: read.edge === by ? traits.offHand : undefined,
    bursts,
  };
}

/** How a spell is cast in this round. */
export function castingOf(round: Round, by: Seat, spell: Spell): Casting {
  const { setup, read } = round;
  const { traits, style } = setup.duellists[by];
  const potency = spell.circle === 1 ? (traits.potency ?? 0) : 0;
  const { dodge = 0 } = foeEdgeTraits(round, by);
  const alert = setup.reads ? !outReads(read, by) : read.edge === foeOf(by);
  const counterspell = alert && setup.duellists[foeOf(by)].traits.counterspell;
  const focus = { name: "focus", value: style?.focus ?? 0 };
  const harming = [{ name: "spellcraft", value: potency }, focus, { name: "dodge", value: -dodge }];
  return {
    save: setup.duellists[foeOf(by)].save,
    stopped: isBeaten(setup, read, by) ? "beaten" : counterspell ? "countered" : undefined,
    gap: read.edge === by,
    terms: aimOf(round, by),
    bonuses: spell.effect.kind === "cure" ? [{ name: "grace", value: potency }, focus] : harming,
  };
}

/** The technique that keeps the seat's signature move unspent after this read, if it has one. */
export function signatureKeeper(setup: Setup, read: Read, by: Seat): TechniqueName | undefined {
  const beaten = { own: isBeaten(setup, read, by), foe: isBeaten(setup, read, foeOf(by)) };
  return setup.duellists[by].techniques?.find((name) => TECHNIQUES[name].keepsSignature?.(beaten));
}

/** Whether this move, with this read, uses the signature move up. */
export function spendsSignature(setup: Setup, read: Read, by: Seat, move: Move): boolean {
  return isSignature(move) && !signatureKeeper(setup, read, by);
}
