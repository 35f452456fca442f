import { type KitPlan, planKit } from "../../rules/kits.js";
import { itemsOf } from "../../store/queries/characters.js";
import type { Hero } from "../people/hero.js";
import type { Scene } from "../scene.js";

/** Nothing for a hero who has their suggested kit or better, or who can afford none of it. */
export function kitOffer({ store, settings }: Scene, hero: Hero): KitPlan | undefined {
  const { sheet, character } = hero;
  const plan = planKit(sheet, character.gold, itemsOf(store, character.id), settings);
  return plan.items.length > 0 ? plan : undefined;
}
