import fc from "fast-check";
import { expect, test } from "vitest";
import { ITEM_NAMES, ITEMS, type ItemName } from "../../src/rules/items.js";
import { bestOffer, type Offer } from "../../src/rules/odds/advice.js";
import { oddsCalculator } from "../../src/rules/odds/fight-odds.js";
import type { Rules } from "../../src/rules/options.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import {
  anyone,
  anySwitches,
  combatant,
  rulesWith,
  SEEDED,
  sheetOf,
  type Who,
} from "./fighters.js";
import { finished } from "./steps.js";

const sold = (name: ItemName): Offer => ({ name, plus: 0, costGp: ITEMS[name].gp });
const SHOP = ITEM_NAMES.filter((name) => ITEMS[name].slot).map(sold);

function best(who: Who, foe: Who, offers: Offer[], changes: Partial<Rules> = {}) {
  const rules = rulesWith(changes);
  const shopper = { sheet: sheetOf(who), condition: combatant(who, rules).condition };
  return finished(
    bestOffer(oddsCalculator(rules, 2000), rules, shopper, combatant(foe, rules), offers),
  );
}

test("an unarmored fighter is told to buy plate", () => {
  expect(best({}, {}, SHOP)?.offer.name).toBe("plate");
});

test("where every weapon does d6, no weapon is named", () => {
  expect(best({ armor: "plate", shield: true }, {}, SHOP, { ruleset: "matrix" })).toBeUndefined();
});

test("of two that help alike, the cheaper is named", () => {
  const offers = [sold("two-handed sword"), sold("halberd")];
  expect(best({}, {}, offers)?.offer.name).toBe("halberd");
});

test("a cheaper gun is still weighed when a blade makes the win all but certain", () => {
  const who = { level: 20, weapon: "fists", hp: 8 } as const;
  const foe = { className: "mage", weapon: "fists", hp: 8 } as const;
  const [axe, gun] = [sold("great axe"), { ...sold("musket"), plus: 2, costGp: 0 }];
  expect(best(who, foe, [axe], { firearms: true })?.win).toBeGreaterThan(0.999);
  expect(best(who, foe, [axe, gun], { firearms: true })?.offer).toBe(gun);
});

test("armor that is owned is judged with its wear", () => {
  const rules = { ruleset: "evasion", armorWear: true } as const;
  const ruined = { ...sold("plate"), costGp: 0, wear: { marks: 0, stepsLost: 3 } };
  expect(best({}, {}, [ruined, sold("leather")], rules)?.offer.name).toBe("leather");
});

test.each(RULESET_NAMES)("under %s, no item does better than the one that is named", (ruleset) => {
  const property = fc.property(anyone, anyone, anySwitches(ruleset), (who, foe, rules) => {
    const winAs = (changes: Who) =>
      oddsCalculator(rules, 2000).odds([
        combatant({ ...who, ...changes }, rules),
        combatant(foe, rules),
      ]).wins[0];
    const wins = SHOP.map(({ name }) => {
      if (name === "shield") return winAs({ shield: true, shieldPlus: 0 });
      return ITEMS[name].slot === "armor"
        ? winAs({ armor: name, armorPlus: 0, wear: undefined } as Who)
        : winAs({ weapon: name, weaponPlus: 0, gun: undefined } as Who);
    });
    const advice = best(who, foe, SHOP, rules);
    if (advice) expect(advice.win).toBeCloseTo(wins[SHOP.indexOf(advice.offer)] ?? -1, 9);
    expect(advice?.win ?? winAs({})).toBeGreaterThanOrEqual(Math.max(...wins) - 0.001);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});
