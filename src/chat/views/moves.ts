import type { MoveRefusal } from "../../rules/duel/moves.js";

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
