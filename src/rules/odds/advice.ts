import { type Condition, fighterOf, type Sheet } from "../fighter.js";
import { ITEMS, type Item } from "../items.js";
import type { Rules } from "../options.js";
import type { Combatant } from "../plan.js";
import { assaultOn, everBetterGuarded } from "./assault.js";
import type { Bookmaker } from "./fight-odds.js";

/** A piece of gear that a fighter could put on. It is as new, unless `wear` or `gun` is given. */
export interface Offer extends Item, Partial<Pick<Condition, "wear" | "gun">> {
  costGp: number;
}

export interface Shopper {
  sheet: Sheet;
  condition: Condition;
}

/** A smaller gain than this is not worth naming, or worth paying more for. */
const LEAST_GAIN = 0.001;

function wearing({ sheet, condition }: Shopper, offer: Offer, rules: Rules): Combatant {
  const { name, plus } = offer;
  const { slot } = ITEMS[name];
  const changed = { ...sheet };
  let { wear, gun } = condition;
  if (slot === "weapon") {
    Object.assign(changed, { weapon: name, weaponPlus: plus });
    gun = { hangs: 0, shots: 0, waitMs: 0 };
  } else if (slot === "armor") {
    Object.assign(changed, { armor: name, armorPlus: plus });
    wear = { marks: 0, stepsLost: 0 };
  } else if (slot === "shield") {
    Object.assign(changed, { shield: true, shieldPlus: plus });
  }
  return {
    fighter: fighterOf(changed, rules),
    condition: { hp: condition.hp, wear: offer.wear ?? wear, gun: offer.gun ?? gun },
  };
}

/** The one offer that most raises the chance to win, swinging first. Of equals, the cheapest. */
export function bestOffer<T extends Offer>(
  book: Bookmaker,
  rules: Rules,
  shopper: Shopper,
  foe: Combatant,
  offers: readonly T[],
): { offer: T; win: number } | undefined {
  const { sheet, condition } = shopper;
  const self = { fighter: fighterOf(sheet, rules), condition };
  const [now] = book.odds([self, foe]).wins;
  const onSelf = assaultOn(self, foe, rules);
  const rivals: { offer: T; win: number }[] = [];
  let most = now;
  // Dear things first: the sooner a good one is found, the sooner the rest can be given up.
  for (const offer of offers.toSorted((a, b) => b.plus - a.plus || b.costGp - a.costGp)) {
    const dressed = wearing(shopper, offer, rules);
    const isWorn = ITEMS[offer.name].slot !== "weapon";
    if (isWorn && !everBetterGuarded(assaultOn(dressed, foe, rules), onSelf)) continue;
    const toBeat = Math.max(now + LEAST_GAIN, most - LEAST_GAIN);
    const win = book.betterThan(toBeat, [dressed, foe]);
    if (win === undefined) continue;
    rivals.push({ offer, win });
    most = Math.max(most, win);
  }
  return rivals
    .filter(({ win }) => win > most - LEAST_GAIN)
    .sort((a, b) => a.offer.costGp - b.offer.costGp || b.win - a.win)[0];
}
