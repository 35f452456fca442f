import type { Command, Message, Suggestion } from "../src/chat/old/command.js";
import { inventoryMessage } from "../src/chat/views/gear/pack.js";
import { type Stack, stacksOf } from "../src/game/gear/pack.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { fold } from "../src/game/text/spelling.js";
import { itemLabel } from "../src/rules/items.js";
import { slash } from "./definition.js";

/** Of what the caller owns, the stacks that `label` has a label for. */
export function suggestOwned(
  visit: Visit,
  typed: string,
  label: (stack: Stack) => string | false,
): Suggestion[] {
  const stacks = stacksOf(visit);
  return stacks.flatMap((stack) => {
    const name = fold(itemLabel(stack)).includes(fold(typed)) && label(stack);
    const hasTwin = stacks.some((other) => other !== stack && other.name === stack.name);
    return name ? { name, value: hasTwin ? `${stack.name} +${stack.plus}` : itemLabel(stack) } : [];
  });
}

function page(visit: Visit, number: number): Message {
  return inventoryMessage(activeHero(visit, visit.member), stacksOf(visit), number);
}

export const inventoryCommand: Command = {
  definitions: [slash("inventory", "commands.inventory").toJSON()],
  run: (visit) => ({ to: "caller", view: () => page(visit, 1) }),

  press(visit, press) {
    const number = press.number(0);
    return number ? { to: "update", view: () => page(visit, number) } : EXPIRED;
  },
};
