/** Enchanting and styles. Looking belongs to `/shop`, and paying to `/equip`. */
import { type Outcome, reply } from "../src/chat/command.js";
import { counting, type Press } from "../src/chat/dispatch/args.js";
import type { Translator } from "../src/chat/language.js";
import {
  enchantedText,
  enchantMessage,
  enchantQuestion,
} from "../src/chat/views/gear/enchanting.js";
import {
  NO_STYLE,
  styleBoughtText,
  styleQuestion,
  stylesMessage,
} from "../src/chat/views/people/style-shop.js";
import { enchant, enchantmentOffers, mayEnchant } from "../src/game/gear/enchant.js";
import { packOf } from "../src/game/gear/pack.js";
import { activeHero } from "../src/game/people/hero.js";
import { buyStyle, ownsStyle, takeOffStyle, wearStyle } from "../src/game/people/styles.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { STYLE_KINDS, STYLES } from "../src/rules/styles.js";
import { pressedItem } from "./gear-screens.js";

export function enchantScreen(visit: Visit, news?: (t: Translator) => string): Outcome {
  const hero = activeHero(visit, visit.member);
  return reply("screen", enchantmentOffers(visit, hero), (t, offers) =>
    enchantMessage(t, hero.character, offers, visit.settings, news?.(t)),
  );
}

export function askEnchant(visit: Visit, press: Press): Outcome {
  const key = press.number(0) ?? counting(press.values[0]);
  const item = packOf(visit).find(({ id }) => id === key);
  return reply("screen", mayEnchant(visit, item ?? { refused: "pack-changed" }), (t, offer) =>
    enchantQuestion(t, offer, visit.settings),
  );
}

export function confirmEnchant(visit: Visit, press: Press): Outcome {
  const done = enchant(visit, pressedItem(visit, press).item);
  return isRefusal(done)
    ? done
    : enchantScreen(visit, (t) => enchantedText(t, done, visit.settings));
}

export function stylesScreen(visit: Visit): Outcome {
  return reply("screen", activeHero(visit, visit.member).character, stylesMessage);
}

/** One that is owned is put on at once, and any other is offered. */
export function pickStyle(visit: Visit, press: Press): Outcome {
  const { character } = activeHero(visit, visit.member);
  const kind = STYLE_KINDS.find((each) => each === press.parts[0]);
  const [picked] = press.values;
  if (!kind) return EXPIRED;
  if (picked === NO_STYLE) return reply("screen", takeOffStyle(visit, kind), stylesMessage);
  const style = STYLES.find(({ id }) => id === picked);
  if (!style) return EXPIRED;
  if (ownsStyle(character, style)) return reply("screen", wearStyle(visit, style), stylesMessage);
  return { to: "screen", view: (t) => styleQuestion(t, character, style) };
}

export function confirmStyle(visit: Visit, press: Press): Outcome {
  const style = STYLES.find(({ id }) => id === press.parts[1]);
  if (!style || press.number(0) !== visit.member.characterId) return EXPIRED;
  return reply("screen", buyStyle(visit, style), (t, character) =>
    stylesMessage(t, character, styleBoughtText(t, character, style)),
  );
}
