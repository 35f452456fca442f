import { wearing } from "../comparison.js";
import { type Condition, fighterOf, freshCondition, type Sheet } from "../fighter.js";
import { ITEMS, type Item } from "../items.js";
import type { Rules } from "../options.js";
import type { Combatant } from "../plan.js";
import { everMeetsBetterDefence, modelAttackOn } from "./attack-model.js";
import type { OddsCalculator } from "./fight-odds.js";

/** A piece of gear that a fighter could put on. It is as new, unless `wear` or `gun` is given. */
export interface Offer extends Item, Partial<Pick<Condition, "wear" | "gun">> {
  costGp: number;
}

/** A smaller gain than this is not worth naming, or worth paying more for. */
const LEAST_GAIN = 0.001;

function equip(sheet: Sheet, condition: Condition, offer: Offer, rules: Rules): Combatant {
  const { slot } = ITEMS[offer.name];
  const fighter = fighterOf(wearing({ sheet }, offer).sheet, rules);
  const fresh = freshCondition(fighter);
  const wear = offer.wear ?? (slot === "armor" ? fresh : condition).wear;
  const gun = offer.gun ?? (slot === "weapon" ? fresh : condition).gun;
  return { fighter, condition: { hp: condition.hp, wear, gun } };
}

interface Candidate<T> {
  offer: T;
  win: number;
}

/** The cheapest of those that are about as good as the best. `ranked` breaks a tie. */
function pick<T extends Offer>(
  candidates: Candidate<T>[],
  ranked: readonly T[],
): Candidate<T> | undefined {
  const most = Math.max(...candidates.map(({ win }) => win));
  const rank = ({ offer }: Candidate<T>): number => ranked.indexOf(offer);
  return candidates
    .filter(({ win }) => win > most - LEAST_GAIN)
    .sort((a, b) => a.offer.costGp - b.offer.costGp || b.win - a.win || rank(a) - rank(b))[0];
}

/** Whether the search can stop: the win is nearly certain, and every untried offer costs more. */
function cannotBeBeaten({ offer, win }: Candidate<Offer>, untried: readonly Offer[]): boolean {
  return win > 1 - LEAST_GAIN && untried.every(({ costGp }) => costGp > offer.costGp);
}

/**
 * The one offer that most raises the chance to win, swinging first. Of equals, the cheapest. It
 * pauses before each fight that it works out.
 */
export function* bestOffer<T extends Offer>(
  calculator: OddsCalculator,
  rules: Rules,
  { sheet, condition }: { sheet: Sheet; condition: Condition },
  foe: Combatant,
  offers: readonly T[],
): Generator<void, Candidate<T> | undefined> {
  const self = { fighter: fighterOf(sheet, rules), condition };
  const [now] = calculator.odds([self, foe]).wins;
  const onSelf = modelAttackOn(self, foe, rules);
  // The likeliest winners go first: once a good offer is found, worse ones are abandoned early.
  const ranked = offers.toSorted((a, b) => b.plus - a.plus || b.costGp - a.costGp);
  // Guns go last, as they are the slowest to work out and gain most from being abandoned early.
  const queue = ranked.toSorted((a, b) => Number(ITEMS[a.name].gun) - Number(ITEMS[b.name].gun));
  const candidates: Candidate<T>[] = [];
  let best: Candidate<T> | undefined;
  let toBeat = now + LEAST_GAIN;
  for (const [index, offer] of queue.entries()) {
    if (best && cannotBeBeaten(best, queue.slice(index))) break;
    const equipped = equip(sheet, condition, offer, rules);
    const isWorn = ITEMS[offer.name].slot !== "weapon";
    if (isWorn && !everMeetsBetterDefence(modelAttackOn(equipped, foe, rules), onSelf)) continue;
    yield;
    const win = calculator.betterThan(toBeat, [equipped, foe]);
    if (win === undefined) continue;
    candidates.push({ offer, win });
    best = pick(candidates, ranked);
    toBeat = Math.max(toBeat, win - LEAST_GAIN);
  }
  return best;
}
