import type { Command, Suggestion } from "../src/chat/command.js";
import { counting } from "../src/chat/dispatch/args.js";
import type { Translator } from "../src/chat/language.js";
import { typedItem } from "../src/chat/views/gear/suggestions.js";
import { itemText } from "../src/chat/views/names.js";
import { type Stack, stacksOf } from "../src/game/gear/pack.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { fold } from "../src/game/text/spelling.js";
import { itemLabel } from "../src/rules/items.js";
import { slash } from "./definition.js";
import { gearScreen } from "./gear-screens.js";

/** Of what the caller owns, the stacks that `label` has a label for. */
export function suggestOwned(
  t: Translator,
  visit: Visit,
  typed: string,
  label: (stack: Stack) => string | false,
): Suggestion[] {
  const stacks = stacksOf(visit);
  return stacks.flatMap((stack) => {
    const spellings = [itemLabel(stack), typedItem(t, stack), itemText(t, stack)];
    const name = spellings.some((each) => fold(each).includes(fold(typed))) && label(stack);
    const hasTwin = stacks.some((other) => other !== stack && other.name === stack.name);
    return name ? { name, value: hasTwin ? `${stack.name} +${stack.plus}` : itemLabel(stack) } : [];
  });
}

export const inventoryCommand: Command = {
  definitions: [slash("inventory", "commands.inventory").toJSON()],
  run: (visit) => gearScreen(visit, { screen: "pack", page: 1 }),

  press(visit, press) {
    const page = press.number(0) ?? counting(press.values[0]);
    return page ? gearScreen(visit, { screen: "pack", page }) : EXPIRED;
  },
};
