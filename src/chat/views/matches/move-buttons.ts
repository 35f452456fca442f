/** The buttons of a match's message. They are the same in every round, so none moves from under a thumb. */

import type { MatchFacts } from "../../../game/matches/facts.js";
import type { Move, MoveRefusal } from "../../../rules/duel/moves.js";
import { mainSpell, moveRefusal, specialMoves, stanceOf } from "../../../rules/duel/moves.js";
import type { Setup } from "../../../rules/duel/setup.js";
import { STANCES } from "../../../rules/duel/stances.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { Block } from "../../blocks.js";
import type { Button, ButtonLook } from "../../controls.js";
import { button, greyedOut, row } from "../../controls.js";
import type { Translator } from "../../language.js";
import { capitalized } from "../text.js";
import { moveName, STANCE_EMOJI } from "./move-words.js";
import { whyButton } from "./round.js";

/** These pass, so the button stays live and its press is answered with the reason. */
const PASSING: readonly MoveRefusal["reason"][] = ["off balance", "unhurt"];

/** Both signature moves, and then both main spells. One that the two share comes once. */
function oneTapMoves({ reads, duellists }: Setup): Move[] {
  if (!reads) return [];
  const moves = [...duellists.map(({ signature }) => signature?.name), ...duellists.map(mainSpell)];
  return [...new Set(moves)].filter((move) => move !== undefined);
}

function moveButton(t: Translator, match: MatchFacts, move: Move, look: ButtonLook): Button {
  const { number, setup, state } = match;
  const made = button(
    capitalized(moveName(t, move)),
    ["duel", "move", number, state.round, move],
    look,
    STANCE_EMOJI[stanceOf(move) ?? "feint"],
  );
  const refusals = bySeat((seat) => moveRefusal(setup, state, seat, move));
  return refusals.every((why) => why && !PASSING.includes(why.reason)) ? greyedOut(made) : made;
}

export function moveButtons(t: Translator, match: MatchFacts): Block[] {
  const { number, setup, state } = match;
  const own = oneTapMoves(setup).map((move) => moveButton(t, match, move, "Success"));
  const special = bySeat((seat) => specialMoves(setup, state, seat)).flat().length > 0;
  const rest = [
    special && button(t("matches.specials"), ["duel", "menu", number]),
    whyButton(t, match, state.round - 1),
    button(t("matches.yield"), ["duel", "yield", number], "Danger"),
  ];
  return [
    row(...STANCES.map((stance) => moveButton(t, match, stance, "Primary"))),
    ...(own.length + Number(special) > 1 ? [row(...own), row(...rest)] : [row(...own, ...rest)]),
  ];
}
