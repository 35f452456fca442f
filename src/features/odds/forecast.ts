/** The chances of a fight in open combat, and the purchase that would improve them most. */

import { refusalText } from "../../core/chat/views/refusals.js";
import type { MemberContext, Person } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import { appraise, type Worth } from "../../core/honor/worth.js";
import { activeHero, gunStateOf, type Hero } from "../../core/people/hero.js";
import { preview } from "../../core/people/members.js";
import type { Refusal } from "../../core/refusals.js";
import { itemsOf } from "../../core/store/queries/people.js";
import { needOf } from "../../rules/dice.js";
import type { Pair } from "../../rules/fighter.js";
import { ITEM_NAMES, ITEMS, itemLabel, repairCost } from "../../rules/items.js";
import { bestOffer, type Offer } from "../../rules/odds/advice.js";
import { type FightOdds, oddsCalculator } from "../../rules/odds/fight-odds.js";
import { type SwingOdds, swingOdds } from "../../rules/odds/swing-odds.js";
import { planSwing, termsWithWard } from "../../rules/plan.js";
import { offLimits } from "../brawls/attack.js";
import { asFoundBy } from "../brawls/between-rounds.js";
import { bestOwned } from "../shop/equip.js";

interface Purchase extends Offer {
  how: "buy" | "owned" | "repair";
}

/** One fighter's side of a forecast: the next swing, and what the kill would pay. */
export interface Prospect extends SwingOdds {
  hero: Hero;
  weapon: string;
  need: number;
  worth: Worth;
}

export interface Forecast extends FightOdds {
  prospects: Pair<Prospect>;
  advice: { offer: Purchase; win: number } | undefined;
  /** Why this fight cannot be had, if it cannot. */
  obstacle: Worded<string> | undefined;
}

/** All that one `/equip` or `/repair` could put on the hero now. */
function purchases({ store, settings, nowMs }: MemberContext, hero: Hero): Purchase[] {
  const items = itemsOf(store, hero.character.id);
  const sold = ITEM_NAMES.filter((name) => !items.some((item) => item.name === name)).map(
    (name): Purchase => ({ how: "buy", name, plus: 0, costGp: ITEMS[name].gp }),
  );
  // A veteran owns a thousand things, but only a few dozen kinds.
  const kinds = new Map(items.map((item) => [itemLabel(item), item]));
  const owned = [...kinds.values()]
    .flatMap((kind) => bestOwned(items, kind) ?? [])
    .filter((item) => !item.equipped)
    .map((item): Purchase => {
      const { name, plus, marks, stepsLost } = item;
      const offer = { how: "owned", name, plus, costGp: 0 } as const;
      if (ITEMS[name].gun) return { ...offer, gun: gunStateOf(nowMs, item) };
      return ITEMS[name].slot === "armor" ? { ...offer, wear: { marks, stepsLost } } : offer;
    });
  const all = [...sold, ...owned];
  const { armor } = hero.gear;
  if (armor && armor.marks + armor.stepsLost > 0) {
    all.push({ how: "repair", name: armor.name, plus: armor.plus, costGp: repairCost(armor.name) });
  }
  return all.filter(({ name, costGp }) => {
    const { slot, gun } = ITEMS[name];
    return slot && (settings.firearms || !gun) && costGp <= hero.character.gold;
  });
}

/** A fallen hero is counted at full health, as they will be after respawning. */
function standing(hero: Hero): Hero {
  if (hero.condition.hp > 0) return hero;
  return { ...hero, condition: { ...hero.condition, hp: hero.fighter.maxHp } };
}

function prospectOf(ctx: MemberContext, hero: Hero, foe: Hero): Prospect {
  const plan = planSwing(hero, foe, ctx.settings);
  return {
    ...swingOdds(plan, ctx.settings),
    hero,
    weapon: plan.weapon.name,
    need: needOf(termsWithWard(plan, plan.ward)),
    worth: appraise(ctx, hero, foe, { sinceRespawnMs: foe.health.sinceRespawnMs }),
  };
}

/**
 * The caller's chances in open combat against the target, as both stand now. Nothing is stored, and
 * the steps read nothing more.
 */
export function forecast(ctx: MemberContext, target: Person): Generator<void, Forecast> | Refusal {
  const { member, settings } = ctx;
  if (target.discordId === member.discordId) return { refused: "odds-self" };
  return preview(ctx, target, (other) => {
    // Whoever attacks is there, however long ago they last played.
    const hero = standing(activeHero(ctx, { ...member, seenAtMs: ctx.nowMs }));
    const foe = standing(asFoundBy(ctx, hero, activeHero(ctx, other)));
    const refusal = offLimits(ctx, other, foe.character.name);
    const prospects: Pair<Prospect> = [prospectOf(ctx, hero, foe), prospectOf(ctx, foe, hero)];
    const offers = purchases(ctx, hero);
    return (function* (): Generator<void, Forecast> {
      const calculator = oddsCalculator(settings, settings.cooldownMs);
      return {
        ...calculator.odds([hero, foe]),
        prospects,
        advice: yield* bestOffer(calculator, settings, hero, foe, offers),
        obstacle: refusal && ((t) => refusalText(t, ctx, refusal)),
      };
    })();
  });
}
