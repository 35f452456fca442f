import type { SpecialMoves } from "../../../game/matches/turns.js";
import { capitalized } from "../../../game/people/names.js";
import { notation } from "../../../rules/dice.js";
import { isSpell, type MoveRefusal, type Special } from "../../../rules/duel/moves.js";
import { combatantAt } from "../../../rules/duel/state.js";
import type { Seat } from "../../../rules/fighter.js";
import { slotsLeft } from "../../../rules/magic/refusal.js";
import { SPELLS } from "../../../rules/magic/spells.js";
import { button, confirming, row } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { counted, lines } from "../../old/text.js";

export const MOVE_TAKEN = "Your move is in. The duel goes on in its own message.";
export const MOVE_STALE = "That round is over, so this was not taken. See the duel's message.";
export const YIELDED = "You have yielded.";

/** Why a spell, a potion or a reload is not open, to follow a colon. */
export function hindranceText(why: MoveRefusal): string {
  switch (why.reason) {
    case "class":
      return `only a ${why.caster} casts it. \`/character create\` makes one`;
    case "level":
      return `it is learned at level ${why.level}`;
    case "armor":
      return "a mage cannot cast in armor. `/unequip armor` frees you for the next fight";
    case "no slot":
      return "your spells are spent. They return with a new duel, a fall, or five minutes' rest";
    case "unhurt":
      return "you are not hurt";
    case "no potion":
      return "you have none left for this duel";
    case "loaded":
      return "your gun is loaded";
    case "over":
      return "the duel is over";
    case "no gun":
    case "no breath":
      return "you have no such weapon";
  }
}

function summaryOf(
  { setup, state }: SpecialMoves["match"],
  seat: Seat,
  move: Special["move"],
): string {
  if (isSpell(move)) return SPELLS[move].summary;
  if (move === "reload") return "Works on your gun for a round.";
  const left = setup.duellists[seat].potions - state.seats[seat].potionsDrunk;
  return `Heals ${notation(setup.potion.dice)}, and is really spent. ${left} left.`;
}

/** The private menu of what a duellist can do in place of a swing. */
export function menuMessage({ match, seat, specials }: SpecialMoves): Message {
  const { number, setup, state } = match;
  const { slots } = setup.duellists[seat];
  const known = specials.filter(({ refusal }) => refusal?.reason !== "level");
  const content = lines(
    `**Round ${state.round}.** Each of these takes the place of your swing, and counts as a Feint.`,
    ...known.map(({ move, refusal }) =>
      refusal
        ? `- ~~${capitalized(move)}~~: ${hindranceText(refusal)}.`
        : `- **${capitalized(move)}**: ${summaryOf(match, seat, move)}`,
    ),
    slots > 0 &&
      `-# ${counted(slotsLeft(combatantAt(setup, state, seat), slots), "spell")} left. One is lost if you are hurt before it goes off.`,
  );
  const buttons = known
    .filter(({ refusal }) => !refusal)
    .map(({ move }) =>
      button(capitalized(move), ["duel", "move", number, state.round, move], "Primary"),
    );
  return { content, rows: [...row(...buttons.slice(0, 5)), ...row(...buttons.slice(5))] };
}

export function yieldQuestion({ number }: { number: number }): Message {
  return {
    content: "Yield? It ends the fight, and counts as a loss.",
    rows: confirming(["duel", "yielded", number]),
  };
}
