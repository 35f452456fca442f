/** The screens that gear is handled on. A press on the pack or in the shop leads back there. */

import { type Outcome, reply } from "../../core/chat/command.js";
import type { Address } from "../../core/chat/control.js";
import type { Translator } from "../../core/chat/language.js";
import type { MemberContext } from "../../core/context.js";
import { activeHero } from "../../core/people/hero.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import type { Slot } from "../../rules/items.js";
import { waitingChallenge } from "../duels/open-challenges.js";
import { needsLesson } from "../spars/lesson.js";
import { equipAnyway, type Place, REPLY, unequipAnyway } from "./controls.js";
import { equip, kitOffer, type Outfitting, unequip, type Warning } from "./equip.js";
import { enchantmentOffers } from "./luxuries.js";
import { belongingsOf, type offerForSale, packOf } from "./pack.js";
import { respelt } from "./typed-items.js";
import { nextStepMessage } from "./views/advice.js";
import {
  briefOutfittingText,
  outfittingText,
  saleText,
  sellQuestion,
  warningMessage,
} from "./views/changes.js";
import { enchantMessage } from "./views/luxuries.js";
import { newsMessage, packMessage } from "./views/pack.js";
import { shelfMessage, shopMessage } from "./views/shop.js";

/** What has just happened, to go above the screen. */
type News = (t: Translator) => string;

export function gearScreen(ctx: MemberContext, { screen, page }: Place, news?: News): Outcome {
  const { settings } = ctx;
  if (screen === "reply" && news) return { to: "screen", view: (t) => newsMessage(t, news(t)) };
  const belongings = belongingsOf(ctx);
  const hasKitOffer = screen === "shop" && kitOffer(ctx, belongings.hero) !== undefined;
  return reply("screen", belongings, (t) => {
    if (screen === "shop") return shopMessage(t, belongings, settings, hasKitOffer, news?.(t));
    if (screen === "pack" || screen === "reply")
      return packMessage(t, belongings, settings, page, news?.(t));
    return shelfMessage(t, belongings, settings, screen, page, news?.(t));
  });
}

/** Draws a place again with a result above it, unless that is a refusal. */
export function backTo<T>(
  ctx: MemberContext,
  place: Place,
  result: T | Refusal,
  text: (t: Translator, result: T) => string,
): Outcome {
  return isRefusal(result) ? result : gearScreen(ctx, place, (t) => text(t, result));
}

export function showOutfitting(
  ctx: MemberContext,
  place: Place,
  result: Outfitting | Refusal,
): Outcome {
  const text = place.screen === "reply" ? outfittingText : briefOutfittingText;
  return backTo(ctx, place, result, (t, done) => text(t, done, ctx.settings));
}

/** Shows a change of gear, or else its warning, which is always private and leads to `confirm`. */
function showChange(
  ctx: MemberContext,
  where: Place | "public",
  result: Outfitting | Warning | Refusal,
  confirm: Address,
): Outcome {
  const { settings } = ctx;
  if ("would" in result)
    return reply("screen", result, (t) => warningMessage(t, result, settings, confirm));
  if (where !== "public") return showOutfitting(ctx, where, result);
  return reply("anywhere", result, (t, done) => outfittingText(t, done, settings));
}

/** The active character's kit if there is one to offer, and otherwise the ways into a fight. */
export function nextStep(ctx: MemberContext, news?: News): Outcome {
  const hero = activeHero(ctx, ctx.member);
  const step = {
    hero,
    kit: kitOffer(ctx, hero),
    challenge: waitingChallenge(ctx),
    isNew: needsLesson(ctx, hero),
  };
  return reply("screen", step, (t) => nextStepMessage(t, step, ctx.settings, news?.(t)));
}

export function enchantScreen(ctx: MemberContext, news?: News): Outcome {
  const hero = activeHero(ctx, ctx.member);
  return reply("screen", enchantmentOffers(ctx, hero), (t, offers) =>
    enchantMessage(t, hero.character, offers, ctx.settings, news?.(t)),
  );
}

export function equipping(
  ctx: MemberContext,
  name: string,
  where: Place | "public",
  confirmed = false,
): Outcome {
  const place = where === "public" ? REPLY : where;
  const confirm = equipAnyway({ name: respelt(name, ctx.settings, packOf(ctx)), place });
  return showChange(ctx, where, equip(ctx, name, confirmed), confirm);
}

export function unequipping(
  ctx: MemberContext,
  slot: Slot,
  where: Place | "public",
  confirmed = false,
): Outcome {
  const confirm = unequipAnyway({ slot, place: where === "public" ? REPLY : where });
  return showChange(ctx, where, unequip(ctx, slot, confirmed), confirm);
}

export function showOffer(
  ctx: MemberContext,
  place: Place,
  offer: ReturnType<typeof offerForSale>,
): Outcome {
  return "confirm" in offer
    ? reply("screen", offer, (t) => sellQuestion(t, offer, place))
    : backTo(ctx, place, offer, saleText);
}
