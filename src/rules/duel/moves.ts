import type { Seat } from "../fighter.js";
import { hindrance, type SpellRefusal, whyUnknown } from "../magic/refusal.js";
import { SPELL_NAMES, SPELLS, type SpellName } from "../magic/spells.js";
import type { Setup } from "./setup.js";
import { STANCES, type Stance } from "./stances.js";
import { combatantAt, type DuelState } from "./state.js";

export type SpecialMove = SpellName | "potion" | "reload";

/** `missed` is a turn that timed out. Only a dragon has `breath`. */
export type Move = Stance | SpecialMove | "breath" | "missed" | "yield";

export const MOVES: readonly Move[] = [
  ...STANCES,
  ...SPELL_NAMES,
  "potion",
  "reload",
  "breath",
  "missed",
  "yield",
];

export type MoveRefusal =
  SpellRefusal | { reason: "over" | "no potion" | "no gun" | "loaded" | "no breath" };

export function isMove(text: string): text is Move {
  return MOVES.includes(text as Move);
}

export function isSpell(move: Move): move is SpellName {
  return Object.hasOwn(SPELLS, move);
}

/** What a move counts as in the read. Whatever takes the place of the swing is a Feint. */
export function stanceOf(move: Move): Stance | null {
  if (move === "missed" || move === "yield") return null;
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
  const { fighter, spells, slots, potions, breath } = setup.duellists[seat];
  const { condition, potionsDrunk } = state.seats[seat];
  if (isSpell(move)) {
    if (!spells.some(({ name }) => name === move)) return whyUnknown(fighter, move);
    return hindrance(combatantAt(setup, state, seat), move, slots);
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
  const moves: SpecialMove[] = SPELL_NAMES.filter(
    (name) => SPELLS[name].caster === fighter.training,
  );
  if (potions > 0) moves.push("potion");
  if (fighter.weapon.kind === "gun") moves.push("reload");
  return moves.map((move) => ({ move, refusal: moveRefusal(setup, state, seat, move) }));
}
