/** Acid burns on into later fights, and stays its caster's doing. */
import type { FightEvent } from "../../rules/events.js";
import type { Pair } from "../../rules/fighter.js";
import { Characters } from "../../store/queries/characters.js";
import { Members } from "../../store/queries/members.js";
import type { Participant } from "../log.js";
import type { Hero } from "../people/hero.js";
import type { Scene } from "../scene.js";

function casterOf({ store }: Scene, { character, condition }: Hero): Participant | undefined {
  if (!condition.magic?.acid || character.acidCasterId === null) return undefined;
  const caster = Characters.get(store, character.acidCasterId);
  return { character: caster, member: Members.get(store, caster.memberId) };
}

/** Acid stops once its caster is retired, erased or barred, since nobody could be given the kill. */
export function withoutOrphanedAcid(scene: Scene, hero: Hero): Hero {
  const caster = casterOf(scene, hero);
  const { magic } = hero.condition;
  if (!magic || !(caster?.character.retired || caster?.member.barred)) return hero;
  return { ...hero, condition: { ...hero.condition, magic: { ...magic, acid: undefined } } };
}

/** In open combat only the attacker casts, so fresh acid is always on the defender. */
function hasFreshAcid(events: readonly FightEvent[]): boolean {
  return events.some((event) => event.kind === "spell" && event.burnsFor !== undefined);
}

/** Of two casters' acid on one victim, all that is left burns for the later. */
export function noteAcidCaster(
  { store }: Scene,
  [attacker, defender]: Pair<Hero>,
  events: readonly FightEvent[],
): void {
  if (hasFreshAcid(events))
    Characters.change(store, defender.character, { acidCasterId: attacker.character.id });
}

/** The caster of the acid that ended a fight, if they were not in it. `before` is as it began. */
export function absentKiller(
  scene: Scene,
  before: Pair<Hero>,
  events: readonly FightEvent[],
): Participant | undefined {
  const last = events.at(-1);
  if (last?.kind !== "acid" || last.hp[1] > 0) return undefined;
  if (last.by === 1 && hasFreshAcid(events)) return undefined;
  const caster = casterOf(scene, before[last.by]);
  return before.some(({ character }) => character.id === caster?.character.id) ? undefined : caster;
}
