import type { Bought, Draught, Sale, Stack } from "../../../game/gear/pack.js";
import type { Hero } from "../../../game/people/hero.js";
import { notation } from "../../../rules/dice.js";
import {
  CONSUMABLES,
  CONSUMABLES_FROM_LEVEL,
  type ConsumableName,
  ITEM_NAMES,
  ITEMS,
  type ItemName,
  itemLabel,
  salePrice,
} from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import type { OwnedItem } from "../../../store/queries/characters.js";
import { button, confirming, pager, row, SHARE } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { bold, hpLine, lines, listed } from "../../old/text.js";
import { itemFigures } from "./gear.js";

const POTIONS = Object.keys(CONSUMABLES) as ConsumableName[];

function effectText(name: ConsumableName): string {
  const { heals } = CONSUMABLES[name];
  return heals ? `heals ${notation(heals)}, in a duel too` : "heals every wound, outside duels";
}

export function shopMessage(hero: Hero, stacks: Stack[], rules: Rules): Message {
  const { gold, level } = hero.character;
  const offer = (name: ItemName, figures: string): string => {
    const owned = stacks.some((stack) => stack.name === name) ? " · ✓" : "";
    return `\`${`${ITEMS[name].gp}`.padStart(2)} gp\` ${name} · ${figures}${owned}`;
  };
  const shelf = (title: string, holds: (name: ItemName) => boolean): string =>
    lines(
      `**${title}**`,
      ...ITEM_NAMES.filter((name) => name !== "fists" && holds(name)).map((name) =>
        offer(name, itemFigures(name, hero, rules)),
      ),
    );
  const open = level >= CONSUMABLES_FROM_LEVEL;
  const content = lines(
    `### Shop · you have ${gold} gp`,
    shelf("Armor", (name) => ITEMS[name].slot === "armor" || name === "shield"),
    shelf("Weapons", (name) => ITEMS[name].slot === "weapon" && !ITEMS[name].gun),
    rules.firearms && shelf("Guns", (name) => ITEMS[name].gun),
    `**Potions**${open ? "" : ` (from level ${CONSUMABLES_FROM_LEVEL})`}`,
    ...POTIONS.map((name) => offer(name, effectText(name))),
    "-# `/equip` buys gear, and the buttons here buy potions. ✓ is what you own. `/sell` pays half. Magic gear is only found as loot.",
  );
  const buys = POTIONS.map(
    (name) => open && button(`Buy ${name}`, ["shop", "buy", name], "Primary"),
  );
  return { content, rows: row(...buys, SHARE) };
}

export function purchaseText({ name, carried, gold }: Bought): string {
  return lines(
    `You buy the **${name}**, and carry ${carried}. It ${effectText(name)}: \`/use ${name}\`.`,
    `💰 Cost ${ITEMS[name].gp} gp · ${gold} gp left`,
  );
}

const STACKS_A_PAGE = 15;

export function stackSuggestion(stack: Stack): string {
  return `${itemLabel(stack)}${stack.count > 1 ? ` · ×${stack.count}` : ""}${stack.equipped ? " · equipped" : ""}`;
}

function stackLabel(stack: Stack): string {
  return `${itemLabel(stack)}${stack.count > 1 ? ` ×${stack.count}` : ""}${stack.equipped ? " · equipped" : ""}`;
}

export function inventoryMessage({ character }: Hero, stacks: Stack[], wanted: number): Message {
  const pages = Math.max(1, Math.ceil(stacks.length / STACKS_A_PAGE));
  const page = Math.min(wanted, pages);
  const shown = stacks.slice((page - 1) * STACKS_A_PAGE, page * STACKS_A_PAGE);
  const content = lines(
    `${bold(character.name)} carries 💰 ${character.gold} gp${stacks.length > 0 ? " and:" : " and nothing else."}`,
    ...shown.map((stack) => `- ${stackLabel(stack)} · sells for ${salePrice(stack)} gp`),
    "-# `/equip`, `/use` or `/sell` an item. `/shop` has more.",
  );
  return { content, rows: row(...pager(page, page < pages, ["inventory", "page"]), SHARE) };
}

export function draughtText({ name, faces, healed, hero }: Draught): string {
  const { heals } = CONSUMABLES[name];
  const dice = heals ? ` (${notation(heals)} showed ${listed(faces.map(String))})` : "";
  return lines(
    `${bold(hero.character.name)} drinks the ${name} and heals **${healed}**${dice}.`,
    hpLine(hero.character.name, hero.health.hp, hero.fighter.maxHp),
  );
}

export function sellQuestion(item: OwnedItem): Message {
  return {
    content: `Sell your **${itemLabel(item)}** for ${salePrice(item)} gp? Magic gear can't be bought back.`,
    rows: confirming(["sell", "item", item.id, item.name, item.plus]),
  };
}

export function saleText({ item, price, gold }: Sale): string {
  return lines(
    `You sell the **${itemLabel(item)}**${item.equipped ? " that you had equipped" : ""}.`,
    `💰 +${price} gp · ${gold} gp now`,
  );
}
