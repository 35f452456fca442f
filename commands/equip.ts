import { type Command, type Outcome, reply, type Suggestion } from "../src/chat/old/command.js";
import { itemFigures, outfittingText } from "../src/chat/views/gear/gear.js";
import { equip } from "../src/game/gear/equip.js";
import { ITEM_WORDS } from "../src/game/gear/item-names.js";
import { packOf } from "../src/game/gear/pack.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { ITEMS, itemLabel } from "../src/rules/items.js";
import { slash, textOption } from "./definition.js";

function equipping(visit: Visit, typed: string): Outcome {
  return reply("channel", equip(visit, typed), (done) => outfittingText(done, visit.settings));
}

function suggestGear(visit: Visit, typed: string): Suggestion[] {
  const { settings } = visit;
  const hero = activeHero(visit, visit.member);
  const owned = packOf(visit);
  return ITEM_WORDS.suggest(typed.replace(/\+\d?/, "")).flatMap((name) => {
    const { slot, gp, gun } = ITEMS[name];
    if (!slot || (gun && !settings.firearms)) return [];
    const figures = itemFigures(name, hero, settings);
    const copies = owned.filter((item) => item.name === name);
    if (copies.length === 0) return { name: `${name} · ${figures} · ${gp} gp`, value: name };
    return [...new Set(copies.map(({ plus }) => plus))].map((plus) => {
      const worn = copies.some((item) => item.plus === plus && item.equipped);
      const label = `${itemLabel({ name, plus })} · ${figures} · ${worn ? "equipped" : "owned"}`;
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
  run: (visit, args) => equipping(visit, args.text("item") ?? ""),
  press: (visit, { verb, parts: [item] }) =>
    verb === "item" && item ? equipping(visit, item) : EXPIRED,
  suggest: (visit, { typed }) => suggestGear(visit, typed),
};
