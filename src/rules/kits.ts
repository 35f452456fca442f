/** The gear that is suggested to each class. docs/careers.md says how the kits fare. */
import { ARMORS, type ArmorName } from "./armor.js";
import type { ClassName } from "./classes.js";
import { compare, wearing } from "./comparison.js";
import { fighterOf, type Sheet } from "./fighter.js";
import { type GearName, ITEMS, type Item } from "./items.js";
import type { Rules } from "./options.js";
import { RULESETS } from "./rulesets/index.js";
import { WEAPONS, type WeaponName } from "./weapons.js";

interface Kit {
  weapon: WeaponName;
  armor: ArmorName;
  /** What differs where armor soaks damage. */
  soaking?: Partial<Kit>;
}

const KITS: Readonly<Record<ClassName, Kit>> = {
  fighter: { weapon: "long sword", armor: "plate", soaking: { armor: "chain" } },
  ranger: { weapon: "mace", armor: "leather" },
  barbarian: { weapon: "great axe", armor: "plate", soaking: { armor: "chain" } },
  cleric: { weapon: "mace", armor: "chain" },
  rogue: { weapon: "short sword", armor: "leather" },
  mage: { weapon: "quarterstaff", armor: "none" },
};

const HEAVIEST_FIRST = ["plate", "chain", "leather"] as const;

export interface KitPlan {
  items: Item[];
  cost: number;
  /** With all of it on. */
  sheet: Sheet;
}

/**
 * What a character lacks of its kit and can afford: the weapon, then a shield if a hand is free for
 * one, then armor, lighter if need be. What it owns is free. Magic gear in use is never replaced.
 */
export function planKit(sheet: Sheet, gold: number, owned: readonly Item[], rules: Rules): KitPlan {
  const usual = KITS[sheet.className];
  const kit = RULESETS[rules.ruleset].soaks ? { ...usual, ...usual.soaking } : usual;
  const plan: KitPlan = { items: [], cost: 0, sheet };

  function add(name: GearName): void {
    const pluses = owned.filter((item) => item.name === name).map(({ plus }) => plus);
    const item = { name, plus: Math.max(0, ...pluses) };
    const cost = plan.cost + (pluses.length > 0 ? 0 : ITEMS[name].gp);
    const next = wearing(plan, item);
    const { overall, switchesOff } = compare(plan, next, rules);
    if (cost > gold || switchesOff || overall === "same" || overall === "worse") return;
    Object.assign(plan, { items: [...plan.items, item], cost, sheet: next.sheet });
  }

  if (sheet.weaponPlus === 0) add(kit.weapon);
  const inHand = fighterOf(plan.sheet, rules).weapon.name as WeaponName;
  if (!sheet.shield && !WEAPONS[inHand].twoHanded) add("shield");
  for (const armor of sheet.armorPlus === 0 ? HEAVIEST_FIRST : []) {
    const { weight } = ARMORS[armor];
    if (weight <= ARMORS[kit.armor].weight && weight > ARMORS[plan.sheet.armor].weight) add(armor);
  }
  return plan;
}
