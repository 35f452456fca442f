import type { GearReasons } from "../../../game/gear/refusals.js";
import { itemLabel } from "../../../rules/items.js";
import { missText } from "../../old/refusals.js";
import type { Wordings } from "../refusal-wording.js";
import { capitalized } from "../text.js";

export const GEAR_REFUSALS: Wordings<GearReasons> = {
  "unknown-item": (_t, miss) =>
    `${missText(miss, "item")}${miss.candidates.length === 0 ? " `/shop` lists them all." : ""}`,
  "not-gear": (_t, { item }) => `The ${item} is drunk, not worn. Try \`/use ${item}\`.`,
  "firearms-off": (_t, { item }) =>
    `The ${item} is a gun, and firearms are off here. An admin can allow them with \`/settings set firearms on\`.`,
  "magic-not-sold": (_t, { item, plus }) =>
    `You have no ${itemLabel({ name: item, plus })}. Magic gear is won as loot, never sold. \`/equip ${item}\` gets a plain one.`,
  "too-poor": (_t, { what, cost, gold }) =>
    `${capitalized(what)} costs ${cost} gp, and you have ${gold} gp. Win fights or \`/sell\` something for more.`,
  "already-equipped": (_t, { what }) => `You already have ${what} equipped. Nothing was spent.`,
  "hands-full": (_t, { weapon }) =>
    `Your ${weapon} needs both hands. \`/equip\` a one-handed weapon to use a shield. Nothing was spent.`,
  "slot-empty": (_t, { slot }) =>
    `You have no ${slot} equipped. \`/sheet\` shows what you have on.`,
  "nothing-to-repair": () => "Nothing that you have equipped needs repair or cleaning.",
  "not-owned": (_t, { what }) =>
    `You have no ${what}. \`/inventory\` lists what you own, and \`/shop\` what is sold.`,
  "not-consumable": (_t, { item }) => `That is not something to drink. Try \`/equip ${item}\`.`,
  "sold-from-level": (_t, { level }) =>
    `Potions are sold from level ${level}. Win a few fights or spars first.`,
  "pack-full": (_t, { item, limit }) =>
    `You carry ${limit} of the ${item} already, which is all that the shop will sell you.`,
  unhurt: () => "You are not hurt, so you keep it for later.",
};
