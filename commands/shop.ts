import { type Command, reply } from "../src/chat/old/command.js";
import { purchaseText, shopMessage } from "../src/chat/views/gear/pack.js";
import { buy, isConsumable, stacksOf } from "../src/game/gear/pack.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED } from "../src/game/refusals.js";
import { slash } from "./definition.js";

export const shopCommand: Command = {
  definitions: [slash("shop", "commands.shop").toJSON()],

  run: (visit) => ({
    to: "caller",
    view: () => shopMessage(activeHero(visit, visit.member), stacksOf(visit), visit.settings),
  }),

  press: (visit, { verb, parts: [name = ""] }) =>
    verb === "buy" && isConsumable(name)
      ? reply("caller", buy(visit, name), purchaseText)
      : EXPIRED,
};
