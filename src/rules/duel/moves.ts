import { SIGNATURE_NAMES, SIGNATURE_STANCES, type SignatureName } from "../classes/index.js";
import type { Seat } from "../fighter.js";
import {
  knownSpellRefusal,
  SPELL_NAMES,
  SPELLS,
  type SpellName,
  type SpellRefusal,
  spellListOf,
  whyUnknown,
} from "../magic/spells.js";
import type { Duellist, Setup } from "./setup.js";
import { STANCES, type Stance } from "./stances.js";
import { combatantAt, type DuelState } from "./state.js";

export type SpecialMove = SpellName | "potion" | "reload";

/** `missed` is a turn that timed out. Only a dragon has `breath`. */
export type Move = Stance | SignatureName | SpecialMove | "breath" | "missed" | "yield";

export const MOVES: readonly Move[] = [
  ...STANCES,
  ...SIGNATURE_NAMES,
  ...SPELL_NAMES,
  "potion",
  "reload",
  "breath",
  "missed",
  "yield",
];

export type MoveRefusal =
  | SpellRefusal
  | { reason: "off balance"; stance: Stance }
  | { reason: "over" | "no potion" | "no gun" | "loaded" | "no breath" | "not yours" | "spent" };

export function isMove(text: string): text is Move {
  return MOVES.includes(text as Move);
}

export function isSpell(move: Move): move is SpellName {
  return Object.hasOwn(SPELLS, move);
}

export function isSignature(move: Move): move is SignatureName {
  return Object.hasOwn(SIGNATURE_STANCES, move);
}

/** What a move counts as in the read. A spell, potion, reload or breath is a Feint. */
export function stanceOf(move: Move): Stance | null {
  if (move === "missed" || move === "yield") return null;
  if (isSignature(move)) return SIGNATURE_STANCES[move];
  return move === "strike" || move === "parry" ? move : "feint";
}

/** Why a seat cannot make this move now, if it cannot. */
export function moveRefusal(
  setup: Setup,
  state: DuelState,
  seat: Seat,
  move: Move,
): MoveRefusal | undefined {
  if (state.ending) return { reason: "over" };
  const { offBalance } = state.seats[seat];
  const barred = offBalance !== undefined && stanceOf(move) === offBalance;
  return (
    lacking(setup, state, seat, move) ??
    (barred ? { reason: "off balance", stance: offBalance } : undefined)
  );
}

/** What the move needs, if the seat does not have it. */
function lacking(setup: Setup, state: DuelState, seat: Seat, move: Move): MoveRefusal | undefined {
  const { fighter, spells, slots, potions, breath, signature } = setup.duellists[seat];
  const { condition, potionsDrunk, signatureSpent } = state.seats[seat];
  if (isSignature(move)) {
    if (signature?.name !== move) return { reason: "not yours" };
    return signatureSpent && { reason: "spent" };
  }
  if (isSpell(move)) {
    if (!spells.some(({ name }) => name === move)) return whyUnknown(fighter, move);
    return knownSpellRefusal(combatantAt(setup, state, seat), move, slots);
  }
  if (move === "potion") {
    if (potionsDrunk >= potions) return { reason: "no potion" };
    if (condition.hp === fighter.maxHp) return { reason: "unhurt" };
  }
  if (move === "reload") {
    if (fighter.weapon.kind !== "gun") return { reason: "no gun" };
    if (condition.gun.waitMs === 0) return { reason: "loaded" };
  }
  return move === "breath" && !breath ? { reason: "no breath" } : undefined;
}

export interface Special {
  move: SpecialMove;
  /** Absent when the move is open. */
  refusal: MoveRefusal | undefined;
}

/** The spells of the seat's class, and the potion and the reload if it brought either. */
export function specialMoves(setup: Setup, state: DuelState, seat: Seat): Special[] {
  const { fighter, potions } = setup.duellists[seat];
  const moves: SpecialMove[] = [...spellListOf(fighter)];
  if (potions > 0) moves.push("potion");
  if (fighter.weapon.kind === "gun") moves.push("reload");
  return moves.map((move) => ({ move, refusal: moveRefusal(setup, state, seat, move) }));
}

/** Every move that a player's seat can make now, except yielding. */
export function openMoves(setup: Setup, state: DuelState, seat: Seat): Move[] {
  const { signature } = setup.duellists[seat];
  const specials = specialMoves(setup, state, seat).map(({ move }) => move);
  return [...STANCES, ...(signature ? [signature.name] : []), ...specials].filter(
    (move) => !moveRefusal(setup, state, seat, move),
  );
}

/** The spell that has a button of its own: the first of these three that the duellist knows. */
export function mainSpell({ spells }: Duellist): SpellName | undefined {
  const known = spells.map(({ name }) => name);
  return (["cure light wounds", "fireball", "magic missile"] as const).find((name) =>
    known.includes(name),
  );
}

/** The moves that have a button of their own, and differ from one duellist to the next. */
export const OWN_MOVES = ["signature", "spell"] as const;

export type OwnMove = (typeof OWN_MOVES)[number];

export function isOwnMove(text: string): text is OwnMove {
  return OWN_MOVES.includes(text as OwnMove);
}

export function ownMove(duellist: Duellist, kind: OwnMove): SignatureName | SpellName | undefined {
  return kind === "signature" ? duellist.signature?.name : mainSpell(duellist);
}
