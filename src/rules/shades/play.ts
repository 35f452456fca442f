/** How a shade chooses. Like a monster, it sees only the rounds that have been fought. */
import { type Dice, sum } from "../dice.js";
import { type Move, mainSpell, moveRefusal, stanceOf } from "../duel/moves.js";
import type { Setup } from "../duel/setup.js";
import type { Stance } from "../duel/stances.js";
import type { DuelState } from "../duel/state.js";
import { foeOf, type Seat } from "../fighter.js";
import { openStances } from "./choices.js";
import { type Mix, previousOf, weightsAfter } from "./mix.js";

function drawStance(mix: Mix, { last, seats }: DuelState, seat: Seat, dice: Dice): Stance {
  const weights = weightsAfter(mix, previousOf(last?.stances[seat], last?.stances[foeOf(seat)]));
  const open = openStances(seats[seat].offBalance);
  let left = dice.roll(sum(open.map((stance) => weights[stance])));
  return open.find((stance) => {
    left -= weights[stance];
    return left <= 0;
  }) as Stance;
}

/**
 * Draws a stance, and makes the most of it: with its signature move, or else its main spell. A cure
 * waits until half its hit points are gone.
 */
export function shadeMove(mix: Mix, setup: Setup, state: DuelState, seat: Seat, dice: Dice): Move {
  const stance = drawStance(mix, state, seat, dice);
  const duellist = setup.duellists[seat];
  const spell = mainSpell(duellist);
  const wasted =
    spell === "cure light wounds" && 2 * state.seats[seat].condition.hp > duellist.fighter.maxHp;
  const better = [duellist.signature?.name, wasted ? undefined : spell].find(
    (move) => move && stanceOf(move) === stance && !moveRefusal(setup, state, seat, move),
  );
  return better ?? stance;
}
