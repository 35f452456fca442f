/** What moves are called, and why one cannot be made. */
import { isSpell, type Move, type MoveRefusal } from "../../../rules/duel/moves.js";
import type { Stance } from "../../../rules/duel/stances.js";
import type { Translator } from "../../language.js";
import { className } from "../names.js";

/** Each shows against a blue button. */
export const STANCE_EMOJI: Readonly<Record<Stance, string>> = {
  strike: "⚔️",
  parry: "🛡️",
  feint: "💨",
};

export function moveName(t: Translator, move: Move): string {
  if (isSpell(move)) return t(`names.spell.${move}`);
  if (move === "strike" || move === "parry" || move === "feint") return t(`names.stance.${move}`);
  return t(`refusals.move.${move}`);
}

export function hindranceText(t: Translator, why: MoveRefusal): string {
  if (why.reason === "class")
    return t("refusals.hindrance.class", { caster: className(t, why.caster) });
  if (why.reason === "level") return t("refusals.hindrance.level", why);
  return t(`refusals.hindrance.${why.reason}`);
}
