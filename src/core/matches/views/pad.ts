/** The pad: the buttons under a duel's round, and what its special ones do. */

import {
  isSpell,
  type Move,
  type MoveRefusal,
  moveRefusal,
  OWN_MOVES,
  type OwnMove,
  ownMove,
  specialMoves,
  stanceOf,
} from "../../../rules/duel/moves.js";
import { type Duellist, playerSeats, type Setup } from "../../../rules/duel/setup.js";
import { STANCES } from "../../../rules/duel/stances.js";
import type { Seat } from "../../../rules/fighter.js";
import { type Button, type ButtonLook, button, greyedOut } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { duelMenu, duelMove, duelYield } from "../../chat/shared-controls.js";
import { bold } from "../../chat/views/names.js";
import { capitalized, type Line } from "../../chat/views/text.js";
import type { Cast } from "../../log/views/deeds.js";
import type { Duel } from "../match.js";
import { whyButton } from "./round.js";
import { moveName, STANCE_EMOJI, signatureText } from "./words.js";

type Pad = Pick<Duel, "number" | "setup" | "state">;

/** A shared button has no stance's emoji, since its move may be a different stance for each player. */
const SHARED_EMOJI: Readonly<Record<OwnMove, string>> = { signature: "⭐", spell: "🪄" };

/** On a shared pad these leave a button enabled, and a press is told the reason. */
const PASSING: readonly MoveRefusal["reason"][] = ["off balance", "unhurt"];

function emojiOf(move: Move): string {
  return STANCE_EMOJI[stanceOf(move) ?? "feint"];
}

/** A duel that began before stances could put a fighter off balance has no one-tap spell. */
function kindsIn({ reads }: Setup): readonly OwnMove[] {
  return reads ? OWN_MOVES : ["signature"];
}

function namedButton(t: Translator, { number, state }: Pad, move: Move, look: ButtonLook): Button {
  const label = move === "cure light wounds" ? t("matches.cure") : capitalized(moveName(t, move));
  return button(label, duelMove({ number, round: state.round, move }), look, emojiOf(move));
}

/** A button for one player alone, which is greyed out while they cannot make its move. */
export function moveButton(
  t: Translator,
  match: Pad,
  seat: Seat,
  move: Move,
  look: ButtonLook,
): Button {
  const made = namedButton(t, match, move, look);
  return moveRefusal(match.setup, match.state, seat, move) ? greyedOut(made) : made;
}

/** It makes the move of whoever presses it, and is greyed out once neither has theirs left. */
function sharedButton(t: Translator, { number, setup, state }: Pad, kind: OwnMove): Button[] {
  const refusals = playerSeats(setup).flatMap((seat) => {
    const move = ownMove(setup.duellists[seat], kind);
    return move ? [moveRefusal(setup, state, seat, move)] : [];
  });
  if (refusals.length === 0) return [];
  const address = duelMove({ number, round: state.round, move: kind });
  const made = button(t(`matches.own.${kind}`), address, "Success", SHARED_EMOJI[kind]);
  return [refusals.every((why) => why && !PASSING.includes(why.reason)) ? greyedOut(made) : made];
}

/** The buttons that are no move. */
export function padFoot(t: Translator, match: Pad): Button[] {
  const quit = button(t("matches.yield"), duelYield({ number: match.number }), "Danger");
  return [whyButton(t, match, match.state.round - 1), quit];
}

/** Its rows are the same in every round of a fight, and the stances come first. */
export function padRows(t: Translator, match: Pad, foot: Button[] = padFoot(t, match)): Button[][] {
  const { number, setup, state } = match;
  const players = playerSeats(setup);
  const shared = players.length > 1;
  const stances = STANCES.map((stance) =>
    shared ? namedButton(t, match, stance, "Primary") : moveButton(t, match, 0, stance, "Primary"),
  );
  const own = kindsIn(setup).flatMap((kind) => {
    if (shared) return sharedButton(t, match, kind);
    const move = ownMove(setup.duellists[0], kind);
    return move ? moveButton(t, match, 0, move, "Success") : [];
  });
  const equipped = players.filter((seat) => specialMoves(setup, state, seat).length > 0);
  const label = t(equipped.length === players.length ? "matches.specials" : "matches.ownMoves");
  const menu = equipped.length > 0 ? [button(label, duelMenu({ number }))] : [];
  return own.length + menu.length <= 1
    ? [stances, [...own, ...menu, ...foot]]
    : [stances, own, [...menu, ...foot]];
}

/** What a duellist's signature move or main spell does. `names` are its owners on a shared pad. */
export function offerText(t: Translator, duellist: Duellist, kind: OwnMove, names?: string): Line {
  const move = ownMove(duellist, kind);
  const { signature } = duellist;
  if (!move) return undefined;
  const effect = isSpell(move)
    ? t(`names.spellDoes.${move}`)
    : signature && signatureText(t, signature);
  const values = { move: capitalized(moveName(t, move)), effect: effect ?? "" };
  return names === undefined
    ? t(`matches.offer.${kind}`, { ...values, emoji: emojiOf(move) })
    : t(`matches.offer.${kind}Of`, { ...values, emoji: SHARED_EMOJI[kind], names });
}

/** What the pad's special buttons do. Two players whose moves are alike share a line. */
export function offerLines(t: Translator, { setup }: Pad, cast: Cast): Line[] {
  const [first, second] = setup.duellists;
  if (playerSeats(setup).length === 1)
    return kindsIn(setup).map((kind) => offerText(t, first, kind));
  const names = cast.names.map((name) => bold(t, name));
  return kindsIn(setup).flatMap((kind) =>
    offerText(t, first, kind) === offerText(t, second, kind)
      ? offerText(t, first, kind, t.list(names))
      : setup.duellists.map((duellist, seat) => offerText(t, duellist, kind, names[seat])),
  );
}
