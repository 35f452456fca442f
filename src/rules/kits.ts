/** Kits: the gear that is suggested to each class. */

import { ARMORS } from "./armor.js";
import { STARTING_GOLD } from "./career.js";
import { CLASSES, type ClassName } from "./classes/index.js";
import { compare, wearing } from "./comparison.js";
import type { Loadout } from "./duel/setup.js";
import { fighterOf, newSheet, type Sheet } from "./fighter.js";
import { type GearName, ITEMS, type Item } from "./items.js";
import type { Rules } from "./options.js";
import { RULESETS } from "./rulesets.js";
import { WEAPONS, type WeaponName } from "./weapons.js";

const HEAVIEST_FIRST = ["plate", "chain", "leather"] as const;

export interface KitPlan {
  items: Item[];
  cost: number;
  /** The sheet with those items equipped. */
  sheet: Sheet;
}

/**
 * What a character lacks of its kit and can afford: the weapon, then a shield if a hand is free for
 * one, then armor, lighter if need be. What it owns is free. Magic or named gear in use is never replaced.
 */
export function planKit(sheet: Sheet, gold: number, owned: readonly Item[], rules: Rules): KitPlan {
  const usual = CLASSES[sheet.className].kit;
  const kit = RULESETS[rules.ruleset].soaks ? { ...usual, ...usual.soaking } : usual;
  const plan: KitPlan = { items: [], cost: 0, sheet };

  function add(name: GearName): void {
    const pluses = owned
      .filter((item) => item.name === name && !item.piece)
      .map(({ plus }) => plus);
    const item = { name, plus: Math.max(0, ...pluses) };
    const cost = plan.cost + (pluses.length > 0 ? 0 : ITEMS[name].gp);
    const next = wearing(plan, item);
    const { overall, switchesOff } = compare(plan, next, rules);
    if (cost > gold || switchesOff || overall === "same" || overall === "worse") return;
    Object.assign(plan, { items: [...plan.items, item], cost, sheet: next.sheet });
  }

  if (sheet.weaponPlus === 0 && !sheet.pieces?.weapon) add(kit.weapon);
  const inHand = fighterOf(plan.sheet, rules).weapon.name as WeaponName;
  if (!sheet.shield && !WEAPONS[inHand].twoHanded) add("shield");
  for (const armor of sheet.armorPlus === 0 && !sheet.pieces?.armor ? HEAVIEST_FIRST : []) {
    const { weight } = ARMORS[armor];
    if (weight <= ARMORS[kit.armor].weight && weight > ARMORS[plan.sheet.armor].weight) add(armor);
  }
  return plan;
}

/** A class's own build, in as much of its kit as the starting gold buys. */
export function kitted(className: ClassName, level: number, rules: Rules): Loadout {
  return { sheet: planKit(newSheet({ className, level }), STARTING_GOLD, [], rules).sheet };
}

/** `kitted` for many setups under the same rules. It plans each kit once, since that is slow. */
export function rememberingKits(): typeof kitted {
  const kits = new Map<string, Loadout>();
  return (className, level, rules) => {
    const key = `${className}:${level}`;
    const kit = kits.get(key) ?? kitted(className, level, rules);
    kits.set(key, kit);
    return kit;
  };
}
