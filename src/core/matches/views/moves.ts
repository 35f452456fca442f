/** A duellist's private menu of special moves. */

import { notation } from "../../../rules/dice.js";
import { isSpell, type Special } from "../../../rules/duel/moves.js";
import { combatantAt } from "../../../rules/duel/state.js";
import { slotsLeft } from "../../../rules/magic/spells.js";
import { button, card, type Message, note, row, rows } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { duelMove, duelReturn, duelYielded } from "../../chat/shared-controls.js";
import { confirming } from "../../chat/views/navigation.js";
import { capitalized, type Line, lines, small, strong } from "../../chat/views/text.js";
import type { SpecialMoves } from "../turns.js";
import { moveButton, offerText } from "./pad.js";
import { hindranceText, moveName } from "./words.js";

type Menu = Omit<SpecialMoves, "match"> & { match: Pick<SpecialMoves["match"], "setup" | "state"> };

export function summaryOf(t: Translator, { match, seat }: Menu, move: Special["move"]): string {
  const { setup, state } = match;
  if (isSpell(move)) return t(`names.spellDoes.${move}`);
  if (move === "reload") return t("matches.reloadDoes");
  const left = setup.duellists[seat].potions - state.seats[seat].potionsDrunk;
  return t("matches.potionDoes", { dice: notation(setup.potion.dice), left });
}

function labelOf(t: Translator, { move }: Special): string {
  return capitalized(moveName(t, move));
}

/** Why some moves are closed, and the spells that are left. */
export function limitNotes(t: Translator, { match, seat, specials }: Menu): Line[] {
  const { setup, state } = match;
  const { slots } = setup.duellists[seat];
  const left = slotsLeft(combatantAt(setup, state, seat), slots);
  const closed = new Map<string, string[]>();
  for (const special of specials) {
    if (!special.refusal || special.refusal.reason === "level") continue;
    const why = hindranceText(t, special.refusal);
    closed.set(why, [...(closed.get(why) ?? []), `~~${labelOf(t, special)}~~`]);
  }
  return [
    ...[...closed].map(([why, labels]) => `${labels.join(", ")}: ${why}`),
    left > 0 && t("matches.slotsLeft", { count: left }),
  ];
}

/** The menu of one who has no spell or item, and so only their signature move. */
function signatureMenu(t: Translator, { match, seat }: SpecialMoves): Message {
  const duellist = match.setup.duellists[seat];
  return card(
    "screen",
    lines(t("matches.noSpecials"), small(offerText(t, duellist, "signature"))),
    row(duellist.signature && moveButton(t, match, seat, duellist.signature.name, "Success")),
  );
}

/** The private menu of what a duellist can do in place of a swing. */
export function menuMessage(t: Translator, moves: SpecialMoves): Message {
  if (moves.specials.length === 0) return signatureMenu(t, moves);
  const { number, setup, state } = moves.match;
  const open = moves.specials.filter(({ refusal }) => !refusal);
  return card(
    "screen",
    lines(
      t("matches.menu", { round: state.round }),
      small(
        setup.reads && t("matches.menuRisk"),
        ...open.map((each) => `${strong(labelOf(t, each))}: ${summaryOf(t, moves, each.move)}`),
        ...limitNotes(t, moves),
      ),
    ),
    ...rows(
      open.map((each) =>
        button(
          labelOf(t, each),
          duelMove({ number, round: state.round, move: each.move }),
          "Primary",
        ),
      ),
    ),
  );
}

/** The same, for when it has taken the place of the fight's own message. */
export function menuInPlace(t: Translator, moves: SpecialMoves): Message {
  const { accent, blocks } = menuMessage(t, moves);
  const back = button(t("play.backToFight"), duelReturn({ number: moves.match.number }));
  return { accent, blocks: [...blocks, row(back)] };
}

export function yieldQuestion(t: Translator, { number }: { number: number }): Message {
  return note(t("matches.yieldQuestion"), confirming(t, duelYielded({ number })));
}
