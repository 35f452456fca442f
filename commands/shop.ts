import type { Command } from "../src/chat/command.js";
import { purchaseText } from "../src/chat/views/gear/changes.js";
import { SHELVES, SHOP_FRONT } from "../src/chat/views/gear/places.js";
import { buy, isConsumable } from "../src/game/gear/pack.js";
import { EXPIRED } from "../src/game/refusals.js";
import { slash } from "./definition.js";
import { backTo, gearScreen } from "./gear-screens.js";
import { askEnchant, enchantScreen, pickStyle, stylesScreen } from "./luxuries.js";

export const shopCommand: Command = {
  definitions: [slash("shop", "commands.shop").toJSON()],
  // Its buttons that buy belong to `/equip` and `/use`, which make the buyer a player.
  onlyReads: true,
  run: (visit) => gearScreen(visit, SHOP_FRONT),

  press(visit, press) {
    const {
      verb,
      parts: [name = ""],
    } = press;
    if (verb === "open") return gearScreen(visit, SHOP_FRONT);
    if (verb === "enchant") return enchantScreen(visit);
    if (verb === "ask-enchant") return askEnchant(visit, press);
    if (verb === "styles") return stylesScreen(visit);
    if (verb === "pick-style") return pickStyle(visit, press);
    // Only a released message has this button, and whoever was shown it is a player already.
    if (verb === "buy" && isConsumable(name))
      return backTo(visit, SHOP_FRONT, buy(visit, name), purchaseText);
    const screen = press.choice(SHELVES);
    return screen ? gearScreen(visit, { screen, page: press.number(1) ?? 1 }) : EXPIRED;
  },
};
