import type { Command, Outcome, Suggestion } from "../src/chat/command.js";
import type { Translator } from "../src/chat/language.js";
import { ITEM_LEXICON } from "../src/chat/translations/lexicon.js";
import { outfittingText } from "../src/chat/views/gear/changes.js";
import { type Place, placePart, REPLY, readPlace } from "../src/chat/views/gear/places.js";
import { itemFigures, typedItem } from "../src/chat/views/gear/suggestions.js";
import { dotted } from "../src/chat/views/text.js";
import { equip } from "../src/game/gear/equip.js";
import { respelt } from "../src/game/gear/item-names.js";
import { buyKit } from "../src/game/gear/kits.js";
import { foundItem, packOf } from "../src/game/gear/pack.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { ITEMS } from "../src/rules/items.js";
import { slash, textOption } from "./definition.js";
import { nextStep, showChange } from "./gear-screens.js";
import { confirmEnchant, confirmStyle } from "./luxuries.js";

function equipping(
  visit: Visit,
  typed: string,
  where: Place | "public",
  confirmed = false,
): Outcome {
  const back = placePart(where === "public" ? REPLY : where);
  const confirm = ["equip", "anyway", respelt(typed, visit.settings), back] as const;
  return showChange(visit, where, equip(visit, typed, confirmed), confirm);
}

function buyingKit(visit: Visit, shownKey: string): Outcome {
  const done = buyKit(visit, shownKey);
  if (isRefusal(done)) return done;
  return nextStep(visit, done && ((t) => outfittingText(t, done, visit.settings)));
}

function suggestGear(t: Translator, visit: Visit, typed: string): Suggestion[] {
  const { settings } = visit;
  const hero = activeHero(visit, visit.member);
  const owned = packOf(visit);
  return ITEM_LEXICON.suggest(t, typed.replace(/\+\d?/, "")).flatMap((name) => {
    const { slot, gp, gun } = ITEMS[name];
    if (!slot || (gun && !settings.firearms)) return [];
    const figures = itemFigures(t, name, hero, settings);
    const copies = owned.filter((item) => item.name === name);
    if (copies.length === 0)
      return {
        name: dotted(ITEM_LEXICON.shown(t, name), figures, t("common.gold", { gold: gp })),
        value: name,
      };
    return [...new Set(copies.map(({ plus }) => plus))].map((plus) => {
      const worn = copies.some((item) => item.plus === plus && item.equipped);
      const label = dotted(
        typedItem(t, { name, plus }),
        figures,
        t(worn ? "gear.equipped" : "gear.owned"),
      );
      const onlyPlain = copies.every((item) => item.plus === 0);
      return { name: label, value: onlyPlain ? name : `${name} +${plus}` };
    });
  });
}

export const equipCommand: Command = {
  definitions: [
    slash("equip", "commands.equip")
      .addStringOption(
        textOption("item", "commands.equip.item").setRequired(true).setAutocomplete(true),
      )
      .toJSON(),
  ],

  run: (visit, args) => equipping(visit, args.word("item", ITEM_LEXICON) ?? "", "public"),

  press(visit, press) {
    const [first = "", second = ""] = press.parts;
    switch (press.verb) {
      case "item":
        return first ? equipping(visit, first, "public") : EXPIRED;
      case "at":
      case "anyway":
        return equipping(visit, first, readPlace(second), press.verb === "anyway");
      case "loot": {
        const item = foundItem(visit, press.number(0), second);
        return isRefusal(item) ? item : equipping(visit, second, REPLY);
      }
      case "enchant":
        return confirmEnchant(visit, press);
      case "style":
        return confirmStyle(visit, press);
      case "kit":
        return nextStep(visit);
      case "buy-kit":
        return buyingKit(visit, first);
      default:
        return EXPIRED;
    }
  },

  suggest: (visit, { t, typed }) => suggestGear(t, visit, typed),
};
