/** Nobody is worn down in their sleep. */

import { Characters, everyCharacterOf } from "../../store/queries/characters.js";
import { accountOf } from "../../store/queries/members.js";
import { type Hero, heroOf, isAway } from "../people/hero.js";
import type { Scene, Visit } from "../scene.js";

const WHOLE = { wounds: 0, magic: null };

/** An absent defender whose attacker falls is whole again. */
export function restoreSleeper(scene: Scene, { member, character, condition }: Hero): boolean {
  if (condition.hp <= 0 || !isAway(scene, member)) return false;
  Characters.change(scene.store, character, WHOLE);
  return true;
}

/**
 * The same goes for a fall to anyone else, the attacker's own characters included: dying there
 * would otherwise be a way to heal between blows.
 */
export function restoredAfterFalls(visit: Visit, defender: Hero): Hero {
  const { member, character, fighter, health } = defender;
  if (health.hp === fighter.maxHp || health.hp <= 0 || !isAway(visit, member)) return defender;
  const hasFallenSince = accountOf(visit.store, visit.member)
    .flatMap(({ id }) => everyCharacterOf(visit.store, id))
    .some(({ fellAtMs }) => (fellAtMs ?? 0) > (character.foughtAtMs ?? 0));
  if (!hasFallenSince) return defender;
  return heroOf(visit, member, Characters.change(visit.store, character, WHOLE));
}
